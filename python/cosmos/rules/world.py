"""The state of a game.

A field marked "tally" follows from the others and is not saved. Tallies spare a turn from walking
the whole world, and stay right because planets and fleets change only through holdings.py.
No rule depends on the order in which a set or a dictionary is walked.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from cosmos.core.bus import Bus
from cosmos.core.dice import Dice
from cosmos.rules.diplomacy import subscribe_grudges
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.facts import Fact
from cosmos.rules.galaxy import Galaxy, generate_galaxy
from cosmos.rules.holdings import Post, add_ships, replace_planet
from cosmos.rules.journal import Journal
from cosmos.rules.limits import (
    BUILDING_COUNT,
    CRYSTAL,
    GAS,
    MAX_COUNTER,
    METAL,
    NO_SHIPS,
    PLAYER,
    Price,
    Ships,
    capped,
)
from cosmos.rules.sight import explore_around
from cosmos.rules.tables_generated import (
    EFFECT_IDS,
    PERSONALITY_TABLE,
    RESOURCE_IDS,
    START_LEVELS,
    START_RESOURCES,
    START_SHIPS,
    PersonalityRow,
    PlanetKindRow,
    Victory,
)


@dataclass(slots=True, eq=False)
class Planet:
    index: int
    system: int
    kind: PlanetKindRow
    richness: tuple[int, ...]
    levels: list[int]
    owner: Empire | None = None
    siege: bool = False
    building: bool = False  # tally: the queue holds a building for it
    launching: bool = False  # tally: the queue holds ships for it


@dataclass(slots=True, eq=False)
class Order:
    origin: int
    to: int
    destination: int
    ships: Ships


@dataclass(slots=True, eq=False)
class Construction:
    owner: Empire
    planet: Planet
    project: int  # a building, or BUILDING_COUNT plus a kind of ship
    count: int
    turns_left: int


@dataclass(slots=True, eq=False)
class Empire:
    seat: int
    identity: int
    personality: PersonalityRow
    home: int
    since: list[int]  # by seat: the turn on which war or peace began
    grudge: list[int]  # by seat
    alive: bool = True
    resources: Price = (0,) * len(RESOURCE_IDS)
    progress: int = 0
    produced: int = 0
    flare: bool = False
    researching: int | None = None
    techs: set[int] = field(default_factory=set)
    wars: set[int] = field(default_factory=set)  # seats, destroyed ones included
    offer_turn: int | None = None  # when it offered the player peace, while the offer stands
    orders: list[Order] = field(default_factory=list)
    posts: dict[int, Post] = field(default_factory=dict)  # where it has a fleet or a planet

    # Tallies.
    enemies: set[int] = field(default_factory=set)  # the living among `wars`
    planets: list[Planet] = field(default_factory=list)  # in index order
    besieged: set[Planet] = field(default_factory=set)
    bonus: list[int] = field(default_factory=lambda: [0] * len(EFFECT_IDS))
    levels: list[int] = field(default_factory=lambda: [0] * BUILDING_COUNT)
    mined: list[int] = field(default_factory=lambda: [0] * len(RESOURCE_IDS))  # before bonuses
    lab_science: int = 0  # likewise
    fleet_strength: int = 0

    def ships_at(self, system: int) -> Ships:
        post = self.posts.get(system)
        return post.ships if post else NO_SHIPS

    def has_ships_at(self, system: int) -> bool:
        post = self.posts.get(system)
        return post is not None and post.strength > 0

    def gain(self, amounts: Price) -> None:
        metal, gas, crystal = self.resources
        self.resources = (metal + amounts[METAL], gas + amounts[GAS], crystal + amounts[CRYSTAL])
        if sum(self.resources) > MAX_COUNTER:  # one cheap test, since a cap is hardly ever met
            self.resources = tuple(min(stock, MAX_COUNTER) for stock in self.resources)


class Stat(IntEnum):
    BATTLES = auto()
    LOSSES = auto()
    COLONIES = auto()
    TECHS = auto()
    EVENTS = auto()


class Ending(NamedTuple):
    kind: Victory
    winner: int
    turn: int


@dataclass(slots=True, eq=False)
class World:
    galaxy: Galaxy
    dice: Dice
    has_human: bool
    turn: int = 1
    victory: Ending | None = None
    empires: list[Empire] = field(default_factory=list)
    planets: list[Planet] = field(default_factory=list)
    queue: list[Construction] = field(default_factory=list)
    stats: dict[Stat, int] = field(default_factory=lambda: dict.fromkeys(Stat, 0))
    explored: set[int] = field(default_factory=set)
    history: list[tuple[int, ...]] = field(default_factory=list)  # scores, if a human plays
    doctrine: Doctrine | None = None  # the player's
    journal: Journal = field(default_factory=Journal)
    bus: Bus = field(default_factory=Bus)

    # Tallies.
    living: list[Empire] = field(default_factory=list)  # in seat order
    orbits: list[list[Planet]] = field(default_factory=list)  # each system's planets
    land: set[int] = field(default_factory=set)  # the systems with a free planet
    damaged: list[Post] = field(default_factory=list)  # where forts fell this turn
    has_empty_fleets: bool = False  # false only if there is none

    @property
    def player(self) -> Empire:
        return self.empires[PLAYER]

    def _clear_map(self) -> None:
        self.orbits = [[] for _ in self.galaxy.systems]
        for index, (kind, richness, system) in enumerate(self.galaxy.sites):
            planet = Planet(index, system, kind, richness, [0] * BUILDING_COUNT)
            self.planets.append(planet)
            self.orbits[system].append(planet)
            self.land.add(system)

    def _clear_empire(self, seat: int) -> Empire:
        identity, personality, home = self.galaxy.seats[seat]
        seats = len(self.galaxy.seats)
        return Empire(
            seat, identity, PERSONALITY_TABLE[personality], home, [0] * seats, [0] * seats
        )

    @classmethod
    def create_empty_world(
        cls, seed: int, systems: int | None, empires: int | None, *, has_human: bool
    ) -> World:
        """The galaxy with nothing owned and nothing flying: where a new game and a load start."""
        dice = Dice(seed)
        world = cls(generate_galaxy(dice, systems, empires), dice, has_human)
        world._clear_map()
        world.empires = [world._clear_empire(seat) for seat in range(len(world.galaxy.seats))]
        world.living = world.empires.copy()
        subscribe_grudges(world)
        return world

    def _found_empire(self, empire: Empire) -> None:
        homeworld = self.planets[empire.seat]
        replace_planet(self, homeworld, empire, START_LEVELS, homeworld.richness)
        empire.resources = START_RESOURCES
        add_ships(self, empire, empire.home, START_SHIPS)

    @classmethod
    def create_world(
        cls, seed: int, systems: int | None, empires: int | None, *, has_human: bool
    ) -> World:
        world = cls.create_empty_world(seed, systems, empires, has_human=has_human)
        for empire in world.empires:
            world._found_empire(empire)
        explore_around(world, world.player.home)
        return world

    def announce(self, fact: Fact) -> None:
        self.bus.publish(fact)

    def count_stat(self, stat: Stat, amount: int = 1) -> None:
        self.stats[stat] = capped(self.stats[stat] + amount)
