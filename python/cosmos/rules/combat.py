"""A battle without tactics.

Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
damage too small to destroy a unit carries into the next round.

Invariant: the outcome depends on the two forces and the edition alone. No dice are drawn.
Specification: docs/spec/battle.md.
"""

from collections.abc import Sequence
from operator import mul, sub
from typing import NamedTuple

from cosmos.rules.edition import Edition
from cosmos.rules.limits import Units
from cosmos.rules.limits_generated import MAX_ROUNDS
from cosmos.rules.tables_generated import Overrun, Tactic, Unit

_PLAIN_PERCENTS = (100,) * len(Unit)


class Force(NamedTuple):
    units: Units
    weapons: int = 0  # bonuses, in percent
    armor: int = 0


class Move(NamedTuple):
    """What one side did in one round of a battle with tactics."""

    tactic: Tactic | None  # None if it was stunned
    roll: int = 0  # 0 if it did not strike
    special: bool = False
    overrun: Overrun | None = None


class Exchange(NamedTuple):
    opener: int
    moves: tuple[Move, Move]  # by side


class Battle:
    """The record of a fight. Its sides are 0 and 1."""

    def __init__(self, first: Units, second: Units) -> None:
        self.forces = [(first, second)]  # how they began, and what was left after each round
        self.exchanges: list[Exchange] = []  # one a round, if it is fought with tactics

    def goes_on(self) -> bool:
        first, second = self.forces[-1]
        return len(self.forces) <= MAX_ROUNDS and any(first) and any(second)

    def losses(self, side: int) -> Units:
        return tuple(map(sub, self.forces[0][side], self.forces[-1][side]))

    def units_lost(self, side: int) -> int:
        return count_units(self.forces[0][side]) - count_units(self.forces[-1][side])


def count_units(units: Units) -> int:
    return sum(units)


def total_hull(edition: Edition, units: Units) -> int:
    return sum(map(mul, units, edition.hulls))


def force_strength(edition: Edition, units: Units) -> int:
    return sum(map(mul, units, edition.strengths))


def fire(
    edition: Edition,
    shooters: Units,
    weapons: int,
    targets: Units,
    armor: int,
    wounds: list[int],
    percents: Sequence[int] = _PLAIN_PERCENTS,
) -> Units:
    """Return what is left of the targets.

    By kind, `wounds` holds their carried damage, and `percents` how hard they are hit.
    """
    left = list(targets)
    all_hulls = total_hull(edition, targets)
    for kind, count in enumerate(targets):
        if count:
            hull = edition.hulls[kind]
            firepower = sum(map(mul, shooters, edition.damage_to[kind])) * (100 + weapons) // 100
            share = 100 * count * hull // all_hulls
            damage = firepower * share // 100 * percents[kind] // 100
            destroyed, wounds[kind] = divmod(wounds[kind] + damage, hull * (100 + armor) // 100)
            left[kind] = count - destroyed if destroyed < count else 0
    return tuple(left)


def fight(edition: Edition, first: Force, second: Force) -> Battle:
    ours, theirs = first.units, second.units
    our_wounds, their_wounds = [0] * len(ours), [0] * len(theirs)
    battle = Battle(ours, theirs)
    while battle.goes_on():
        ours, theirs = (
            fire(edition, theirs, second.weapons, ours, first.armor, our_wounds),
            fire(edition, ours, first.weapons, theirs, second.armor, their_wounds),
        )
        battle.forces.append((ours, theirs))
    return battle


def battle_winner(battle: Battle) -> int | None:
    """The side that alone has units left."""
    first_stands, second_stands = map(any, battle.forces[-1])
    if first_stands == second_stands:
        return None
    return 0 if first_stands else 1
