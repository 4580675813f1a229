"""Joining values into text."""

from collections.abc import Iterable


def joined(values: Iterable[object], separator: str = ",") -> str:
    return separator.join(map(str, values))
