"""The only ways to change a planet or a fleet; they keep the tallies of world.py right."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import add, attrgetter, mul, sub
from typing import TYPE_CHECKING

from cosmos.rules.limits import (
    ARMOR_BONUS,
    CRYSTAL,
    FORT,
    GAS,
    LAB,
    MAX_SHIPS,
    METAL,
    MINE,
    NO_SHIPS,
    SHIP_COUNT,
    WEAPONS_BONUS,
    Ships,
)
from cosmos.rules.tables_generated import UNIT_TABLE, Unit

if TYPE_CHECKING:
    from cosmos.rules.world import Empire, Planet, World

STRENGTHS = tuple(unit.strength for unit in UNIT_TABLE)
FORT_STRENGTH = STRENGTHS[Unit.FORT]


@dataclass(slots=True, eq=False)
class Post:
    """What one empire has in one system. It lasts while it has a fleet or a planet."""

    has_fleet: bool = False  # which pirates may have emptied
    ships: Ships = NO_SHIPS
    strength: int = 0  # tally, of the ships
    planets: int = 0  # tally
    forts: int = 0  # tally
    forts_down: int = 0  # knocked out; 0 again once the conquest phase ends


def _tally_yield(owner: Empire, planet: Planet, sign: int) -> None:
    """A tally adds (sign 1) or takes back (sign -1) what a planet gives its owner."""
    if planet.siege:
        owner.besieged ^= {planet}
        return  # a besieged planet yields nothing
    shafts = sign * (1 + planet.levels[MINE])
    metal, gas, crystal = planet.richness
    owner.mined[METAL] += shafts * metal
    owner.mined[GAS] += shafts * gas
    owner.mined[CRYSTAL] += shafts * crystal
    owner.lab_science += sign * planet.levels[LAB] * planet.kind.science


def _tally_planet(owner: Empire, planet: Planet, sign: int) -> None:
    owner.posts[planet.system].forts += sign * planet.levels[FORT]
    for building, level in enumerate(planet.levels):
        owner.levels[building] += sign * level
    _tally_yield(owner, planet, sign)


def _gain_planet(empire: Empire, planet: Planet) -> None:
    insort(empire.planets, planet, key=attrgetter("index"))
    empire.posts.setdefault(planet.system, Post()).planets += 1
    _tally_planet(empire, planet, 1)


def _lose_planet(empire: Empire, planet: Planet) -> None:
    _tally_planet(empire, planet, -1)
    empire.planets.remove(planet)
    post = empire.posts[planet.system]
    post.planets -= 1
    if not post.planets and not post.has_fleet:
        del empire.posts[planet.system]


def replace_planet(
    world: World,
    planet: Planet,
    owner: Empire,
    levels: Sequence[int],
    richness: tuple[int, ...],
    *,
    siege: bool = False,
) -> None:
    """A planet is never given up, so afterwards it always has an owner."""
    if planet.owner is not None:
        _lose_planet(planet.owner, planet)
    planet.owner, planet.siege = owner, siege
    planet.levels, planet.richness = list(levels), richness
    _gain_planet(owner, planet)
    if all(other.owner for other in world.orbits[planet.system]):
        world.land.discard(planet.system)


def set_level(owner: Empire, planet: Planet, building: int, level: int) -> None:
    change = level - planet.levels[building]
    _tally_yield(owner, planet, -1)
    planet.levels[building] = level
    _tally_yield(owner, planet, 1)
    owner.levels[building] += change
    if building == FORT:
        owner.posts[planet.system].forts += change


def set_siege(owner: Empire, planet: Planet, *, siege: bool) -> None:
    _tally_yield(owner, planet, -1)
    planet.siege = siege
    _tally_yield(owner, planet, 1)


@cache
def ships_of_kind(kind: int, count: int) -> Ships:
    return (0,) * kind + (count,) + (0,) * (SHIP_COUNT - kind - 1)


@lru_cache(maxsize=4096)  # the same small fleets come up again and again
def ships_strength(ships: Ships) -> int:
    return sum(map(mul, ships, STRENGTHS))


def _change_ships(empire: Empire, post: Post, ships: Ships) -> None:
    strength = ships_strength(ships)
    empire.fleet_strength += strength - post.strength
    post.ships = ships
    post.strength = strength


def add_ships(world: World, empire: Empire, system: int, ships: Ships) -> None:
    """Adding no ships leaves an empty fleet."""
    post = empire.posts.get(system)
    if post is None:
        post = empire.posts[system] = Post()
    elif post.strength:
        ships = tuple(map(add, post.ships, ships))
    _change_ships(empire, post, ships)
    if post.strength > MAX_SHIPS:  # a weaker fleet cannot have too many of a kind
        _change_ships(empire, post, tuple(min(count, MAX_SHIPS) for count in ships))
    post.has_fleet = True
    if not post.strength:
        world.has_empty_fleets = True


def remove_ships(empire: Empire, system: int, ships: Ships) -> None:
    """Removing the last ship removes the fleet."""
    post = empire.posts[system]
    if ships != post.ships:
        _change_ships(empire, post, tuple(map(sub, post.ships, ships)))
        return
    _change_ships(empire, post, NO_SHIPS)
    post.has_fleet = False
    if not post.planets:
        del empire.posts[system]


def remove_empty_fleets(empire: Empire) -> None:
    for system in [system for system, post in empire.posts.items() if not post.strength]:
        remove_ships(empire, system, NO_SHIPS)


def standing_forts(post: Post) -> int:
    return post.forts - post.forts_down


def empire_power(empire: Empire) -> int:
    strength = empire.fleet_strength + empire.levels[FORT] * FORT_STRENGTH
    return strength + strength * (empire.bonus[WEAPONS_BONUS] + empire.bonus[ARMOR_BONUS]) // 200
