"""Comparing `key=value` lines, as states, saves and galaxies have them."""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from conform_cosmos.locate.location import Sides

_MOST_FIELDS = 5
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


def parse_fields(lines: Iterable[str]) -> dict[str, str]:
    return dict(line.partition("=")[::2] for line in lines if "=" in line)


def differing_keys(expected: Mapping[str, str], actual: Mapping[str, str]) -> list[str]:
    return [key for key in {**expected, **actual} if expected.get(key) != actual.get(key)]


def describe_fields(
    sides: Sides,
    keys: list[str],
    expected: Mapping[str, str],
    actual: Mapping[str, str],
    parts: Mapping[str, str] = STATE_PARTS,
) -> list[str]:
    lines = []
    for key in keys[:_MOST_FIELDS]:
        ours, theirs = expected.get(key), actual.get(key)
        names = parts.get(re.sub(r"[0-9]+", "N", key), "")
        lines.append(f"`{key}` is {sides.contrast(ours, theirs)}{_parts(names, ours, theirs)}")
    if rest := keys[_MOST_FIELDS:]:
        lines.append(f"more fields that differ: {len(rest)}")
    return lines


def _parts(names: str, expected: str | None, actual: str | None) -> str:
    if not (expected and actual):
        return ""
    pairs = list(zip_longest(expected.split(","), actual.split(",")))
    places = [place for place, (ours, theirs) in enumerate(pairs) if ours != theirs]
    if len(pairs) == len(labels := names.split(",")) and names:
        return f" ({', '.join(labels[place] for place in places)})"
    if len(pairs) > 6:
        ours, theirs = pairs[places[0]]
        return f" (first at index {places[0]}: {ours or 'nothing'}, {theirs or 'nothing'})"
    return ""
