"""What the rules publish on the bus, one class for each kind.

Invariant: every fact is about an `empire`, and one that is aimed at a second has it as `other`.
Specification: docs/spec/rules.md, "The bus".
"""

from collections.abc import Mapping
from typing import NamedTuple

from cosmos.rules.combat import Battle
from cosmos.rules.limits import Project
from cosmos.rules.tables_generated import Event, FactKind, Tech, Victory
from cosmos.rules.world import Empire, Planet


class BattleFought(NamedTuple):
    empire: Empire  # the one in the earlier seat, and the battle's first side
    other: Empire
    system: int
    battle: Battle


class ColonyFounded(NamedTuple):
    empire: Empire
    planet: Planet


class TechLearned(NamedTuple):
    empire: Empire
    tech: Tech


class WarDeclared(NamedTuple):
    empire: Empire
    other: Empire


class PeaceMade(NamedTuple):
    empire: Empire  # who proposed it
    other: Empire


class PeaceOffered(NamedTuple):
    empire: Empire
    other: Empire  # always the player


class SiegeLaid(NamedTuple):
    empire: Empire
    other: Empire  # the owner
    planet: Planet


class PlanetTaken(NamedTuple):
    empire: Empire
    other: Empire  # the owner until then
    planet: Planet


class Eliminated(NamedTuple):
    empire: Empire


class EventStruck(NamedTuple):
    empire: Empire
    event: Event
    planet: Planet | None = None
    amount: int = 0  # events.py says what it means for each kind
    battle: Battle | None = None  # against pirates


class VictoryNears(NamedTuple):
    empire: Empire
    kind: Victory


class Built(NamedTuple):
    empire: Empire
    planet: Planet
    project: Project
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

FACT_CLASSES: Mapping[FactKind, type[Fact]] = {
    FactKind.BATTLE: BattleFought,
    FactKind.COLONY: ColonyFounded,
    FactKind.TECH: TechLearned,
    FactKind.WAR: WarDeclared,
    FactKind.PEACE: PeaceMade,
    FactKind.OFFER: PeaceOffered,
    FactKind.SIEGE: SiegeLaid,
    FactKind.CONQUEST: PlanetTaken,
    FactKind.ELIMINATED: Eliminated,
    FactKind.EVENT: EventStruck,
    FactKind.WARNING: VictoryNears,
    FactKind.BUILT: Built,
}
