"""Differences that are not in the state: what is printed, written or returned."""

from conform.causes import name_causes
from conform.diff import common_length, first_difference
from conform.findings import describe_fault
from conform.outcome import Difference, Outcome, differences
from conform.visible import decode
from conform_cosmos.invocation import MODES, Invocation
from conform_cosmos.locate import places
from conform_cosmos.locate.fields import describe_fields, differing_keys, parse_fields
from conform_cosmos.locate.location import Location, Sides
from conform_cosmos.locate.places import Place
from conform_cosmos.locate.script import Command, commands_of

USAGE_STATUS = 2
_STDOUT = "standard output"
_MODES = frozenset((*MODES, "help", "version"))


def locate_in_text(
    sides: Sides, invocation: Invocation, expected: Outcome, actual: Outcome
) -> Location | None:
    if actual.fault:
        return Location(f"{sides.actual} did not end well", describe_fault(actual).lines())
    if not (found := differences(expected, actual)):
        return None
    first = found[0]
    if first.part == "exit status":
        told = f"it is {sides.contrast(expected.status, actual.status)}"
        return Location("the exit status", [told], _by_status(expected, actual))
    if first.expected is None or first.actual is None:
        writer = sides.actual if first.expected is None else sides.expected
        told = "it was deleted" if first.deleted else f"only {writer} wrote it"
        return Location(first.part, [told])
    if _gave_up(expected, actual):
        return _where_it_gave_up(sides, invocation, expected, actual)
    causes = name_causes(first.expected, first.actual)
    if not causes and (location := _in_save(sides, first)):
        return location
    command = command_at_difference(invocation, expected, actual)
    where = f"{first.part} at {first_difference(first.expected, first.actual)}"
    shown = (f"`{line}`" for line in _parting_lines(first.expected, first.actual))
    details = [f"the line is {sides.contrast(*shown)}", *(f"likely cause: {c}" for c in causes)]
    if expected.status != actual.status:
        details.append(f"the exit status is {sides.contrast(expected.status, actual.status)}")
    known = [p for start, p in places.CAUSES.items() if any(c.startswith(start) for c in causes)]
    found_in = known or _by_status(expected, actual) or _printer(invocation, first, command)
    return Location(f"{command}, {where}" if command else where, details, found_in)


def _gave_up(expected: Outcome, actual: Outcome) -> bool:
    """Output that ends early with an error is no matter of flushing."""
    failed = expected.status == 0 != actual.status and bool(actual.stderr.strip())
    return failed and expected.stdout != actual.stdout and expected.stdout.startswith(actual.stdout)


def _where_it_gave_up(
    sides: Sides, invocation: Invocation, expected: Outcome, actual: Outcome
) -> Location:
    command = command_at_difference(invocation, expected, actual)
    where = f"{sides.actual} stopped with an error"
    details = [
        f"the exit status is {sides.contrast(expected.status, actual.status)}",
        f"its standard error starts `{decode(actual.stderr).strip().splitlines()[0][:120]}`",
    ]
    return Location(
        f"{command}, {where}" if command else where, details, _by_status(expected, actual)
    )


def command_at_difference(
    invocation: Invocation, expected: Outcome, actual: Outcome
) -> Command | None:
    """The command whose reply differs first."""
    if expected.stdout == actual.stdout:
        return None
    at = common_length(expected.stdout, actual.stdout)
    earlier = [each for each in commands_of(invocation, expected.stdout) if each.offset < at]
    return earlier[-1] if earlier else None


def _parting_lines(expected: bytes, actual: bytes) -> list[str]:
    """From near the first difference, since a line of `dump` is long."""
    at = common_length(expected, actual)
    start = expected.rfind(b"\n", 0, at) + 1
    lines = [decode(data[start:].partition(b"\n")[0]) for data in (expected, actual)]
    skip = max(0, common_length(*lines) - 60)
    return [("..." if skip else "") + line[skip : skip + 120] for line in lines]


def _in_save(sides: Sides, file: Difference) -> Location | None:
    if not (file.expected or b"").startswith(b"format=COSMOS\n"):
        return None
    ours, theirs = (
        parse_fields(decode(d or b"").split("\n")) for d in (file.expected, file.actual)
    )
    if not (keys := differing_keys(ours, theirs)):
        return None
    keys = [key for key in keys if key != "checksum"] or keys
    place = places.CHECKSUM if keys == ["checksum"] else places.WRITER
    news = [places.NEWS] if keys[0].startswith(("news", "report")) else []
    return Location(file.part, describe_fields(sides, keys, ours, theirs), [*news, place])


def _by_status(expected: Outcome, actual: Outcome) -> list[Place]:
    return [places.OPTIONS] if USAGE_STATUS in (expected.status, actual.status) else []


def _printer(invocation: Invocation, part: Difference, command: Command | None) -> list[Place]:
    options = invocation.options
    for option, place in (("trace", places.TRACE), ("record", places.RECORDING)):
        if part.part == f"file {options.get(option)}":
            return [place]
    if "simulate" in options:
        return [places.SIMULATE]
    if "arena" in options:
        return [places.ARENA]
    if "replay" in options and part.part != _STDOUT:
        return [places.REPLAYING]
    if command:
        table = places.VIEWS if command.name == command.text else places.REPLIES
        place = table.get(command.name, places.COMMAND)
        return [places.NEWS, places.STATUS] if place == places.VIEWS["end"] else [place]
    if part.part == _STDOUT and is_sitting(invocation):
        return [places.STATUS] if "load" in options else [places.WELCOME, places.STATUS]
    return []


def is_sitting(invocation: Invocation) -> bool:
    return not _MODES & invocation.options.keys()
