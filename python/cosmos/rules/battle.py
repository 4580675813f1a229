"""Who fights whom, and what a battle leaves behind. combat.py and tactics.py have the fighting.

Invariant: ships that are lost stay lost, while a fort is only knocked out until the sieges of that
turn are decided.
Specification: docs/spec/rules.md, "4. Battles".
"""

from contextlib import suppress
from itertools import combinations

from cosmos.rules.combat import Battle, Force, fight
from cosmos.rules.compiler import DoctrineError, compile_doctrine
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.facts import BattleFought
from cosmos.rules.holdings import is_defended, remove_ships, standing_forts
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.tables_generated import Effect, Unit
from cosmos.rules.tactics import fight_with_tactics
from cosmos.rules.world import Empire, Stat, World


def gather_force(empire: Empire, system: int, forts: int) -> Force:
    """The caller says how many forts fight, because pirates meet those knocked out too."""
    units = (*empire.ships_at(system), forts)
    return Force(units, empire.bonus[Effect.WEAPONS], empire.bonus[Effect.ARMOR])


def _doctrine_of(edition: Edition, rival: Empire | None) -> Doctrine | None:
    if rival and edition.rival_doctrines:
        with suppress(DoctrineError):
            return compile_doctrine(edition.personalities[rival.personality].doctrine)
    return None


def engage(
    world: World, empire: Empire, other: Empire | None, first: Force, second: Force
) -> Battle:
    """The empire is the first side, as the player always is. The other is None for pirates."""
    if world.doctrine and empire is world.player:
        doctrines = world.doctrine, _doctrine_of(world.edition, other)
        return fight_with_tactics(world.edition, first, second, doctrines, world.dice)
    return fight(world.edition, first, second)


def lose_ships(world: World, empire: Empire, system: int, battle: Battle, side: int) -> None:
    remove_ships(world, empire, system, battle.losses(side)[: len(SHIP_KINDS)])


def count_battle(world: World, battle: Battle) -> None:
    world.count_stat(Stat.BATTLES)
    world.count_stat(Stat.LOSSES, battle.units_lost(0) + battle.units_lost(1))


def _resolve_battle(world: World, system: int, first: Empire, second: Empire) -> None:
    battle = engage(
        world,
        first,
        second,
        gather_force(first, system, standing_forts(first, system)),
        gather_force(second, system, standing_forts(second, system)),
    )
    for side, empire in enumerate((first, second)):
        if forts := battle.losses(side)[Unit.FORT]:
            empire.forts_down[system] = empire.forts_down.get(system, 0) + forts
        lose_ships(world, empire, system, battle, side)
    count_battle(world, battle)
    world.announce(BattleFought(first, second, system, battle))


def contested_systems(world: World) -> set[int]:
    """Where two enemies each have a fleet or a planet. There is no fighting anywhere else."""
    contested: set[int] = set()
    for empire in world.living:
        for enemy in empire.enemies:
            if enemy.seat > empire.seat:
                contested |= empire.presences.keys() & enemy.presences.keys()
    return contested


def resolve_battles(world: World) -> None:
    """Pairs fight in seat order, and the survivors of one battle go on to the next."""
    for system in sorted(contested_systems(world)):
        for first, second in combinations(world.living, 2):
            if (
                second in first.enemies
                and is_defended(first, system)
                and is_defended(second, system)
            ):
                _resolve_battle(world, system, first, second)
