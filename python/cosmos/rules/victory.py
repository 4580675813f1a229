"""Scores, and the check at the end of each turn for whether the game is over.

Invariant: `judge` changes nothing, so that the loader can ask it whether a saved ending is true.
Specification: docs/spec/rules.md, "9. Victory".
"""

from functools import partial

from cosmos.rules.edition import Edition
from cosmos.rules.holdings import empire_power
from cosmos.rules.tables_generated import Tech, Victory
from cosmos.rules.world import Empire, Ending, World


def score(edition: Edition, planets: int, techs: int, power: int, produced: int) -> int:
    return (
        edition.score_per_planet * planets
        + edition.score_per_tech * techs
        + power // edition.score_power_divisor
        + produced // edition.score_produced_divisor
    )


def empire_score(world: World, empire: Empire) -> int:
    power = empire_power(world, empire)
    return score(world.edition, len(empire.planets), len(empire.techs), power, empire.produced)


def economic_percent(world: World, empire: Empire) -> int:
    """How near the empire is to the economic goal."""
    return 100 * empire.produced // world.goals.economy


def nears_economic_goal(world: World, empire: Empire) -> bool:
    return empire.produced >= world.goals.warning


def _best_scorer(world: World) -> Empire:
    """Among the living. A tie goes to the earlier seat."""
    return max(world.living, key=partial(empire_score, world))


def judge(world: World, turn: int) -> Ending | None:
    """The ending that holds at the end of this turn."""
    if len(world.living) == 1:
        return Ending(Victory.CONQUEST, world.living[0], turn)
    if world.has_human and not world.player.alive:
        return Ending(Victory.LOST, _best_scorer(world), turn)
    for empire in world.living:
        if Tech.STARGATE in empire.techs:
            return Ending(Victory.SCIENCE, empire, turn)
    for empire in world.living:
        if empire.produced >= world.goals.economy:
            return Ending(Victory.ECONOMY, empire, turn)
    if turn >= world.edition.turn_limit:
        return Ending(Victory.POINTS, _best_scorer(world), turn)
    return None


def check_victory(world: World) -> None:
    if world.has_human:
        world.history.append(tuple(empire_score(world, empire) for empire in world.empires))
    world.victory = judge(world, world.turn)


def is_over(world: World) -> bool:
    return world.victory is not None
