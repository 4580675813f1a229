"""A command's words, read from the left as numbers, names and things of the world."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import TypeVar

from cosmos.core.words import find_nearest, parse_number
from cosmos.rules.tables_generated import CommandRow
from cosmos.rules.world import Empire, Planet
from cosmos.ui.game import Game
from cosmos.ui.names import small_letter
from cosmos.ui.screen import listed, quoted

_Choice = TypeVar("_Choice")


class CommandError(Exception):
    """Ends a command. Its arguments are the sentences to say."""


def usage_of(row: CommandRow) -> str:
    return f"{row.words[0]} {row.parameters}".rstrip()


def suggest_nearest(game: Game, word: str, names: Iterable[str]) -> list[str]:
    nearest = find_nearest(word, list(names))
    return [game.screen.translate("input.suggestion", nearest)] if nearest else []


class Arguments:
    """Each method takes the words that it needs, or raises CommandError."""

    def __init__(self, game: Game, words: Iterable[str]) -> None:
        self._game = game
        self._words = deque(words)

    def __len__(self) -> int:
        return len(self._words)

    def word(self) -> str:
        return self._words.popleft()

    def take(self, word: str) -> bool:
        """Take the next word only if it is this one."""
        found = bool(self) and self._words[0] == word
        if found:
            self.word()
        return found

    def number(self, lowest: int, highest: int) -> int:
        word = self.word()
        number = parse_number(word, lowest, highest)
        if number is None:
            mistake = self._game.screen.translate("input.number", quoted(word), lowest, highest)
            raise CommandError(mistake)
        return number

    def choice(self, choices: Mapping[str, _Choice]) -> _Choice:
        """By its name, or by a start that only its name has."""
        word = self.word()
        names = [word] if word in choices else [name for name in choices if name.startswith(word)]
        if len(names) != 1:
            mistake = self._game.screen.translate(
                "input.unknown_name", quoted(word), listed(choices)
            )
            raise CommandError(mistake, *suggest_nearest(self._game, word, choices))
        return choices[names[0]]

    def system(self) -> int:
        return self.number(1, len(self._game.world.galaxy.systems)) - 1

    def planet(self) -> Planet:
        planets = self._game.world.planets
        return planets[self.number(1, len(planets)) - 1]

    def empire(self) -> Empire:
        return self.choice({small_letter(empire): empire for empire in self._game.world.empires})
