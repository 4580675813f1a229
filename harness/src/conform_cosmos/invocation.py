"""One run of the game, as data: its arguments, its input and the files it starts among."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from conform import invocation
from conform_cosmos import vocabulary

SEED_LIMIT = 1 << 32
DEFAULT_SEED = 7
LANGUAGES = vocabulary.options()["lang"].choices
FOG_MODES = vocabulary.ids("fog")
MODES = tuple(name for name, option in vocabulary.options().items() if option.is_mode)
_TAKES_NOTHING = frozenset(
    name for name, option in vocabulary.options().items() if option.takes in ("nothing", "files")
)


@dataclass(frozen=True)
class Invocation(invocation.Invocation):
    """It knows how the game reads its options."""

    @classmethod
    def of(cls, plain: invocation.Invocation) -> Self:
        """The same run."""
        return cls(plain.arguments, plain.stdin, plain.given, plain.origin)

    def amounts(self) -> dict[str, int]:
        return {"game": self.number("simulate"), "line": len(self.lines), "file": len(self.given)}

    @property
    def options(self) -> dict[str, str]:
        """By name, without the dashes. As in the game, the last of two counts."""
        return {name: value for name, value, _ in self._groups() if name}

    @property
    def files(self) -> list[str]:
        """The names that `--arena` or `--verify-save` is given."""
        takers = ("", "arena", "verify-save")
        return [value for name, value, _ in self._groups() if name in takers and value]

    def number(self, option: str, default: int = 0) -> int:
        text = self.options.get(option, "")
        return int(text) if text.isascii() and text.isdigit() else default

    def without(self, *options: str) -> Self:
        kept = (words for name, _, words in self._groups() if name not in options)
        return replace(self, arguments=tuple(word for words in kept for word in words))

    def with_option(self, option: str, value: object = None) -> Self:
        word = f"--{option}" if value is None else f"--{option}={value}"
        return replace(self, arguments=(*self.without(option).arguments, word))

    def _groups(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each option's name, value and words; a file's name has no option name."""
        words = list(self.arguments)
        while words:
            word = words.pop(0)
            name, equals, value = word[2:].partition("=")
            if not word.startswith("--"):
                yield "", word, [word]
            elif equals or name in _TAKES_NOTHING or not words or words[0].startswith("--"):
                yield name, value, [word]
            else:
                yield name, words[0], [word, words.pop(0)]
