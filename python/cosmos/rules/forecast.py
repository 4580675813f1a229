"""What the player can work out about distant planets and coming battles.

Invariant: it reads only what the fog lets the player see, and it neither draws dice nor changes the
world.
Specification: docs/spec/orders.md, "Forecasts".
"""

from cosmos.rules.battle import gather_force
from cosmos.rules.combat import Force, force_strength
from cosmos.rules.economy import planet_room
from cosmos.rules.limits import NO_SHIPS, Ships, total_ships
from cosmos.rules.limits_generated import MAX_SHIPS
from cosmos.rules.movement import idle_ships
from cosmos.rules.sight import known_levels, sees_buildings, sees_fleets, sees_system
from cosmos.rules.tables_generated import Building, Fog
from cosmos.rules.world import Empire, Planet, World


def known_room(world: World, fog: Fog, planet: Planet) -> int:
    """The room of a planet out of sight leaves out what its owner may have learnt."""
    if sees_buildings(world, fog, planet.system):
        return planet_room(world, planet)
    return world.edition.planet_kinds[planet.kind].room


def _known_forts(world: World, fog: Fog, empire: Empire, system: int) -> int:
    planets = world.orbits[system] if sees_system(world, fog, system) else []
    return sum(
        known_levels(world, fog, each)[Building.FORT] for each in planets if each.owner is empire
    )


def known_strength(world: World, fog: Fog, empire: Empire, system: int) -> int:
    """Of its ships and forts there."""
    ships = empire.strength_at(system) if sees_fleets(world, fog, system) else 0
    return ships + _known_forts(world, fog, empire, system) * world.edition.fort_strength


def reinforced(force: Force, *fleets: Ships) -> Force:
    *ships, forts = force.units
    total = (min(count, MAX_SHIPS) for count in total_ships(tuple(ships), *fleets))
    return force._replace(units=(*total, forts))


def _inbound(world: World, fog: Fog, empire: Empire, system: int) -> list[Ships]:
    """An order may name more ships than are left after a battle, so only those there count."""
    return [
        tuple(map(min, order.ships, empire.ships_at(order.origin)))
        for order in empire.orders
        if order.destination == system and sees_fleets(world, fog, order.origin)
    ]


def approaching_strength(world: World, fog: Fog, rival: Empire, system: int) -> int:
    """Of an enemy's ships in sight that are bound for a system with a planet of the player's."""
    if rival not in world.player.enemies or not world.player.has_planet_at(system):
        return 0
    force = reinforced(Force((*NO_SHIPS, 0)), *_inbound(world, fog, rival, system))
    return force_strength(world.edition, force.units)


def approaches(world: World, fog: Fog, rival: Empire) -> dict[int, int]:
    """The approaching strength by system, wherever there is some."""
    systems = sorted({order.destination for order in rival.orders})
    return {
        at: strength for at in systems if (strength := approaching_strength(world, fog, rival, at))
    }


def expected_force(world: World, fog: Fog, empire: Empire, system: int) -> Force:
    """What the player or a rival would bring to a battle there.

    Ships that are about to leave count for a rival, who may call them back, but not for the player.
    A rival's technology shows only where the player can see its units.
    """
    forts = _known_forts(world, fog, empire, system)
    force = gather_force(empire, system, forts)
    if empire is world.player:
        force = force._replace(units=(*idle_ships(empire, system), forts))
    elif not sees_fleets(world, fog, system):
        force = Force((*NO_SHIPS, forts))
    return reinforced(force, *_inbound(world, fog, empire, system))
