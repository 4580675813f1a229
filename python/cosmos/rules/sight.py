"""What the player sees. Sight reaches one lane from a ship or a planet, and changes no rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cosmos.rules.tables_generated import Fog

if TYPE_CHECKING:
    from cosmos.rules.world import World


def explore_around(world: World, system: int) -> None:
    world.explored.add(system)
    world.explored.update(world.galaxy.systems[system].lanes)


def _has_eyes(world: World, system: int) -> bool:
    post = world.player.posts.get(system)
    return post is not None and (post.strength > 0 or post.planets > 0)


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
