"""Research. Progress is one pool: it grows even with no project, and survives a change of project.

Invariant: an empire knows every technology that its known ones and its project require.
Specification: docs/spec/rules.md, "Research" and "6. Production".
"""

from cosmos.core.numbers import divide_up
from cosmos.rules.edition import Edition
from cosmos.rules.facts import TechLearned, VictoryNears
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.refusals import raise_if
from cosmos.rules.tables_generated import Effect, Refusal, Tech, Unit, Victory
from cosmos.rules.world import Empire, Stat, World


def knows_ship(world: World, empire: Empire, kind: Unit) -> bool:
    needed = world.edition.units[kind].needs
    return needed is None or needed in empire.techs


def ship_unlocked_by(edition: Edition, tech: Tech) -> Unit | None:
    return next((kind for kind in SHIP_KINDS if edition.units[kind].needs is tech), None)


def missing_techs(world: World, empire: Empire, tech: Tech) -> frozenset[Tech]:
    return world.edition.techs[tech].requires - empire.techs


def open_techs(world: World, empire: Empire) -> list[Tech]:
    """Those that it could start on."""
    known, techs = empire.techs, world.edition.techs
    return [tech for tech, row in techs.items() if tech not in known and row.requires <= known]


def science_income(world: World, empire: Empire) -> int:
    science = world.edition.base_science + (0 if empire.flare else empire.lab_science)
    return science * (100 + empire.bonus[Effect.SCIENCE]) // 100


def _progress_toward(world: World, empire: Empire, tech: Tech) -> int:
    """The progress that the empire keeps if it turns to this technology.

    Little is carried into the Stargate, or a hoard would win before anyone could heed the warning.
    """
    if tech is Tech.STARGATE and empire.researching is not tech:
        return min(empire.progress, world.edition.stargate_head_start)
    return empire.progress


def research_turns(world: World, empire: Empire, tech: Tech) -> int:
    """At today's income. Even what is paid for already is only learnt when a turn ends."""
    lacking = world.edition.techs[tech].cost - _progress_toward(world, empire, tech)
    return max(1, divide_up(lacking, science_income(world, empire)))


def stargate_percent(world: World, empire: Empire) -> int:
    """Of an empire that is researching it. It reads 100 only once the game is won."""
    return min(99, 100 * empire.progress // world.edition.techs[Tech.STARGATE].cost)


def check_research(world: World, empire: Empire, tech: Tech) -> Refusal | None:
    if tech in empire.techs:
        return Refusal.TECH_KNOWN
    return Refusal.TECH_LOCKED if missing_techs(world, empire, tech) else None


def start_research(world: World, empire: Empire, tech: Tech) -> None:
    raise_if(check_research(world, empire, tech))
    if empire.researching is tech:
        return
    empire.progress = _progress_toward(world, empire, tech)
    empire.researching = tech
    if tech is Tech.STARGATE:
        world.announce(VictoryNears(empire, Victory.SCIENCE))


def learn_tech(world: World, empire: Empire, tech: Tech) -> None:
    """Publishes and counts nothing, because the loader uses it too."""
    row = world.edition.techs[tech]
    empire.techs.add(tech)
    if row.effect:
        empire.bonus[row.effect] += row.amount


def finish_research(world: World, empire: Empire) -> None:
    tech = empire.researching
    if tech is None or empire.progress < world.edition.techs[tech].cost:
        return
    empire.progress -= world.edition.techs[tech].cost
    empire.researching = None
    learn_tech(world, empire, tech)
    world.count_stat(Stat.TECHS)
    world.announce(TechLearned(empire, tech))
