"""The only code that changes a planet or a fleet. It updates the tallies as it does so.

Invariant: every tally in world.py equals what counting afresh would give.
Specification: docs/spec/rules.md, "Derived figures".
"""

from bisect import insort
from collections.abc import Sequence
from operator import add, attrgetter, mul, sub

from cosmos.rules.edition import Edition
from cosmos.rules.limits import NO_SHIPS, Resources, Ships
from cosmos.rules.limits_generated import MAX_SHIPS
from cosmos.rules.tables_generated import Building
from cosmos.rules.world import Empire, Planet, Presence, World


def _tally_yield(world: World, owner: Empire, planet: Planet, sign: int) -> None:
    """Add (sign 1) or take back (sign -1) what a planet yields to its owner."""
    if planet.siege:
        owner.besieged ^= {planet}
        return  # a besieged planet yields nothing
    mines, labs, _, _ = planet.levels
    shafts = sign * (1 + mines)
    metal, gas, crystal = owner.mined
    rich_metal, rich_gas, rich_crystal = planet.richness
    owner.mined = (
        metal + shafts * rich_metal,
        gas + shafts * rich_gas,
        crystal + shafts * rich_crystal,
    )
    owner.lab_science += sign * labs * world.edition.planet_kinds[planet.kind].science


def _tally_planet(world: World, owner: Empire, planet: Planet, sign: int) -> None:
    owner.presences[planet.system].forts += sign * planet.levels[Building.FORT]
    for building, level in enumerate(planet.levels):
        owner.levels[building] += sign * level
    _tally_yield(world, owner, planet, sign)


def _presence_in(empire: Empire, system: int) -> Presence:
    if system not in empire.presences:
        empire.presences[system] = Presence()
    return empire.presences[system]


def _lose_planet(world: World, empire: Empire, planet: Planet) -> None:
    _tally_planet(world, empire, planet, -1)
    empire.planets.remove(planet)
    presence = empire.presences[planet.system]
    presence.planets -= 1
    if not presence.planets and not presence.has_fleet:
        del empire.presences[planet.system]


def replace_planet(
    world: World,
    planet: Planet,
    owner: Empire,
    *,
    levels: Sequence[int] | None = None,
    richness: Resources | None = None,
    siege: bool = False,
) -> None:
    """Levels and richness stay as they are unless they are given. A planet is never given up."""
    if planet.owner:
        _lose_planet(world, planet.owner, planet)
    planet.owner, planet.siege = owner, siege
    planet.levels = list(levels or planet.levels)
    planet.richness = richness or planet.richness
    # The list stays in index order, because events pick a planet by its place in it.
    insort(owner.planets, planet, key=attrgetter("index"))
    _presence_in(owner, planet.system).planets += 1
    _tally_planet(world, owner, planet, 1)
    if all(other.owner for other in world.orbits[planet.system]):
        world.land.discard(planet.system)


def set_level(world: World, owner: Empire, planet: Planet, building: Building, level: int) -> None:
    change = level - planet.levels[building]
    _tally_yield(world, owner, planet, -1)
    planet.levels[building] = level
    _tally_yield(world, owner, planet, 1)
    owner.levels[building] += change
    if building is Building.FORT:
        owner.presences[planet.system].forts += change


def set_siege(world: World, owner: Empire, planet: Planet, *, siege: bool) -> None:
    _tally_yield(world, owner, planet, -1)
    planet.siege = siege
    _tally_yield(world, owner, planet, 1)


def ships_strength(edition: Edition, ships: Ships) -> int:
    return sum(map(mul, ships, edition.strengths))


def add_ships(world: World, empire: Empire, system: int, ships: Ships) -> None:
    """Adding no ships leaves an empty fleet."""
    presence = _presence_in(empire, system)
    if presence.strength:
        ships = tuple(map(add, presence.ships, ships))
    if sum(ships) > MAX_SHIPS:
        ships = tuple(min(count, MAX_SHIPS) for count in ships)
    strength = ships_strength(world.edition, ships)
    if not strength:
        world.has_empty_fleets = True
    empire.fleet_strength += strength - presence.strength
    presence.has_fleet, presence.ships, presence.strength = True, ships, strength


def remove_ships(world: World, empire: Empire, system: int, ships: Ships) -> None:
    """Removing the last ship removes the fleet."""
    presence = empire.presences[system]
    empire.fleet_strength -= presence.strength
    if ships != presence.ships:
        presence.ships = tuple(map(sub, presence.ships, ships))
        presence.strength = ships_strength(world.edition, presence.ships)
        empire.fleet_strength += presence.strength
    elif presence.planets:
        presence.has_fleet, presence.ships, presence.strength = False, NO_SHIPS, 0
    else:
        del empire.presences[system]


def remove_empty_fleets(world: World) -> None:
    for empire in world.living:
        for system, presence in list(empire.presences.items()):
            if presence.has_fleet and not presence.strength:
                remove_ships(world, empire, system, NO_SHIPS)
    world.has_empty_fleets = False


def standing_forts(empire: Empire, system: int) -> int:
    return empire.presences[system].forts - empire.forts_down.get(system, 0)


def is_defended(empire: Empire, system: int) -> bool:
    presence = empire.presences.get(system)
    return presence is not None and (
        presence.strength > 0 or presence.forts > empire.forts_down.get(system, 0)
    )


def empire_power(world: World, empire: Empire) -> int:
    """The strength of its ships and forts, raised by the average of its two bonuses for battle."""
    strength = empire.fleet_strength + empire.levels[Building.FORT] * world.edition.fort_strength
    return strength + strength * empire.battle_bonus // 200
