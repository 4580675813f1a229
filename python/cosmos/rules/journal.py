"""What a save keeps for the player to read, as numbers, so that any language can show it.

The rules never look at it.
"""

from collections import deque
from typing import NamedTuple

from cosmos.rules.combat import Battle
from cosmos.rules.limits import MAX_NEWS
from cosmos.rules.tables_generated import NEWS_TABLE, Argument, Fog, News


class NewsLine(NamedTuple):
    turn: int
    kind: News
    hidden: int  # bit N is set if fog mode N hides the line
    arguments: tuple[int, ...]


class Report(NamedTuple):
    turn: int
    system: int
    enemy: int | None  # a seat, or None for pirates
    battle: Battle  # with the player as its first side


class Journal:
    def __init__(self) -> None:
        self.fog = Fog.OFF
        self.news: deque[NewsLine] = deque(maxlen=MAX_NEWS)  # oldest first
        self.report: Report | None = None


def argument_kinds(kind: News) -> list[Argument]:
    return [Argument(index) for index in NEWS_TABLE[kind].arguments if index != Argument.NONE]
