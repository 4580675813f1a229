"""White space, letter case and digits. `split`, `lower` and `int` alone accept too much."""

from collections.abc import Sequence

MAX_LINE_BYTES = 4096
MAX_DIGITS = 10
MAX_TYPOS = 2

_FOLDING = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ\t\u00a0\u202f",
    "abcdefghijklmnopqrstuvwxyz   ",
)


def split_words(line: str) -> list[str]:
    return [word for word in line.translate(_FOLDING).split(" ") if word]


def is_comment(words: Sequence[str]) -> bool:
    return bool(words) and words[0].startswith("#")


def parse_number(word: str, lowest: int, highest: int) -> int | None:
    digits = word.removeprefix("-")
    if len(digits) > MAX_DIGITS or not (digits.isascii() and digits.isdigit()):
        return None
    number = int(word)
    is_minus_zero = number == 0 and digits != word
    return number if lowest <= number <= highest and not is_minus_zero else None


def find_by_prefix(word: str, names: Sequence[str]) -> str | None:
    """The only name that starts with the word."""
    matches = [name for name in names if name.startswith(word)]
    return matches[0] if len(matches) == 1 else None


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
