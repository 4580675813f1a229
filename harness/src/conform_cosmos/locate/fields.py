"""The fields of states, saves and galaxies, with the names of their parts."""

from collections.abc import Mapping

from conform.locate import fields
from conform.locate.fields import differing_keys, parse_fields
from conform.locate.location import Sides

__all__ = ["GALAXY_PARTS", "STATE_PARTS", "describe_fields", "differing_keys", "parse_fields"]

_RICHNESS = "metal richness,gas richness,crystal richness"
# The names of a value's parts, by its key with N for the index.
STATE_PARTS = {
    "planet.N": f"owner,mine,lab,yard,fort,siege,{_RICHNESS}",
    "empire.N": "identity,personality,alive,progress,produced,flare,metal,gas,crystal",
    "fleet.N": "owner,system,interceptors,bombers,frigates,cruisers",
    "queue.N": "owner,planet,project,count,turns left",
    "stats": "battles,losses,colonies,techs,events",
    "victory": "kind,winner,turn",
}
GALAXY_PARTS = {
    "system.N": "name,column,row",
    "planet.N": f"kind,system,orbit,{_RICHNESS}",
    "seat.N": "identity,personality,home",
}


def describe_fields(
    sides: Sides,
    keys: list[str],
    expected: Mapping[str, str],
    actual: Mapping[str, str],
    parts: Mapping[str, str] = STATE_PARTS,
) -> list[str]:
    """A line for each key, which names the parts that differ."""
    return fields.describe_fields(sides, keys, expected, actual, parts)
