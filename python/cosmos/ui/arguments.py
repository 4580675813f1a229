"""A command's words, read from the left as numbers and names. targets.py reads places."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from cosmos.core.ids import by_id
from cosmos.core.words import find_close, find_nearest, fold_case, is_numeral, parse_number
from cosmos.rules.tables_generated import Building, CommandRow, Rejection, Tech, Unit
from cosmos.ui.game import Game
from cosmos.ui.screen import listed, quoted

_Choice = TypeVar("_Choice")
_Thing = TypeVar("_Thing", bound=Building | Unit | Tech)
Namer = Callable[[_Choice], str]


class CommandError(Exception):
    """Ends a command before it reaches the rules."""

    def __init__(self, rejection: Rejection, *sentences: str) -> None:
        super().__init__(rejection, *sentences)
        self.rejection = rejection
        self.sentences = sentences


def reject(game: Game, rejection: Rejection, key: str, *values: object) -> CommandError:
    return CommandError(rejection, game.screen.translate(key, *values))


def reject_name(
    game: Game, rejection: Rejection, mistake: str, word: str, names: Iterable[str]
) -> CommandError:
    """The mistake, and the name that the word may have meant."""
    find = find_close if game.world.edition.plain_arguments else find_nearest
    if name := find(word, list(names)):
        return CommandError(rejection, mistake, game.screen.translate("input.suggestion", name))
    return CommandError(rejection, mistake)


def only_one(game: Game, candidates: Sequence[_Choice], name_of: Namer[_Choice]) -> _Choice:
    if not candidates:
        raise reject(game, Rejection.NOTHING_FITS, "input.nothing_fits")
    if len(candidates) > 1:
        raise reject(game, Rejection.AMBIGUOUS, "input.ambiguous", listed(map(name_of, candidates)))
    return candidates[0]


def usage_of(row: CommandRow) -> str:
    return f"{row.words[0]} {row.parameters}".rstrip()


def _is_filler(words: Sequence[str], place: int) -> bool:
    """`(8)` is one because the screens write a system as `Sol (8)`."""
    is_link = words[place] in ("at", "from", "on", "to") and place < len(words) - 1
    return is_link or re.fullmatch(r"\([0-9]+\)", words[place]) is not None


def _with_ships_last(words: Sequence[str]) -> Sequence[str]:
    """Without its `to`, `go 2 i to 5` would send five interceptors to system 2."""
    link = next((place for place in range(len(words)) if _is_filler(words, place)), 0)
    return [*words[link:], *words[:link]] if link >= 2 and words[link] in ("from", "to") else words


def _drop_fillers(row: CommandRow, typed: Sequence[str]) -> Iterator[str]:
    words = _with_ships_last(typed) if row.topic == "go" else typed
    return (word for place, word in enumerate(words) if not _is_filler(words, place))


class Arguments:
    """Each reading method takes the words that it needs, or raises CommandError."""

    def __init__(self, game: Game, row: CommandRow, words: Sequence[str]) -> None:
        self.are_plain = game.world.edition.plain_arguments
        self._game = game
        self._row = row
        has_fillers = self.are_plain and len(words) > 1
        self._words = deque(_drop_fillers(row, words) if has_fillers else words)

    def __len__(self) -> int:
        return len(self._words)

    @property
    def next(self) -> str:
        """Empty at the end."""
        return self._words[0] if self._words else ""

    @property
    def is_count_next(self) -> bool:
        """With plain arguments a count may stand before the kind of ship that it counts."""
        return self.are_plain and is_numeral(self.next)

    def wrong_usage(self) -> CommandError:
        return reject(self._game, Rejection.USAGE, "input.usage", usage_of(self._row))

    def finish(self) -> None:
        if self._words:
            raise self.wrong_usage()

    def join(self) -> None:
        """Make one word of all that are left, for a name with spaces in it."""
        if self._words:
            self._words = deque([" ".join(self._words)])

    def word(self) -> str:
        if not self._words:
            raise self.wrong_usage()
        return self._words.popleft()

    def take(self, word: str) -> bool:
        """Take the next word only if it is this one."""
        found = self.next == word
        if found:
            self.word()
        return found

    def take_all(self) -> bool:
        """Take the word `all`, if it is the only one left."""
        return self.are_plain and len(self) == 1 and self.take("all")

    def number(self, lowest: int, highest: int) -> int:
        word = self.word()
        number = parse_number(word.removeprefix("#") if self.are_plain else word, lowest, highest)
        if number is None:
            raise reject(
                self._game, Rejection.BAD_NUMBER, "input.number", quoted(word), lowest, highest
            )
        return number

    def matches(
        self, choices: Mapping[str, _Choice], title_of: Namer[_Choice] | None = None
    ) -> list[str]:
        """The ids that the next word could mean. A whole id beats a start, and that a title."""
        word = self.next
        if not word:
            return []
        if word in choices:
            return [word]
        singular = word.removesuffix("s") if self.are_plain else word
        found = [name for name in choices if name.startswith(word) or name == singular]
        if found or not self.are_plain or not title_of:
            return found
        start = " " + fold_case(word)
        return [name for name, each in choices.items() if start in " " + fold_case(title_of(each))]

    def choice(
        self, choices: Mapping[str, _Choice], title_of: Namer[_Choice] | None = None
    ) -> _Choice:
        found, word = self.matches(choices, title_of), self.word()
        if len(found) == 1 or (found and self.are_plain):
            return choices[only_one(self._game, found, str)]
        mistake = self._game.screen.translate("input.unknown_name", quoted(word), listed(choices))
        raise reject_name(self._game, Rejection.UNKNOWN_NAME, mistake, word, choices)

    def names_one_of(self, things: Iterable[Building | Unit | Tech]) -> bool:
        return bool(self.matches(by_id(things), self._game.view.name_of))

    def one_of(self, things: Iterable[_Thing]) -> _Thing:
        return self.choice(by_id(things), self._game.view.name_of)
