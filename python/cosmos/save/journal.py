"""What a save keeps beside the world for the player to read: fog, news and the last battle.

It is all numbers, so that any language can show it. The rules never look at it.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cosmos.core.ids import by_id
from cosmos.rules.combat import Battle, Exchange, Move
from cosmos.rules.edition import Edition
from cosmos.rules.limits import PLAYER, Units
from cosmos.rules.limits_generated import MAX_COUNTER, MAX_NEWS, MAX_ROUNDS, MAX_SHIPS
from cosmos.rules.tables_generated import (
    NEWS_TABLE,
    Argument,
    Building,
    Fog,
    News,
    Overrun,
    Resource,
    Tactic,
    Tech,
    Unit,
)
from cosmos.rules.tactics import NO_TACTIC, special_of
from cosmos.rules.world import World
from cosmos.save.document import NOBODY, Document, Value


class NewsLine(NamedTuple):
    turn: int
    kind: News
    hidden: frozenset[Fog]  # the modes that hide it
    arguments: tuple[int, ...]


class Report(NamedTuple):
    turn: int
    system: int
    enemy: int | None  # a seat, or None for pirates
    battle: Battle  # with the player as its first side


class Journal:
    def __init__(self) -> None:
        self.fog = Fog.OFF
        self.news: deque[NewsLine] = deque(maxlen=MAX_NEWS)  # the oldest first
        self.report: Report | None = None


def _read_news(document: Document, world: World) -> Iterator[NewsLine]:
    kinds = by_id(News)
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
    for index in range(document.read_number("news", 0, MAX_NEWS)):
        with document.open_value(f"news.{index}") as value:
            turn = value.take_number(1, world.turn)
            kind = value.take_name(kinds)
            bits = value.take_number(0, 2 ** len(Fog) - 1)
            hidden = frozenset(fog for fog in Fog if bits >> fog & 1)
            value.require(Fog.OFF not in hidden)
            arguments = [
                value.take_number(0, counts[each] - 1) for each in NEWS_TABLE[kind].arguments
            ]
        yield NewsLine(turn, kind, hidden, tuple(arguments))


def _read_round(document: Document, number: int, before: Iterable[Units]) -> tuple[Units, Units]:
    with document.open_value(f"report.{number}") as value:
        ours, theirs = (tuple(value.take_number(0, had) for had in side) for side in before)
        return ours, theirs


def _take_move(value: Value, edition: Edition) -> Move:
    number = value.take_number(NO_TACTIC, len(Tactic) - 1)
    tactic = None if number == NO_TACTIC else Tactic(number)
    roll = value.take_number(0, 0 if tactic is None else MAX_COUNTER)
    move = Move(tactic, roll, value.take_flag(), value.take_one_of([None, *Overrun]))
    value.require(not move.special or (roll > 0 and special_of(edition, move) is not None))
    return move


def _read_exchange(document: Document, edition: Edition, number: int) -> Exchange:
    with document.open_value(f"moves.{number}") as value:
        opener = value.take_number(0, 1)
        return Exchange(opener, (_take_move(value, edition), _take_move(value, edition)))


def _read_report(document: Document, world: World) -> Report | None:
    with document.open_list("report") as value:
        if not value.has_more():
            return None
        turn = value.take_number(1, world.turn)
        system = value.take_index(world.galaxy.systems)
        enemy = value.take_number(NOBODY, len(world.empires) - 1)
        value.require(enemy != PLAYER)
        rounds = range(1, value.take_number(0, MAX_ROUNDS) + 1)
    battle = Battle(*_read_round(document, 0, [(MAX_SHIPS,) * len(Unit)] * 2))
    for number in rounds:
        battle.forces.append(_read_round(document, number, battle.forces[-1]))
    if document.has_key("moves.1"):
        battle.exchanges = [_read_exchange(document, world.edition, number) for number in rounds]
    return Report(turn, system, None if enemy == NOBODY else enemy, battle)


def read_journal(document: Document, world: World) -> Journal:
    journal = Journal()
    with document.open_value("fog") as value:
        journal.fog = value.take_name(by_id(Fog))
    journal.news.extend(_read_news(document, world))
    journal.report = _read_report(document, world)
    return journal
