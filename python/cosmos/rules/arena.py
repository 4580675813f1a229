"""The arena, where two doctrines fight outside any game.

Invariant: both get the same fleet, and they change sides with every fight, so only the doctrines
decide who wins more often.
Specification: docs/spec/doctrines.md, "The arena".
"""

from collections.abc import Sequence
from typing import NamedTuple

from cosmos.core.dice import MAX_SEED, Dice
from cosmos.rules.combat import Battle, Force, force_strength
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.tables_generated import Unit
from cosmos.rules.tactics import fight_with_tactics


class Contest(NamedTuple):
    """How two doctrines did over many fights. Each list is by doctrine, not by side."""

    wins: list[int]
    overruns: list[int]


def _draw_fleet(edition: Edition, dice: Dice) -> Force:
    """One kind makes up most of the fleet, so that there is a situation to read."""
    main_kind = dice.pick(list(Unit))
    units = [dice.below(count // 3 + 1) for count in edition.arena_units]
    units[main_kind] += edition.arena_units[main_kind]
    return Force(tuple(units))


def stage_fight(
    edition: Edition, doctrines: Sequence[Doctrine], seed: int, number: int
) -> tuple[Battle, int | None]:
    """Return the fight of this number, and the side with more strength left."""
    dice = Dice((seed + number) & MAX_SEED)
    fleet = _draw_fleet(edition, dice)
    sides = doctrines[::-1] if number % 2 else doctrines
    battle = fight_with_tactics(edition, fleet, fleet, sides, dice)
    first, second = (force_strength(edition, units) for units in battle.forces[-1])
    return battle, None if first == second else int(first < second)


def hold_contest(
    edition: Edition, doctrines: Sequence[Doctrine], seed: int, fights: int
) -> Contest:
    contest = Contest([0, 0], [0, 0])
    for number in range(fights):
        battle, winner = stage_fight(edition, doctrines, seed, number)
        if winner is not None:
            contest.wins[(winner + number) % 2] += 1
        for exchange in battle.exchanges:
            for side, move in enumerate(exchange.moves):
                contest.overruns[(side + number) % 2] += move.overrun is not None
    return contest
