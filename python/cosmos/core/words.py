"""White space, letter case and digits. `split`, `lower` and `int` alone accept too much."""

import re
from collections.abc import Iterator, Sequence

MAX_DIGITS = 10
MAX_TYPOS = 2

_SPACES = " \t\u00a0\u202f"
_WORD = re.compile(f"[^{_SPACES}]+")
_LOWER_CASE = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")


_WIDE_CAPITALS = (*range(0xC0, 0xD7), *range(0xD8, 0xDF), *range(0x410, 0x430))
_FOLDED = _LOWER_CASE | {capital: capital + 0x20 for capital in _WIDE_CAPITALS}


def fold_case(text: str) -> str:
    """With the Latin and the Cyrillic alphabet in lower case."""
    return text.translate(_FOLDED)


def is_numeral(word: str) -> bool:
    """Whether it is meant as a number, even a wrong one."""
    return word.startswith(tuple("-0123456789"))


def lower_case(text: str) -> str:
    return text.translate(_LOWER_CASE)


def split_words(line: str) -> list[str]:
    return _WORD.findall(lower_case(line))


def locate_words(line: str) -> Iterator[tuple[str, int]]:
    """Each word as it was written, with its column from 1."""
    return ((match[0], match.start() + 1) for match in _WORD.finditer(line))


def after_first_word(line: str) -> str:
    """The line as it was typed, from the start of its second word to the end of its last."""
    return _WORD.sub("", line, count=1).strip(_SPACES)


def is_comment(words: Sequence[str]) -> bool:
    return bool(words) and words[0].startswith("#")


def parse_number(word: str, lowest: int, highest: int) -> int | None:
    digits = word.removeprefix("-")
    if len(digits) > MAX_DIGITS or not (digits.isascii() and digits.isdigit()):
        return None
    number = int(word)
    is_minus_zero = number == 0 and digits != word
    return number if lowest <= number <= highest and not is_minus_zero else None


def _edit_distance(word: str, name: str) -> int:
    """Levenshtein's distance."""
    row = list(range(len(name) + 1))
    for typed in word:
        above, row = row, [row[0] + 1]
        for place, wanted in enumerate(name):
            row.append(min(above[place] + (typed != wanted), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def find_nearest(word: str, names: Sequence[str]) -> str | None:
    """The name with the fewest typos, or else the first that the word starts or that starts it."""
    typos = {
        name: _edit_distance(word, name) for name in names if len(word) <= len(name) + MAX_TYPOS
    }
    if close := [name for name, count in typos.items() if count <= MAX_TYPOS and count < len(name)]:
        return min(close, key=typos.__getitem__)
    return next((name for name in names if word.startswith(name) or name.startswith(word)), None)


def _count_typos(word: str, name: str) -> int:
    """Two swapped neighbours are one typo, and so is stopping short after three letters or more."""
    swaps = (name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1))
    if (len(word) >= 3 and name.startswith(word)) or (word != name and word in swaps):
        return 1
    return _edit_distance(word, name)


def find_close(word: str, names: Sequence[str]) -> str | None:
    """The name with the fewest typos, of which it may have one for every three of its letters."""
    typos = {name: _count_typos(word, name) for name in names if len(word) <= len(name) + MAX_TYPOS}
    close = [name for name, count in typos.items() if count <= min(MAX_TYPOS, len(name) // 3)]
    return min(close, key=typos.__getitem__, default=None)
