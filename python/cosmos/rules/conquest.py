"""Sieges, captures and the fall of empires.

A planet left alone with enemy ships is besieged on the first turn and captured on the second.

Invariant: after this phase an empire lives exactly if it has a planet, and every fort stands again.
Specification: docs/spec/rules.md, "5. Conquest".
"""

from cosmos.rules.battle import contested_systems
from cosmos.rules.economy import cancel_constructions
from cosmos.rules.facts import Eliminated, PlanetTaken, SiegeLaid
from cosmos.rules.holdings import is_defended, remove_ships, replace_planet, set_siege
from cosmos.rules.limits import NO_LEVELS
from cosmos.rules.tables_generated import Building
from cosmos.rules.world import Empire, Planet, World


def _find_attacker(world: World, owner: Empire, system: int) -> Empire | None:
    """The first enemy with ships there, or by a setting the strongest, if no defender is left."""
    if is_defended(owner, system):
        return None
    present = [each for each in world.living if each in owner.enemies and each.has_ships_at(system)]
    if world.edition.strongest_besieges:
        present.sort(key=lambda enemy: enemy.strength_at(system), reverse=True)
    return present[0] if present else None


def _capture_planet(world: World, planet: Planet, attacker: Empire) -> None:
    cancel_constructions(world, planet)
    levels = list(NO_LEVELS)
    levels[Building.MINE] = max(0, planet.levels[Building.MINE] - world.edition.capture_mine_loss)
    replace_planet(world, planet, attacker, levels=levels)


def _press_siege(world: World, planet: Planet, owner: Empire) -> None:
    attacker = _find_attacker(world, owner, planet.system)
    if attacker is None:
        if planet.siege:
            set_siege(world, owner, planet, siege=False)
    elif planet.siege:
        _capture_planet(world, planet, attacker)
        world.announce(PlanetTaken(attacker, owner, planet))
    else:
        set_siege(world, owner, planet, siege=True)
        world.announce(SiegeLaid(attacker, owner, planet))


def _eliminate(world: World, empire: Empire) -> None:
    empire.alive = False
    world.living.remove(empire)
    for other in world.empires:
        other.enemies.discard(empire)
    empire.orders.clear()
    for system, presence in list(empire.presences.items()):
        remove_ships(world, empire, system, presence.ships)
    world.announce(Eliminated(empire))


def resolve_conquest(world: World) -> None:
    at_stake = contested_systems(world)
    for empire in world.living:
        for planet in empire.besieged:
            at_stake.add(planet.system)
    for system in sorted(at_stake):
        for planet in world.orbits[system]:
            if planet.owner:
                _press_siege(world, planet, planet.owner)
    for empire in world.empires:
        empire.forts_down.clear()
        if empire.alive and not empire.planets:
            _eliminate(world, empire)
