"""What follows from the limits in data/rules.toml, and the shapes of the rules' lists of numbers.

Invariant: counters stop at their limits. Python would not overflow, but the other ports would.
Specification: docs/spec/rules.md, "State".
"""

from functools import cache
from itertools import compress

from cosmos.rules.limits_generated import MAX_COUNTER, MAX_ORBITS, MAX_SYSTEMS
from cosmos.rules.tables_generated import Building, Unit

MAX_QUEUE = 2 * MAX_SYSTEMS * MAX_ORBITS  # a building and a batch of ships on each planet
PLAYER = 0  # the human's seat

Resources = tuple[int, ...]  # metal, gas and crystal
Ships = tuple[int, ...]  # a count for each of SHIP_KINDS
Units = tuple[int, ...]  # the same, and then the forts
Project = Building | Unit

SHIP_KINDS: tuple[Unit, ...] = tuple(unit for unit in Unit if unit is not Unit.FORT)
NO_LEVELS: tuple[int, ...] = (0,) * len(Building)
NO_SHIPS: Ships = (0,) * len(SHIP_KINDS)


@cache
def ships_of_kind(kind: Unit, count: int) -> Ships:
    return (*NO_SHIPS[:kind], count, *NO_SHIPS[kind + 1 :])


def capped(counter: int) -> int:
    return counter if counter < MAX_COUNTER else MAX_COUNTER  # noqa: FURB136 (`min` is far slower)


def one_ship_of(fleet: Ships) -> Ships:
    """Of the first kind that the fleet has."""
    return ships_of_kind(next(compress(SHIP_KINDS, fleet)), 1)


def total_ships(*fleets: Ships) -> Ships:
    return tuple(map(sum, zip(NO_SHIPS, *fleets, strict=True)))
