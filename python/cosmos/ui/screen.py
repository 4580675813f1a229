"""Messages in the chosen language, and the ways to print them into a buffer."""

import re
from collections.abc import Iterable, Iterator

from cosmos.core.text import joined
from cosmos.core.unicode import printable, width_of
from cosmos.rules.limits_generated import MAX_QUOTED, PROSE_WIDTH
from cosmos.ui.catalogue_generated import CATALOGUE, LANGUAGE_IDS, REWORDINGS

BOLD = "1"
YELLOW = "33"

_PLACEHOLDER = re.compile(r"\{([0-9])(?:\|([^|}]*)\|([^}]*))?\}")  # {0} or {0|one|other}


def quoted(word: str) -> str:
    """A word that the user typed, made safe and short enough to show."""
    return printable(word, MAX_QUOTED)


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def slashed(numbers: Iterable[int]) -> str:
    return joined(numbers, "/")


def pad_left(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text


def pad_right(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def _pieces(prose: str) -> Iterator[str]:
    """Cut at spaces, but never inside backticks, so that a command stays whole."""
    piece = ""
    for word in prose.split(" "):
        piece += word
        if piece.count("`") % 2:
            piece += " "
        else:
            yield piece
            piece = ""
    if piece:
        yield piece[:-1]


class Screen:
    def __init__(self, language: str = LANGUAGE_IDS[0], *, colour: bool = False) -> None:
        self.language = language
        self.colour = colour
        self.edition = 1  # the number of the one whose wording is used
        self._output: list[str] = []

    def take_output(self) -> str:
        output = "".join(self._output)
        self._output.clear()
        return output

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour else text

    def translate(self, key: str, *values: object) -> str:
        """The message `section.name`, filled with values in the order of the English text."""

        def fill(placeholder: re.Match[str]) -> str:
            position, one, other = placeholder.groups()
            value = str(values[int(position)])
            if one is None:
                return value
            return one if value == "1" else other

        texts = REWORDINGS.get(self.edition, {}).get(key) or CATALOGUE[key]
        return _PLACEHOLDER.sub(fill, texts[LANGUAGE_IDS.index(self.language)])

    def write(self, text: str) -> None:
        self._output.append(text)

    def print_line(self, text: str = "") -> None:
        self.write(text.rstrip(" ") + "\n")

    def print_heading(self, text: str) -> None:
        self.print_line(self.paint(text, BOLD))

    def print_prose(self, prose: str, indent: int = 0) -> None:
        first, *others = _pieces(prose)
        if others and not others[-1]:
            others.pop()
        self.write(first)
        column = width_of(first)
        for piece in others:
            width = width_of(piece)
            if column + 1 + width > PROSE_WIDTH:
                self.write("\n" + " " * indent + piece)
                column = indent + width
            else:
                self.write(" " + piece)
                column += 1 + width
        self.write("\n")

    def say(self, key: str, *values: object) -> None:
        self.print_prose(self.translate(key, *values))
