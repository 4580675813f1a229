"""What a skilled AI works out before it moves.

That is where its ships are, where the danger lies, what is worth fighting for, and how a battle
would end.

Invariant: it changes nothing, draws no dice, and reads no other empire's orders.
Specification: docs/spec/rivals.md, "The survey".
"""

from collections.abc import Iterable
from typing import NamedTuple

from cosmos.rules.battle import gather_force
from cosmos.rules.combat import battle_winner, fight
from cosmos.rules.limits import Ships
from cosmos.rules.outlook import find_base, find_leader, is_parked, with_technology
from cosmos.rules.world import Empire, World


class Survey(NamedTuple):
    """The map as one AI sees it."""

    base: int
    flagship: int  # the system of its strongest fleet
    danger: list[int]  # by system, the enemies' might that could be there after this turn's moves
    greatest_enemy: int  # the might of the strongest enemy fleet
    fronts: list[int]  # the systems worth fighting for
    intruder: int | None  # the system of the fleet that threatens the base


def fort_might(world: World, empire: Empire, system: int) -> int:
    return with_technology(empire, empire.forts_at(system) * world.edition.fort_strength)


def _measure_danger(world: World, empire: Empire) -> tuple[list[int], int]:
    """A fleet may stay or cross one lane, so it endangers the neighbours too."""
    systems = world.galaxy.systems
    danger, greatest = [0] * len(systems), 0
    for enemy in empire.enemies:
        for system, presence in enemy.presences.items():
            if presence.forts:
                danger[system] += fort_might(world, enemy, system)
            if presence.strength:
                might = with_technology(enemy, presence.strength)
                if might > greatest:
                    greatest = might
                danger[system] += might
                for neighbour in systems[system].lanes:
                    danger[neighbour] += might
    return danger, greatest


def _find_fronts(world: World, empire: Empire) -> list[int]:
    """It fights for its own systems and for its enemies', or only the leader's if that is one."""
    leader = find_leader(world, empire) if len(empire.enemies) > 1 else None
    targets = [leader] if leader and leader in empire.enemies else empire.enemies
    fronts = {planet.system for target in targets for planet in target.planets}
    for enemy in empire.enemies:
        fronts.update(
            filter(empire.has_planet_at, enemy.presences.keys() & empire.presences.keys())
        )
    return sorted(fronts)


def _find_intruder(world: World, empire: Empire, base: int, flagship: int) -> int | None:
    """The strongest fleet near the base that is hostile or parked.

    It must outweigh the forts there, and be no mere decoy.
    """
    edition, distance = world.edition, world.galaxy.distance[base]
    decoy = with_technology(empire, empire.strength_at(flagship)) // edition.ai_decoy_divisor
    intruder, greatest = None, max(fort_might(world, empire, base), decoy)
    others = [other for other in world.living if other is not empire]
    for system in world.galaxy.nearest[base]:
        if distance[system] > edition.ai_home_lanes:
            break
        for other in others:
            visitor = other.presences.get(system)
            if visitor is None or visitor.planets:
                continue
            might = with_technology(other, visitor.strength)
            if might > greatest and (other in empire.enemies or is_parked(empire, system, visitor)):
                intruder, greatest = system, might
    return intruder


def survey_map(world: World, empire: Empire, fleets: Iterable[int]) -> Survey:
    """`fleets` are the systems where it has ships, in order. There must be one."""
    base, flagship = find_base(world, empire), max(fleets, key=empire.strength_at)
    danger, greatest_enemy = _measure_danger(world, empire)
    if not empire.enemies:
        return Survey(base, flagship, danger, greatest_enemy, [], None)
    intruder = _find_intruder(world, empire, base, flagship)
    return Survey(base, flagship, danger, greatest_enemy, _find_fronts(world, empire), intruder)


def would_win(world: World, empire: Empire, system: int, ships: Ships) -> bool:
    """Plays the battles that these ships and its own forts would fight there today."""
    own = gather_force(empire, system, 0)
    units = (*ships, empire.forts_at(system))
    for enemy in world.living:
        if enemy in empire.enemies and (enemy.has_ships_at(system) or enemy.forts_at(system)):
            theirs = gather_force(enemy, system, enemy.forts_at(system))
            battle = fight(world.edition, own._replace(units=units), theirs)
            if battle_winner(battle) != 0:
                return False
            units, _ = battle.forces[-1]
    return True
