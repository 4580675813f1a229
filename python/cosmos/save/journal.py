"""Reads the part of a save that is only for the player's eyes: fog, news and the last battle."""

from cosmos.rules.combat import Battle, Exchange, Move
from cosmos.rules.journal import NewsLine, Report, argument_kinds
from cosmos.rules.limits import MAX_COUNTER, MAX_NEWS, MAX_ROUNDS, MAX_SHIPS, PLAYER, Units
from cosmos.rules.tables_generated import (
    FOG_IDS,
    NEWS_IDS,
    OVERRUN_IDS,
    TACTIC_TABLE,
    Argument,
    Building,
    Fog,
    News,
    Overrun,
    Resource,
    Special,
    Tech,
    Unit,
)
from cosmos.rules.tactics import NO_TACTIC
from cosmos.rules.world import World
from cosmos.save.document import Document, Value
from cosmos.save.writer import NOBODY


def _highest_argument(world: World, kind: Argument) -> int:
    counts = {
        Argument.NUMBER: MAX_COUNTER + 1,
        Argument.SEAT: len(world.empires),
        Argument.SYSTEM: len(world.galaxy.systems),
        Argument.PLANET: len(world.planets),
        Argument.TECH: len(Tech),
        Argument.RESOURCE: len(Resource),
        Argument.BUILDING: len(Building),
        Argument.UNIT: len(Unit),
    }
    return counts[kind] - 1


def _read_news_line(document: Document, world: World, index: int) -> NewsLine:
    with document.open_value(f"news.{index}") as value:
        turn = value.take_number(1, world.turn)
        kind = News(value.take_name(NEWS_IDS))
        hidden = value.take_number(0, (1 << len(Fog)) - 1)
        value.require(not hidden >> Fog.OFF & 1)
        highest = [_highest_argument(world, argument) for argument in argument_kinds(kind)]
        return NewsLine(turn, kind, hidden, tuple(value.take_number(0, top) for top in highest))


def _read_round(
    document: Document, number: int, before: tuple[Units, Units]
) -> tuple[Units, Units]:
    with document.open_value(f"report.{number}") as value:
        ours, theirs = (tuple(value.take_number(0, had) for had in side) for side in before)
        return ours, theirs


def _take_move(value: Value) -> Move:
    tactic = value.take_number(NO_TACTIC, len(TACTIC_TABLE) - 1)
    roll = value.take_number(0, 0 if tactic == NO_TACTIC else MAX_COUNTER)
    special = value.take_flag()
    value.require(not special or (roll > 0 and TACTIC_TABLE[tactic].special != Special.NONE))
    return Move(tactic, roll, special, Overrun(value.take_index(OVERRUN_IDS)))


def _read_moves(document: Document, number: int) -> Exchange:
    with document.open_value(f"moves.{number}") as value:
        return Exchange(value.take_number(0, 1), (_take_move(value), _take_move(value)))


def _read_report(document: Document, world: World) -> Report | None:
    with document.open_list("report") as value:
        if not value.has_more():
            return None
        turn = value.take_number(1, world.turn)
        system = value.take_index(world.galaxy.systems)
        enemy = value.take_number(NOBODY, len(world.empires) - 1)
        value.require(enemy != PLAYER)
        rounds = value.take_number(0, MAX_ROUNDS)
    most = (MAX_SHIPS,) * len(Unit)
    forces = [_read_round(document, 0, (most, most))]
    for number in range(1, rounds + 1):
        forces.append(_read_round(document, number, forces[-1]))
    exchanges = None
    if document.has_key("moves.1"):
        exchanges = [_read_moves(document, number) for number in range(1, rounds + 1)]
    return Report(turn, system, None if enemy == NOBODY else enemy, Battle(forces, exchanges))


def read_journal(document: Document, world: World) -> None:
    with document.open_value("fog") as value:
        world.journal.fog = Fog(value.take_name(FOG_IDS))
    for index in range(document.read_number("news", 0, MAX_NEWS)):
        world.journal.news.append(_read_news_line(document, world, index))
    world.journal.report = _read_report(document, world)
