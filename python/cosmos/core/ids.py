"""The base of the generated enums."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Self, TypeVar


class Id(IntEnum):
    """A row of a table. It indexes the lists that have a number for each row.

    The first member is 0 and so is false: compare an optional one with None.
    """

    @cached_property
    def id(self) -> str:
        """As the data, the saves and the catalogues spell it."""
        return self.name.lower()

    @classmethod
    def from_id(cls, text: str) -> Self:
        return cls[text.upper()]


AnyId = TypeVar("AnyId", bound=Id)


def by_id(members: Iterable[AnyId]) -> dict[str, AnyId]:
    return {member.id: member for member in members}


def ids_of(members: Iterable[Id]) -> list[str]:
    """In the order of their table, so that a set can reach the output."""
    return [member.id for member in sorted(members)]


def label_amounts(kinds: Iterable[Id], amounts: Sequence[int]) -> dict[str, int]:
    return {kind.id: amounts[kind] for kind in kinds}


def id_of(member: Id | None) -> str | None:
    return None if member is None else member.id
