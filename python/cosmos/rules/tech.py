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


def tech_cost(world: World, tech: Tech) -> int:
    return world.goals.stargate if tech is Tech.STARGATE else world.edition.techs[tech].cost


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
    lacking = tech_cost(world, tech) - _progress_toward(world, empire, tech)
    return max(1, divide_up(lacking, science_income(world, empire)))


def stargate_percent(world: World, empire: Empire) -> int:
    """Of an empire that is researching it. It reads 100 only once the game is won."""
    return min(99, 100 * empire.progress // world.goals.stargate)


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


def techs_on_the_way(world: World, empire: Empire, goal: Tech) -> frozenset[Tech]:
    """Everything unknown that the goal needs, directly or through others."""
    missing = missing_techs(world, empire, goal)
    return missing.union(*(techs_on_the_way(world, empire, tech) for tech in missing))


def turns_to_goal(world: World, goal: Tech) -> int:
    """For the player, at today's income. At most one technology is learnt in a turn."""
    way = techs_on_the_way(world, world.player, goal) | {goal}
    lacking = sum(tech_cost(world, tech) for tech in way) - world.player.progress
    return max(len(way), divide_up(lacking, science_income(world, world.player)))


def _pursue_goal(world: World, goal: Tech) -> None:
    """The project stays if it leads to the goal. Otherwise the cheapest open step is taken."""
    player = world.player
    way = techs_on_the_way(world, player, goal)
    world.research_goal = goal if way else None
    if not way:
        start_research(world, player, goal)
    elif player.researching not in way:
        steps = [tech for tech in open_techs(world, player) if tech in way]
        start_research(world, player, min(steps, key=lambda tech: world.edition.techs[tech].cost))


def aim_research(world: World, goal: Tech) -> None:
    """The player's choice. With standing orders it may be a distant technology."""
    if world.edition.standing_orders and goal not in world.player.techs:
        _pursue_goal(world, goal)
    else:
        start_research(world, world.player, goal)


def learn_tech(world: World, empire: Empire, tech: Tech) -> None:
    """Publishes and counts nothing, because the loader uses it too."""
    row = world.edition.techs[tech]
    empire.techs.add(tech)
    if row.effect:
        empire.bonus[row.effect] += row.amount
    empire.battle_bonus = empire.bonus[Effect.WEAPONS] + empire.bonus[Effect.ARMOR]


def finish_research(world: World, empire: Empire) -> None:
    tech = empire.researching
    if tech is None or empire.progress < tech_cost(world, tech):
        return
    empire.progress -= tech_cost(world, tech)
    empire.researching = None
    learn_tech(world, empire, tech)
    world.count_stat(Stat.TECHS)
    world.announce(TechLearned(empire, tech))
    if world.research_goal is not None and empire is world.player:
        _pursue_goal(world, world.research_goal)
