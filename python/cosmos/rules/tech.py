"""Progress is one pool: it grows even with no project, and survives a change of project."""

from cosmos.rules.facts import TechLearned, VictoryNears
from cosmos.rules.limits import SCIENCE_BONUS
from cosmos.rules.tables_generated import (
    BASE_SCIENCE,
    STARGATE_HEAD_START,
    TECH_TABLE,
    UNIT_TABLE,
    Refusal,
    Tech,
)
from cosmos.rules.world import Empire, Stat, World

STARGATE = Tech.STARGATE.value
TECHS = range(len(TECH_TABLE))
PREREQUISITES = tuple(
    frozenset(tech for tech in TECHS if row.requires >> tech & 1) for row in TECH_TABLE
)


def knows_ship(empire: Empire, kind: int) -> bool:
    needed = UNIT_TABLE[kind].needs
    return needed < 0 or needed in empire.techs


def science_income(empire: Empire) -> int:
    science = BASE_SCIENCE + (0 if empire.flare else empire.lab_science)
    return science * (100 + empire.bonus[SCIENCE_BONUS]) // 100


def check_research(empire: Empire, tech: int) -> Refusal | None:
    if tech in empire.techs:
        return Refusal.TECH_KNOWN
    return None if PREREQUISITES[tech] <= empire.techs else Refusal.TECH_LOCKED


def start_research(world: World, empire: Empire, tech: int) -> Refusal | None:
    refusal = check_research(empire, tech)
    if refusal or empire.researching == tech:
        return refusal
    empire.researching = tech
    if tech == STARGATE:
        # Otherwise a hoard of progress would win before anyone could heed the warning.
        empire.progress = min(empire.progress, STARGATE_HEAD_START)
        world.announce(VictoryNears(empire.seat, by_science=True))
    return None


def learn_tech(empire: Empire, tech: int) -> None:
    empire.techs.add(tech)
    empire.bonus[TECH_TABLE[tech].effect] += TECH_TABLE[tech].amount


def finish_research(world: World, empire: Empire) -> None:
    tech = empire.researching
    if tech is None or empire.progress < TECH_TABLE[tech].cost:
        return
    empire.progress -= TECH_TABLE[tech].cost
    empire.researching = None
    learn_tech(empire, tech)
    world.count_stat(Stat.TECHS)
    world.announce(TechLearned(empire.seat, tech))
