"""A command's words as numbers, names and things of the world."""

from collections.abc import Sequence

from cosmos.core.unicode import quoted
from cosmos.core.words import find_by_prefix, find_nearest, parse_number
from cosmos.rules.world import Empire, Planet
from cosmos.ui.game import Game
from cosmos.ui.names import small_letter
from cosmos.ui.screen import listed


class CommandError(Exception):
    """Ends a command. Its arguments are the sentences to say."""


def number_argument(game: Game, word: str, lowest: int, highest: int) -> int:
    number = parse_number(word, lowest, highest)
    if number is None:
        raise CommandError(game.screen.translate("input.number", quoted(word), lowest, highest))
    return number


def suggest_nearest(game: Game, word: str, names: Sequence[str]) -> list[str]:
    nearest = find_nearest(word, names)
    return [game.screen.translate("input.suggestion", nearest)] if nearest else []


def name_argument(game: Game, word: str, names: Sequence[str]) -> int:
    name = word if word in names else find_by_prefix(word, names)
    if name is None:
        mistake = game.screen.translate("input.unknown_name", quoted(word), listed(names))
        raise CommandError(mistake, *suggest_nearest(game, word, names))
    return names.index(name)


def _index_argument(game: Game, word: str, count: int) -> int:
    return number_argument(game, word, 1, count) - 1


def system_argument(game: Game, word: str) -> int:
    return _index_argument(game, word, len(game.world.galaxy.systems))


def planet_argument(game: Game, word: str) -> Planet:
    return game.world.planets[_index_argument(game, word, len(game.world.planets))]


def seat_argument(game: Game, word: str) -> Empire:
    empires = game.world.empires
    return empires[name_argument(game, word, [small_letter(empire) for empire in empires])]
