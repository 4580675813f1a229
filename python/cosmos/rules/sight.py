"""What the player has explored, and what each fog mode lets them see.

Invariant: no rule depends on sight, which reaches one lane from a ship or a planet. The world
records what is explored in every mode, so a save can be opened in any of them.
Specification: docs/spec/rules.md, "Sight", and docs/spec/orders.md, "Strict fog".
"""

from collections import deque
from collections.abc import Sequence

from cosmos.rules.tables_generated import Fog
from cosmos.rules.world import Planet, World


def explore_around(world: World, system: int) -> None:
    world.explored.add(system)
    world.explored.update(world.galaxy.systems[system].lanes)


def _has_eyes(world: World, system: int) -> bool:
    presence = world.player.presences.get(system)
    return presence is not None and (presence.strength > 0 or presence.planets > 0)


def is_watched(world: World, system: int) -> bool:
    return any(_has_eyes(world, near) for near in (system, *world.galaxy.systems[system].lanes))


def hides_map(fog: Fog) -> bool:
    return fog in (Fog.EXPLORE, Fog.FULL)


def hides_fleets(fog: Fog) -> bool:
    return fog in (Fog.FLEETS, Fog.FULL)


def sees_system(world: World, fog: Fog, system: int) -> bool:
    return system in world.explored or not hides_map(fog)


def sees_fleets(world: World, fog: Fog, system: int) -> bool:
    return sees_system(world, fog, system) and (not hides_fleets(fog) or is_watched(world, system))


def remembers_planets(world: World) -> bool:
    return world.has_human and world.edition.strict_fog


def remember_start(world: World) -> None:
    """Every empire starts alike, so the player knows what a homeworld begins with."""
    for planet in world.planets:
        planet.seen_levels = tuple(planet.levels)


def remember_watched(world: World) -> None:
    if not remembers_planets(world):
        return
    eyes = [system for system in world.player.presences if _has_eyes(world, system)]
    for system in set(eyes).union(*(world.galaxy.systems[each].lanes for each in eyes)):
        for planet in world.orbits[system]:
            planet.seen_levels = tuple(planet.levels)


def sees_buildings(world: World, fog: Fog, system: int) -> bool:
    return not remembers_planets(world) or fog is Fog.OFF or is_watched(world, system)


def known_levels(world: World, fog: Fog, planet: Planet) -> Sequence[int]:
    return planet.levels if sees_buildings(world, fog, planet.system) else planet.seen_levels


def known_distances(world: World, fog: Fog, origin: int) -> dict[int, int]:
    """Over the lanes that the player's map shows. Ships may find a shorter way in the unknown."""
    if not world.edition.strict_fog or not hides_map(fog):
        return dict(enumerate(world.galaxy.distance[origin]))
    distances, waiting = {origin: 0}, deque([origin])
    while waiting:
        here = waiting.popleft()
        for there in world.galaxy.systems[here].lanes:
            if there not in distances and (here in world.explored or there in world.explored):
                distances[there] = distances[here] + 1
                waiting.append(there)
    return distances


def known_distance(world: World, fog: Fog, origin: int, destination: int) -> int | None:
    return known_distances(world, fog, origin).get(destination)
