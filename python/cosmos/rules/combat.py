"""One battle, as a function of two forces.

Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
damage too small to destroy a unit carries into the next round.
"""

from operator import mul
from typing import NamedTuple

from cosmos.rules.limits import MAX_ROUNDS, Units
from cosmos.rules.tables_generated import UNIT_TABLE

_HULLS = tuple(unit.hull for unit in UNIT_TABLE)
_DAMAGE_TO = tuple(zip(*(unit.damage for unit in UNIT_TABLE), strict=True))  # [target][shooter]


class Force(NamedTuple):
    units: Units
    weapons: int = 0  # bonuses, in percent
    armor: int = 0


# The two sides' units: entry 0 is how they began, and entry N what was left after round N.
Battle = list[tuple[Units, Units]]


def count_units(units: Units) -> int:
    return sum(units)


def _total_hull(units: Units) -> int:
    return sum(map(mul, units, _HULLS))


def _firepower(units: Units, weapons: int, target: int) -> int:
    """What the units would deal if the enemy had only units of this kind."""
    damage: int = sum(map(mul, units, _DAMAGE_TO[target]))
    return damage * (100 + weapons) // 100


def _fire(shooters: Units, weapons: int, targets: Units, armor: int, wounds: list[int]) -> Units:
    """Return what is left of the targets; `wounds` holds their carried damage by kind."""
    left = list(targets)
    hull = _total_hull(targets)
    for kind, count in enumerate(targets):
        if count:
            share = 100 * count * _HULLS[kind] // hull
            toughness = _HULLS[kind] * (100 + armor) // 100
            damage = wounds[kind] + _firepower(shooters, weapons, kind) * share // 100
            destroyed, wounds[kind] = divmod(damage, toughness)
            left[kind] = count - destroyed if destroyed < count else 0
    return tuple(left)


def fight(first: Force, second: Force) -> Battle:
    first_wounds, second_wounds = [0] * len(_HULLS), [0] * len(_HULLS)
    ours, theirs = first.units, second.units
    battle = [(ours, theirs)]
    while len(battle) <= MAX_ROUNDS and any(ours) and any(theirs):
        ours, theirs = (
            _fire(theirs, second.weapons, ours, first.armor, first_wounds),
            _fire(ours, first.weapons, theirs, second.armor, second_wounds),
        )
        battle.append((ours, theirs))
    return battle


def units_lost(battle: Battle, side: int) -> int:
    return count_units(battle[0][side]) - count_units(battle[-1][side])


def battle_winner(battle: Battle) -> int | None:
    first_stands, second_stands = map(any, battle[-1])
    if first_stands == second_stands:
        return None
    return 0 if first_stands else 1
