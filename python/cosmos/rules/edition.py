"""An edition is one version of the rules as a value: its tables, constants and settings.

Invariant: no rule looks at an edition's number. New behaviour hangs on a named setting.
Specification: docs/spec/editions.md.
"""

from functools import cached_property

from cosmos.rules.tables_generated import EDITION_DATA, EditionData, Unit


class Edition(EditionData):
    """The generated data, and the columns of its table of units, to multiply fleets with."""

    @cached_property
    def strengths(self) -> tuple[int, ...]:
        return tuple(unit.strength for unit in self.units.values())

    @cached_property
    def fort_strength(self) -> int:
        return self.units[Unit.FORT].strength

    @cached_property
    def hulls(self) -> tuple[int, ...]:
        return tuple(unit.hull for unit in self.units.values())

    @cached_property
    def damage_to(self) -> tuple[tuple[int, ...], ...]:
        """By target, and then by shooter."""
        return tuple(zip(*(unit.damage for unit in self.units.values()), strict=True))


_EDITIONS = [Edition(*data) for data in EDITION_DATA]


def first_edition() -> Edition:
    return _EDITIONS[0]


def newest_edition() -> Edition:
    return _EDITIONS[-1]


def find_edition(number: str) -> Edition | None:
    """The edition whose number is written exactly so."""
    return next((edition for edition in _EDITIONS if str(edition.number) == number), None)


def format_version(edition: Edition) -> int:
    """Of its saves and recordings. Version 1 has no place for an edition, so it means the first."""
    return 1 if edition is first_edition() else 2
