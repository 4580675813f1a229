"""Makes a galaxy from a seed: its size, the seats, the homes, the names and the planets.

Invariant: a save holds only the seed and the sizes, so every draw here, and their order, is part of
the save format.
Specification: docs/spec/galaxy.md.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.edition import Edition
from cosmos.rules.lanes import Layout, System, lay_out_systems
from cosmos.rules.limits import PLAYER, Resources
from cosmos.rules.tables_generated import STAR_NAMES, Identity, Personality, PlanetKind


class GeneratedPlanet(NamedTuple):
    """A planet as the seed made it. The world has what can change."""

    kind: PlanetKind
    richness: Resources
    system: int


class Seat(NamedTuple):
    identity: Identity
    personality: Personality
    home: int


class Galaxy(NamedTuple):
    """Nothing here changes during a game."""

    seed: int
    seats: list[Seat]
    names: list[str]
    planets: list[GeneratedPlanet]  # seat N's homeworld is planet N
    columns: int
    rows: int
    systems: list[System]
    distance: list[list[int]]
    nearest: list[list[int]]  # from each system, all in breadth-first order


def _draw_seats(dice: Dice) -> tuple[list[Identity], list[Personality]]:
    """An identity and a personality for every seat that a game can have."""
    rivals = [Identity.ORION, Identity.LYRA, Identity.VEGA]
    personalities = [Personality.WARLORD, Personality.BUILDER, Personality.SCHOLAR]
    dice.shuffle(rivals)
    dice.shuffle(personalities)
    return [Identity.TERRAN, *rivals], [dice.pick(list(Personality)), *personalities]


def _farthest_system(layout: Layout, others: list[int]) -> int:
    """The system whose distance to the nearest of the others is the greatest."""
    gaps = list(map(min, zip(*(layout.distance[other] for other in others), strict=True)))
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
    """The number of names is prime, so any stride reaches each of them before it repeats."""
    first = dice.below(len(STAR_NAMES))
    stride = 1 + dice.below(len(STAR_NAMES) - 1)
    names = [STAR_NAMES[(first + step * stride) % len(STAR_NAMES)] for step in range(systems - 1)]
    names.insert(sol, "Sol")
    return names


def _draw_planet(edition: Edition, dice: Dice) -> tuple[PlanetKind, Resources]:
    kind = PlanetKind(dice.pick_weighted([row.weight for row in edition.planet_kinds.values()]))
    richness = edition.planet_kinds[kind].richness
    bonus = dice.below(2 ** len(richness))  # each of its bits adds one to a resource
    return kind, tuple(base + (bonus >> resource & 1) for resource, base in enumerate(richness))


def _place_planets(
    edition: Edition, layout: Layout, dice: Dice, homes: list[int]
) -> Iterator[GeneratedPlanet]:
    """Every empire gets the same three free planets: one at home and two in an outpost close by."""
    at_home, *in_outpost = (_draw_planet(edition, dice) for _ in range(3))
    starters = {home: [at_home] for home in homes}
    for home in sorted(homes):  # not in seat order, so that a contested outpost favours no seat
        outpost = next(system for system in layout.nearest[home] if system not in starters)
        starters[outpost] = in_outpost
    homeworld = edition.planet_kinds[PlanetKind.HOMEWORLD]
    for home in homes:
        yield GeneratedPlanet(PlanetKind.HOMEWORLD, homeworld.richness, home)
    for system in range(len(layout.systems)):
        if system in starters:
            planets = starters[system]
        else:
            count = 1 + dice.pick_weighted(edition.planets_per_system_weights)
            planets = [_draw_planet(edition, dice) for _ in range(count)]
        for kind, richness in planets:
            yield GeneratedPlanet(kind, richness, system)


def generate_galaxy(
    edition: Edition, dice: Dice, systems: int | None, empires: int | None
) -> Galaxy:
    """A size of None leaves the choice to the seed, which is the state that the dice start in."""
    seed = dice.state
    # Both sizes are drawn even if they are given, so that giving the drawn ones changes nothing.
    drawn_systems = edition.default_systems_least + dice.below(edition.default_systems_spread)
    drawn_empires = 4 if dice.chance(edition.four_empires_chance) else 3
    identities, personalities = _draw_seats(dice)
    layout = lay_out_systems(edition, dice, systems or drawn_systems)
    homes = _choose_homes(layout, dice, empires or drawn_empires)
    names = _name_systems(dice, len(layout.systems), homes[PLAYER])
    planets = list(_place_planets(edition, layout, dice, homes))
    return Galaxy(seed, list(map(Seat, identities, personalities, homes)), names, planets, *layout)


def next_step(galaxy: Galaxy, origin: int, destination: int) -> int:
    """The lowest-numbered neighbour that is closer to the destination."""
    distance = galaxy.distance[destination]
    for neighbour in galaxy.systems[origin].lanes:
        if distance[neighbour] < distance[origin]:
            return neighbour
    raise ValueError("the origin is the destination")
