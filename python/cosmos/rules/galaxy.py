"""A save rebuilds its galaxy from the seed, so every draw here is part of the save format."""

from enum import Enum, auto
from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.lanes import Layout, System, lay_out_systems
from cosmos.rules.limits import PLAYER
from cosmos.rules.tables_generated import (
    DEFAULT_SYSTEMS_LEAST,
    DEFAULT_SYSTEMS_SPREAD,
    FOUR_EMPIRES_CHANCE,
    PLANET_KIND_TABLE,
    PLANETS_PER_SYSTEM_WEIGHTS,
    STAR_NAMES,
    Personality,
    PlanetKind,
    PlanetKindRow,
    Resource,
)
from cosmos.rules.tables_generated import Empire as Identity

_KIND_WEIGHTS = tuple(kind.weight for kind in PLANET_KIND_TABLE)
_BONUSES = 1 << len(Resource)

Nature = tuple[PlanetKindRow, tuple[int, ...]]  # a planet's kind and richness


class Site(NamedTuple):
    kind: PlanetKindRow
    richness: tuple[int, ...]  # as generated; a vein raises the planet's own copy
    system: int


class Seat(NamedTuple):
    identity: int
    personality: int
    home: int


class Galaxy(NamedTuple):
    """Nothing here changes during a game."""

    seed: int
    seats: list[Seat]
    names: list[str]
    sites: list[Site]  # seat N's homeworld is planet N
    columns: int
    rows: int
    systems: list[System]
    distance: list[list[int]]
    nearest: list[list[int]]


class Role(Enum):
    HOME = auto()
    OUTPOST = auto()


def _choose_sizes(dice: Dice, systems: int | None, empires: int | None) -> tuple[int, int]:
    drawn_systems = DEFAULT_SYSTEMS_LEAST + dice.below(DEFAULT_SYSTEMS_SPREAD)
    drawn_empires = 4 if dice.chance(FOUR_EMPIRES_CHANCE) else 3
    return systems or drawn_systems, empires or drawn_empires


def _seat_empires(dice: Dice) -> tuple[list[int], list[int]]:
    """An identity and a personality for every seat that a game can have."""
    rivals: list[int] = [Identity.ORION, Identity.LYRA, Identity.VEGA]
    personalities: list[int] = [Personality.WARLORD, Personality.BUILDER, Personality.SCHOLAR]
    dice.shuffle(rivals)
    dice.shuffle(personalities)
    return [Identity.TERRAN, *rivals], [dice.below(len(Personality)), *personalities]


def _farthest_system(layout: Layout, others: list[int]) -> int:
    distances = [layout.distance[other] for other in others]
    gaps = list(map(min, zip(*distances, strict=True)))
    return gaps.index(max(gaps))


def _choose_homes(layout: Layout, dice: Dice, empires: int) -> list[int]:
    """Homes lie as far apart as they can, and are dealt at random so that no seat is favoured."""
    anchor = dice.below(len(layout.systems))
    homes = [_farthest_system(layout, [anchor])]
    while len(homes) < empires:
        homes.append(_farthest_system(layout, homes))
    dice.shuffle(homes)
    return homes


def _name_systems(dice: Dice, systems: int, sol: int) -> list[str]:
    first = dice.below(len(STAR_NAMES))
    stride = 1 + dice.below(len(STAR_NAMES) - 1)
    names = [STAR_NAMES[(first + step * stride) % len(STAR_NAMES)] for step in range(systems - 1)]
    names.insert(sol, "Sol")
    return names


def _make_site(kind: int, bonus: int) -> Nature:
    """Bit R of `bonus` adds one to the richness of resource R."""
    row = PLANET_KIND_TABLE[kind]
    return row, tuple(base + (bonus >> resource & 1) for resource, base in enumerate(row.richness))


def _draw_site(dice: Dice) -> Nature:
    kind = dice.pick_weighted(_KIND_WEIGHTS)
    return _make_site(kind, dice.below(_BONUSES))


def _add_planet(sites: list[Site], system: int, nature: Nature) -> None:
    sites.append(Site(*nature, system))


def _assign_roles(layout: Layout, homes: list[int]) -> dict[int, Role]:
    """Homes choose in system order, not seat order, so that a contested outpost favours no seat."""
    roles = dict.fromkeys(homes, Role.HOME)
    for home in sorted(homes):
        outpost = next(system for system in layout.nearest[home] if system not in roles)
        roles[outpost] = Role.OUTPOST
    return roles


def _place_planets(layout: Layout, dice: Dice, homes: list[int]) -> list[Site]:
    """Every empire gets the same three free planets: one at home and two in a system close by."""
    roles = _assign_roles(layout, homes)
    starters = {Role.HOME: [_draw_site(dice)], Role.OUTPOST: [_draw_site(dice), _draw_site(dice)]}
    sites: list[Site] = []
    for home in homes:
        _add_planet(sites, home, _make_site(PlanetKind.HOMEWORLD, 0))
    for system in range(len(layout.systems)):
        if system in roles:
            natures = starters[roles[system]]
        else:
            count = 1 + dice.pick_weighted(PLANETS_PER_SYSTEM_WEIGHTS)
            natures = [_draw_site(dice) for _ in range(count)]
        for nature in natures:
            _add_planet(sites, system, nature)
    return sites


def generate_galaxy(dice: Dice, systems: int | None, empires: int | None) -> Galaxy:
    """A size of None leaves the choice to the seed, which is the state that the dice start in."""
    seed = dice.state
    systems, empires = _choose_sizes(dice, systems, empires)
    identities, personalities = _seat_empires(dice)
    layout = lay_out_systems(dice, systems)
    homes = _choose_homes(layout, dice, empires)
    names = _name_systems(dice, systems, homes[PLAYER])
    sites = _place_planets(layout, dice, homes)
    return Galaxy(seed, list(map(Seat, identities, personalities, homes)), names, sites, *layout)


def next_step(galaxy: Galaxy, origin: int, destination: int) -> int:
    """The lowest-numbered neighbour that is closer to the destination."""
    distance = galaxy.distance[destination]
    for neighbour in galaxy.systems[origin].lanes:
        if distance[neighbour] < distance[origin]:
            return neighbour
    raise ValueError("the origin is the destination")
