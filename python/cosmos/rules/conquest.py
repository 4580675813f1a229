"""An undefended planet under enemy ships is besieged for one turn and falls on the next."""

from cosmos.rules.battle import contested_systems
from cosmos.rules.economy import cancel_constructions
from cosmos.rules.facts import Eliminated, PlanetTaken, SiegeLaid
from cosmos.rules.holdings import remove_ships, replace_planet, set_siege, standing_forts
from cosmos.rules.limits import BUILDING_COUNT, MINE
from cosmos.rules.movement import cancel_orders
from cosmos.rules.world import Empire, Planet, World


def _find_attacker(world: World, system: int, owner: Empire) -> Empire | None:
    post = owner.posts[system]
    if post.strength > 0 or standing_forts(post) > 0:
        return None
    for empire in world.living:
        if empire.seat in owner.enemies and empire.has_ships_at(system):
            return empire
    return None


def _capture_planet(world: World, planet: Planet, attacker: Empire) -> None:
    cancel_constructions(world, planet)
    levels = [0] * BUILDING_COUNT
    levels[MINE] = max(0, planet.levels[MINE] - 1)
    replace_planet(world, planet, attacker, levels, planet.richness)


def _press_siege(world: World, planet: Planet, owner: Empire) -> None:
    attacker = _find_attacker(world, planet.system, owner)
    if attacker is None:
        if planet.siege:
            set_siege(owner, planet, siege=False)
    elif planet.siege:
        _capture_planet(world, planet, attacker)
        world.announce(PlanetTaken(attacker.seat, owner.seat, planet.index))
    else:
        set_siege(owner, planet, siege=True)
        world.announce(SiegeLaid(attacker.seat, owner.seat, planet.index))


def _eliminate(world: World, empire: Empire) -> None:
    empire.alive = False
    world.living.remove(empire)
    for other in world.empires:
        other.enemies.discard(empire.seat)
    cancel_orders(empire)
    for system, post in list(empire.posts.items()):
        remove_ships(empire, system, post.ships)
    world.announce(Eliminated(empire.seat))


def resolve_conquest(world: World) -> None:
    at_stake = contested_systems(world)
    for empire in world.living:
        for planet in empire.besieged:
            at_stake.add(planet.system)
    for system in sorted(at_stake):
        for planet in world.orbits[system]:
            if planet.owner is not None:
                _press_siege(world, planet, planet.owner)
    while world.damaged:
        world.damaged.pop().forts_down = 0
    for empire in world.empires:
        if empire.alive and not empire.planets:
            _eliminate(world, empire)
