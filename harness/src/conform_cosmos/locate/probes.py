"""Differences in the modes that play no game: dice, checksums, galaxies, battles and saves."""

import re
from collections.abc import Callable

from conform.causes import name_causes
from conform.locate.trace import first_parting
from conform.outcome import Outcome
from conform.visible import decode
from conform_cosmos.arithmetic import checksum_of_units, draws_between
from conform_cosmos.invocation import DEFAULT_SEED, SEED_LIMIT, Invocation
from conform_cosmos.locate import places
from conform_cosmos.locate.fields import (
    GALAXY_PARTS,
    describe_fields,
    differing_keys,
    parse_fields,
)
from conform_cosmos.locate.location import Location, Sides, counted

Lines = list[str]


def locate_in_probe(
    sides: Sides, invocation: Invocation, expected: Outcome, actual: Outcome
) -> Location | None:
    """`None` if this is no probe, or if it is not its answers that differ."""
    mode = next((mode for mode in PROBES if mode in invocation.options), None)
    if mode is None or name_causes(expected.stdout, actual.stdout):
        return None
    ours, theirs = (decode(each.stdout).split("\n")[:-1] for each in (expected, actual))
    index = first_unequal(ours, theirs)
    if index is None or index >= min(len(ours), len(theirs)):
        return None
    return PROBES[mode](sides, invocation, ours, theirs, index)


def first_unequal(ours: Lines, theirs: Lines) -> int | None:
    return first_parting(ours, theirs)


def _draw(sides: Sides, invocation: Invocation, ours: Lines, theirs: Lines, at: int) -> Location:
    details = [f"the draw is {sides.contrast(ours[at], theirs[at])}"]
    if ours[at].isdecimal() and theirs[at] == str(int(ours[at]) - SEED_LIMIT):
        details.append("likely cause: the result is signed")
    elif theirs[at] in ours[at + 1 : at + 2]:
        details.append("likely cause: 1 extra draw")
    seed = invocation.number("seed", DEFAULT_SEED)
    return Location(f"the dice, draw {at + 1} of seed {seed}", details, [places.DICE])


def _checksum(sides: Sides, _: Invocation, ours: Lines, theirs: Lines, at: int) -> Location | None:
    (text, _space, wanted), (echo, _space, got) = (
        each[at].rpartition(" ") for each in (ours, theirs)
    )
    if text != echo:
        return None
    details = [f"its checksum is {sides.contrast(wanted, got)}"]
    data = text.encode("utf-8", "surrogateescape")
    for name, units in (("UTF-8 bytes", data), ("code points", map(ord, text))):
        if got == str(checksum_of_units(units)):
            details.append(f"likely cause: it sums {name}, not UTF-16 code units")
    return Location(f"the checksum of `{text[:60]}`", details, [places.CHECKSUM])


def _galaxy(sides: Sides, _: Invocation, ours: Lines, theirs: Lines, _at: int) -> Location | None:
    expected, actual = parse_fields(ours), parse_fields(theirs)
    if not (actual and (keys := differing_keys(expected, actual))):
        return None
    details = describe_fields(sides, keys, expected, actual, GALAXY_PARTS)
    states = [expected.get(key, "") for key in ("seed", "rng")] + [actual.get("rng", "")]
    if all(re.fullmatch(r"-?[0-9]{1,20}", state) for state in states):
        seed, *ends = map(int, states)
        wanted, got = (draws_between(seed, end) for end in ends)
        if wanted is not None and wanted == got:
            details.append(f"both drew {wanted} times")
        elif wanted is not None and got is not None:
            cause = counted(abs(got - wanted), "extra draw" if got > wanted else "missing draw")
            details.append(f"{cause}: the galaxy's draws are {sides.contrast(wanted, got)}")
    return Location(f"the galaxy of seed {expected.get('seed')}", details, [places.GALAXY])


def _battle(sides: Sides, _: Invocation, ours: Lines, theirs: Lines, at: int) -> Location | None:
    openings = [line for line in ours[: at + 1] if line.startswith("round 0: ")]
    if not openings or ours[at].startswith("#"):
        return None
    where = f"battle {len(openings)} ({openings[-1].removeprefix('round 0: ')})"
    told = f"the line is {sides.contrast(f'`{ours[at]}`', f'`{theirs[at]}`')}"
    return Location(f"{where}, {ours[at].partition(':')[0]}", [told], [places.FIGHT])


def _save(sides: Sides, _: Invocation, ours: Lines, theirs: Lines, at: int) -> Location:
    name, _colon, verdict = ours[at].partition(": ")
    told = sides.contrast(f"`{verdict}`", f"`{theirs[at].removeprefix(f'{name}: ')}`")
    return Location(f"reading the save {name}", [f"the verdict is {told}"], [places.READER])


PROBES: dict[str, Callable[[Sides, Invocation, Lines, Lines, int], Location | None]] = {
    "rng": _draw,
    "checksum": _checksum,
    "galaxy": _galaxy,
    "battle": _battle,
    "verify-save": _save,
}
