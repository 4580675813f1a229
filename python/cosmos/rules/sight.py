"""What the player has explored, and what each fog mode lets them see.

Invariant: no rule depends on sight, which reaches one lane from a ship or a planet. The world
records what is explored in every mode, so a save can be opened in any of them.
Specification: docs/spec/rules.md, "Sight".
"""

from cosmos.rules.tables_generated import Fog
from cosmos.rules.world import World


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
