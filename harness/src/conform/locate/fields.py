"""Comparing `key=value` lines, and saying which differ."""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from types import MappingProxyType

from conform.locate.location import Sides

_MOST_FIELDS = 5


def parse_fields(lines: Iterable[str]) -> dict[str, str]:
    """One field a line; other lines are passed over."""
    return dict(line.partition("=")[::2] for line in lines if "=" in line)


def differing_keys(expected: Mapping[str, str], actual: Mapping[str, str]) -> list[str]:
    """In the order of `expected`, and then those that only `actual` has."""
    return [key for key in {**expected, **actual} if expected.get(key) != actual.get(key)]


def describe_fields(
    sides: Sides,
    keys: list[str],
    expected: Mapping[str, str],
    actual: Mapping[str, str],
    parts: Mapping[str, str] = MappingProxyType({}),
) -> list[str]:
    """A line for each key. `parts` names a value's parts, by its key with N for each number."""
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
