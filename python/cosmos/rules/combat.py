"""One battle, as a function of two forces.

Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
damage too small to destroy a unit carries into the next round.
"""

from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

from cosmos.rules.limits import MAX_ROUNDS, Units
from cosmos.rules.tables_generated import UNIT_TABLE, Overrun

_HULLS = tuple(unit.hull for unit in UNIT_TABLE)
_DAMAGE_TO = tuple(zip(*(unit.damage for unit in UNIT_TABLE), strict=True))  # [target][shooter]
_PLAIN_PERCENTS = (100,) * len(UNIT_TABLE)


class Force(NamedTuple):
    units: Units
    weapons: int = 0  # bonuses, in percent
    armor: int = 0


class Move(NamedTuple):
    """What one side did in one round of a battle with tactics."""

    tactic: int  # -1 if it had lost the round
    roll: int = 0  # 0 if it did not strike
    special: bool = False
    overrun: Overrun = Overrun.NONE


class Exchange(NamedTuple):
    opener: int
    moves: tuple[Move, Move]  # by side


class Battle(NamedTuple):
    forces: list[tuple[Units, Units]]  # how the sides began, and what was left after each round
    exchanges: list[Exchange] | None = None  # one a round, if it was fought with tactics

    def numbered_exchanges(self) -> Iterable[tuple[int, Exchange]]:
        return enumerate(self.exchanges or (), start=1)


def count_units(units: Units) -> int:
    return sum(units)


def total_hull(units: Units) -> int:
    return sum(map(mul, units, _HULLS))


def _firepower(units: Units, weapons: int, target: int) -> int:
    """What the units would deal if the enemy had only units of this kind."""
    damage: int = sum(map(mul, units, _DAMAGE_TO[target]))
    return damage * (100 + weapons) // 100


def fire(
    shooters: Units,
    weapons: int,
    targets: Units,
    armor: int,
    wounds: list[int],
    percents: Sequence[int],
) -> Units:
    """Return what is left of the targets.

    By kind, `wounds` holds their carried damage, and `percents` how hard they are hit.
    """
    left = list(targets)
    hull = total_hull(targets)
    for kind, count in enumerate(targets):
        if count:
            share = 100 * count * _HULLS[kind] // hull
            toughness = _HULLS[kind] * (100 + armor) // 100
            damage = _firepower(shooters, weapons, kind) * share // 100 * percents[kind] // 100
            destroyed, wounds[kind] = divmod(wounds[kind] + damage, toughness)
            left[kind] = count - destroyed if destroyed < count else 0
    return tuple(left)


def goes_on(forces: list[tuple[Units, Units]]) -> bool:
    ours, theirs = forces[-1]
    return len(forces) <= MAX_ROUNDS and any(ours) and any(theirs)


def fight(first: Force, second: Force) -> Battle:
    first_wounds, second_wounds = [0] * len(_HULLS), [0] * len(_HULLS)
    ours, theirs = first.units, second.units
    forces = [(ours, theirs)]
    while goes_on(forces):
        ours, theirs = (
            fire(theirs, second.weapons, ours, first.armor, first_wounds, _PLAIN_PERCENTS),
            fire(ours, first.weapons, theirs, second.armor, second_wounds, _PLAIN_PERCENTS),
        )
        forces.append((ours, theirs))
    return Battle(forces)


def units_lost(battle: Battle, side: int) -> int:
    return count_units(battle.forces[0][side]) - count_units(battle.forces[-1][side])


def battle_winner(battle: Battle) -> int | None:
    first_stands, second_stands = map(any, battle.forces[-1])
    if first_stands == second_stands:
        return None
    return 0 if first_stands else 1
