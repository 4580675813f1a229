"""Reading a trace of steps with `key=value` fields, and finding where two traces part."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeVar

from conform.locate.fields import describe_fields, differing_keys
from conform.locate.location import Location, Sides, counted
from conform.locate.settings import TraceSettings
from conform.outcome import Outcome
from conform.visible import decode

T = TypeVar("T")

_STEP = re.compile(r"(?i)(?:^\s*step[ :]+(?!=)|(?<!\S)step ?= ?)([^\s,:;]+)")
_KEY = re.compile(r"(?<![^\s,;])([^\s=,;]+)(?:=| = )")
_START = "the start"


@dataclass(frozen=True)
class Step:
    """The lines of one step. `name` is such as `step 812`."""

    name: str
    lines: tuple[str, ...]

    def content(self, ignore: Iterable[str]) -> tuple[dict[str, str], list[str]]:
        """Its fields, and its other text. A value runs to the next key."""
        fields, other, seen = {}, [], Counter[str]()
        for line in self.lines:
            head, *rest = _KEY.split(line)
            other += [head.strip()] if head.strip() else []
            for key, value in zip(rest[::2], rest[1::2], strict=True):
                seen[key] += 1
                if key not in ignore:
                    name = key if seen[key] == 1 else f"{key} ({seen[key]})"
                    fields[name] = value.strip().rstrip(",;")
        return fields, other


def trace_of(settings: TraceSettings, outcome: Outcome) -> list[Step]:
    """The steps that a run wrote."""
    streams = {"stdout": outcome.stdout, "stderr": outcome.stderr}
    data = streams.get(settings.stream, outcome.files.get(settings.file, b""))
    text = decode(data).removeprefix("\ufeff")
    lines = [line.rstrip("\r") for line in text.split("\n") if line.strip()]
    pattern = settings.step or _STEP
    if settings.fields_only:
        lines = [line for line in lines if pattern.search(line) or _KEY.search(line)]
    if settings.step is None and not any(map(pattern.search, lines)):
        return [Step(f"step {number}", (line,)) for number, line in enumerate(lines, 1)]
    return list(_steps(pattern, lines))


def first_parting(expected: Iterable[T], actual: Iterable[T]) -> int | None:
    """The first index at which the two differ, or at which one has ended."""
    pairs = enumerate(zip_longest(expected, actual))
    return next((index for index, (ours, theirs) in pairs if ours != theirs), None)


def locate_in_traces(
    sides: Sides, settings: TraceSettings, expected: list[Step], actual: list[Step]
) -> Location | None:
    """The first step that differs. The order of a step's fields does not count."""
    for index, (ours, theirs) in enumerate(zip_longest(expected, actual)):
        if ours != theirs and (found := _in_step(sides, settings, ours, theirs)):
            return found.and_also(f"before it, the traces agree for {counted(index, 'step')}")
    return None


def _steps(pattern: re.Pattern[str], lines: list[str]) -> Iterator[Step]:
    name, held, number = _START, list[str](), 0
    for line in lines:
        if found := pattern.search(line):
            if held:
                yield Step(name, tuple(held))
            number += 1
            name, held = f"step {found[1] if pattern.groups else number}", []
        held.append(line)
    if held:
        yield Step(name, tuple(held))


def _in_step(
    sides: Sides, settings: TraceSettings, ours: Step | None, theirs: Step | None
) -> Location | None:
    if ours is None or theirs is None:
        shorter = sides.expected if ours is None else sides.actual
        name = (ours or theirs or Step(_START, ())).name
        return Location(name, [f"the trace of {shorter} ends before this step"])
    if ours.name != theirs.name:
        return Location(ours.name, [f"the next step is {sides.contrast(ours.name, theirs.name)}"])
    (wanted, our_text), (got, their_text) = (s.content(settings.ignore) for s in (ours, theirs))
    if keys := differing_keys(wanted, got):
        return Location(f"{ours.name}, field {keys[0]}", describe_fields(sides, keys, wanted, got))
    for our_line, their_line in zip_longest(our_text, their_text):
        if our_line != their_line:
            shown = (line and f"`{line}`" for line in (our_line, their_line))
            return Location(ours.name, [f"a line is {sides.contrast(*shown)}"])
    return None
