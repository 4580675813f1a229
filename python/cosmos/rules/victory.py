"""Scores, and the five ways in which a game ends."""

from cosmos.rules.holdings import empire_power
from cosmos.rules.tables_generated import ECONOMIC_GOAL, TURN_LIMIT, Victory
from cosmos.rules.tech import STARGATE
from cosmos.rules.world import Empire, Ending, World


def score(planets: int, techs: int, power: int, produced: int) -> int:
    return 10 * planets + 6 * techs + power // 10 + produced // 40


def empire_score(empire: Empire) -> int:
    return score(len(empire.planets), len(empire.techs), empire_power(empire), empire.produced)


def _best_scorer(world: World) -> int:
    return max(world.living, key=empire_score).seat


def judge(world: World, turn: int) -> Ending | None:
    """The ending that holds at the end of this turn."""
    if len(world.living) == 1:
        return Ending(Victory.CONQUEST, _best_scorer(world), turn)
    if world.has_human and not world.player.alive:
        return Ending(Victory.LOST, _best_scorer(world), turn)
    for empire in world.living:
        if STARGATE in empire.techs:
            return Ending(Victory.SCIENCE, empire.seat, turn)
    for empire in world.living:
        if empire.produced >= ECONOMIC_GOAL:
            return Ending(Victory.ECONOMY, empire.seat, turn)
    if turn >= TURN_LIMIT:
        return Ending(Victory.POINTS, _best_scorer(world), turn)
    return None


def _record_scores(world: World) -> None:
    world.history.append(tuple(map(empire_score, world.empires)))


def check_victory(world: World) -> None:
    if world.has_human:
        _record_scores(world)
    world.victory = judge(world, world.turn)


def is_over(world: World) -> bool:
    return world.victory is not None
