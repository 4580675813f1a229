"""What the rules publish. Seats, systems and planets are indexes."""

from typing import NamedTuple

from cosmos.rules.combat import Battle
from cosmos.rules.tables_generated import Event


class BattleFought(NamedTuple):
    seat: int  # the lower one, and the battle's first side
    other: int
    system: int
    battle: Battle


class ColonyFounded(NamedTuple):
    seat: int
    planet: int


class TechLearned(NamedTuple):
    seat: int
    tech: int


class WarDeclared(NamedTuple):
    seat: int
    other: int


class PeaceMade(NamedTuple):
    seat: int  # who proposed it
    other: int


class PeaceOffered(NamedTuple):
    seat: int  # offers go only to the player


class SiegeLaid(NamedTuple):
    seat: int
    other: int  # the owner
    planet: int


class PlanetTaken(NamedTuple):
    seat: int
    other: int  # the owner until then
    planet: int


class Eliminated(NamedTuple):
    seat: int


class EventStruck(NamedTuple):
    seat: int
    event: Event
    planet: int | None = None
    amount: int = 0  # events.py says what it means for each kind
    battle: Battle | None = None  # against pirates


class VictoryNears(NamedTuple):
    seat: int
    by_science: bool  # or else by economy


class Built(NamedTuple):
    seat: int
    planet: int
    project: int
    amount: int  # the new level, or the number of ships


Fact = (
    BattleFought
    | ColonyFounded
    | TechLearned
    | WarDeclared
    | PeaceMade
    | PeaceOffered
    | SiegeLaid
    | PlanetTaken
    | Eliminated
    | EventStruck
    | VictoryNears
    | Built
)
