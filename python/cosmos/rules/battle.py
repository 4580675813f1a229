"""Who fights whom, and what a battle leaves behind in the world."""

from itertools import combinations
from operator import sub

from cosmos.rules.combat import Battle, Force, fight, units_lost
from cosmos.rules.facts import BattleFought
from cosmos.rules.holdings import Post, remove_ships, standing_forts
from cosmos.rules.limits import ARMOR_BONUS, PLAYER, SHIP_COUNT, WEAPONS_BONUS
from cosmos.rules.tables_generated import Unit
from cosmos.rules.tactics import fight_with_tactics
from cosmos.rules.world import Empire, Stat, World


def muster(empire: Empire, system: int, forts: int) -> Force:
    units = (*empire.ships_at(system), forts)
    return Force(units, empire.bonus[WEAPONS_BONUS], empire.bonus[ARMOR_BONUS])


def engage(world: World, empire: Empire, first: Force, second: Force) -> Battle:
    """The empire is the first side, as the player always is."""
    if world.doctrine is not None and empire.seat == PLAYER:
        return fight_with_tactics(first, second, (world.doctrine, None), world.dice)
    return fight(first, second)


def _kind_lost(battle: Battle, side: int, kind: int) -> int:
    return battle.forces[0][side][kind] - battle.forces[-1][side][kind]


def lose_ships(empire: Empire, system: int, battle: Battle, side: int) -> None:
    before, after = battle.forces[0][side], battle.forces[-1][side]
    remove_ships(empire, system, tuple(map(sub, before[:SHIP_COUNT], after)))


def count_battle(world: World, battle: Battle) -> None:
    world.count_stat(Stat.BATTLES)
    world.count_stat(Stat.LOSSES, units_lost(battle, 0) + units_lost(battle, 1))


def _can_fight(post: Post | None) -> bool:
    return post is not None and (post.strength > 0 or standing_forts(post) > 0)


def _resolve_battle(world: World, system: int, first: Empire, second: Empire) -> None:
    battle = engage(
        world,
        first,
        muster(first, system, standing_forts(first.posts[system])),
        muster(second, system, standing_forts(second.posts[system])),
    )
    for side, empire in enumerate((first, second)):
        if forts := _kind_lost(battle, side, Unit.FORT):
            empire.posts[system].forts_down += forts
            world.damaged.append(empire.posts[system])
        lose_ships(empire, system, battle, side)
    count_battle(world, battle)
    world.announce(BattleFought(first.seat, second.seat, system, battle))


def contested_systems(world: World) -> set[int]:
    """Where two enemies each have a fleet or a planet. There is no fighting anywhere else."""
    contested: set[int] = set()
    for empire in world.living:
        for seat in empire.enemies:
            if seat > empire.seat:
                contested |= empire.posts.keys() & world.empires[seat].posts.keys()
    return contested


def resolve_battles(world: World) -> None:
    for system in sorted(contested_systems(world)):
        for first, second in combinations(world.living, 2):
            if (
                second.seat in first.enemies
                and _can_fight(first.posts.get(system))
                and _can_fight(second.posts.get(system))
            ):
                _resolve_battle(world, system, first, second)
