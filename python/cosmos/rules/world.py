"""The state of a game.

Invariant: a world refers to nothing outside it that can change, apart from its bus's listeners. A
tally follows from the other fields and is not saved; holdings.py keeps those of planets and fleets.
No rule depends on the order in which a set is walked.
Specification: docs/spec/rules.md, "State" and "The bus".
"""

from __future__ import annotations

from enum import IntEnum, auto
from typing import NamedTuple

from cosmos.core.bus import Bus
from cosmos.core.dice import Dice
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.galaxy import Galaxy, GeneratedPlanet, Seat
from cosmos.rules.goals import scale_goals
from cosmos.rules.limits import (
    NO_LEVELS,
    NO_SHIPS,
    PLAYER,
    Project,
    Resources,
    Ships,
    capped,
    total_ships,
)
from cosmos.rules.limits_generated import MAX_COUNTER
from cosmos.rules.tables_generated import Difficulty, Effect, Resource, Tech, Victory


class Planet:
    def __init__(self, index: int, generated: GeneratedPlanet) -> None:
        self.index = index
        self.system = generated.system
        self.kind = generated.kind
        self.richness = generated.richness
        self.owner: Empire | None = None
        self.levels = list(NO_LEVELS)
        self.seen_levels = NO_LEVELS  # as the player last saw them
        self.siege = False
        self.builders_busy = False  # tally: the queue holds a building for it
        self.yard_busy = False  # tally: the queue holds ships for it


class Presence:
    """What one empire has in one system. It lasts while there is a fleet or a planet."""

    def __init__(self) -> None:
        self.has_fleet = False  # which pirates may have emptied
        self.ships = NO_SHIPS
        self.strength = 0  # tally, of the ships
        self.planets = 0  # tally
        self.forts = 0  # tally


class Order(NamedTuple):
    """Ships that leave their origin for its neighbour `to` this turn."""

    origin: int
    to: int
    destination: int
    ships: Ships


class Construction:
    def __init__(
        self, owner: Empire, planet: Planet, project: Project, count: int, turns_left: int
    ) -> None:
        self.owner = owner
        self.planet = planet
        self.project = project
        self.count = count
        self.turns_left = turns_left


class Empire:
    def __init__(self, seat: int, place: Seat, seat_count: int) -> None:
        self.seat = seat
        self.identity, self.personality, self.home = place
        self.alive = True
        self.resources: Resources = (0,) * len(Resource)
        self.progress = 0
        self.produced = 0
        self.flare = False
        self.researching: Tech | None = None
        self.techs: set[Tech] = set()
        self.wars: set[Empire] = set()  # with destroyed empires too
        self.since = [0] * seat_count  # by seat: the turn on which war or peace began
        self.grudge = [0] * seat_count
        self.wary_until = [0] * seat_count  # the last turn of its wariness of each
        self.offer_turn: int | None = None  # when it offered the player peace, while that stands
        self.orders: list[Order] = []
        self.presences: dict[int, Presence] = {}  # by system
        self.forts_down: dict[int, int] = {}  # by system, until the conquest phase ends
        # Tallies, which spare a turn from walking the whole world.
        self.enemies: set[Empire] = set()  # the living among `wars`
        self.planets: list[Planet] = []  # in index order
        self.besieged: set[Planet] = set()
        self.bonus = dict.fromkeys(Effect, 0)
        self.battle_bonus = 0  # those to weapons and armour together
        self.levels = list(NO_LEVELS)
        self.mined = self.resources  # a turn's yield before bonuses
        self.lab_science = 0  # likewise
        self.fleet_strength = 0

    def ships_at(self, system: int) -> Ships:
        presence = self.presences.get(system)
        return presence.ships if presence else NO_SHIPS

    def has_ships_at(self, system: int) -> bool:
        presence = self.presences.get(system)
        return presence is not None and presence.strength > 0

    def has_planet_at(self, system: int) -> bool:
        presence = self.presences.get(system)
        return presence is not None and presence.planets > 0

    def strength_at(self, system: int) -> int:
        presence = self.presences.get(system)
        return presence.strength if presence else 0

    def forts_at(self, system: int) -> int:
        presence = self.presences.get(system)
        return presence.forts if presence else 0

    def all_ships(self) -> Ships:
        return total_ships(*[there.ships for there in self.presences.values() if there.strength])

    def systems_with_ships(self) -> list[int]:
        return sorted([system for system, there in self.presences.items() if there.strength])

    def gain(self, metal: int = 0, gas: int = 0, crystal: int = 0) -> None:
        had_metal, had_gas, had_crystal = self.resources
        total = had_metal + metal, had_gas + gas, had_crystal + crystal
        self.resources = total if sum(total) <= MAX_COUNTER else tuple(map(capped, total))


class Stat(IntEnum):
    BATTLES = auto()
    LOSSES = auto()
    COLONIES = auto()
    TECHS = auto()
    EVENTS = auto()


class Ending(NamedTuple):
    kind: Victory
    winner: Empire
    turn: int


class World:
    """All that decides how a game goes on. setup.py makes one that can be played."""

    def __init__(
        self,
        edition: Edition,
        galaxy: Galaxy,
        dice: Dice,
        difficulty: Difficulty,
        *,
        has_human: bool,
    ) -> None:
        self.edition = edition
        self.difficulty = difficulty
        self.goals = scale_goals(edition, len(galaxy.systems), len(galaxy.seats))
        self.galaxy = galaxy
        self.dice = dice
        self.has_human = has_human
        self.turn = 1
        self.victory: Ending | None = None
        seats = galaxy.seats
        self.empires = [Empire(seat, place, len(seats)) for seat, place in enumerate(seats)]
        self.player = self.empires[PLAYER]
        self.planets = [Planet(index, each) for index, each in enumerate(galaxy.planets)]
        self.orbits: list[list[Planet]] = [[] for _ in galaxy.systems]  # each system's planets
        for planet in self.planets:
            self.orbits[planet.system].append(planet)
        self.queue: list[Construction] = []
        self.stats = dict.fromkeys(Stat, 0)
        self.explored: set[int] = set()
        self.history: list[tuple[int, ...]] = []  # each turn's scores, if a human plays
        self.doctrine: Doctrine | None = None  # the player's, as the next two are
        self.research_goal: Tech | None = None
        self.rally: int | None = None  # the system that new ships fly to
        self.bus = Bus()
        self.has_empty_fleets = False  # tally: false only if there is none
        self.living = self.empires.copy()  # tally, in seat order
        self.land = {planet.system for planet in self.planets}  # tally: where a planet is free

    @property
    def rivals(self) -> list[Empire]:
        """The living empires but the player's."""
        return [empire for empire in self.living if empire is not self.player]

    def announce(self, fact: object) -> None:
        self.bus.publish(fact)

    def count_stat(self, stat: Stat, amount: int = 1) -> None:
        self.stats[stat] = capped(self.stats[stat] + amount)
