"""Naming the usual causes of a difference in text.

A cause is named only if it accounts for the whole of the first differing line. Nothing here
takes part in a verdict: the comparison itself is always of the bytes.
"""

import codecs
import re
import unicodedata
from collections.abc import Callable
from itertools import combinations

from conform.diff import common_length
from conform.visible import decode

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LEGACY_CHARSETS = ("ascii", "iso-8859-1", "cp1252", "cp1251", "iso-8859-5", "cp437", "cp850")
_DIRECTION_MARKS = "[\u061c\u200e\u200f]?"
_LONGEST_LINE = 1 << 16


def name_causes(expected: bytes, actual: bytes) -> list[str]:
    if expected == actual:
        return []
    for mark, charset in _MARKS:
        if actual.startswith(mark) and not expected.startswith(mark):
            cause = "byte order mark: the output starts with one"
            if charset != "utf-8":
                return [cause, f"encoding: the output is {charset.upper()}, not UTF-8"]
            return [cause, *name_causes(expected, actual.removeprefix(mark))]
    if expected.startswith(actual):
        return [_cut_short(expected, actual)]
    for charset in ("utf-16-le", "utf-16-be"):
        if actual[:16] == decode(expected[:64]).encode(charset, "replace")[:16] != b"":
            return [f"encoding: the output is {charset.upper()}, not UTF-8"]
    start = expected.rfind(b"\n", 0, common_length(expected, actual)) + 1
    return _line_causes(_line_at(expected, start), _line_at(actual, start))


def _cut_short(expected: bytes, actual: bytes) -> str:
    if not actual:
        return "output cut short: nothing was written; did the program stop early, or not flush?"
    if expected == actual + b"\n":
        return "line ends: the last line lacks its \\n"
    return (
        f"output cut short: it is right for {len(actual)} of {len(expected)} bytes, then stops; "
        "did the program stop early, or not flush?"
    )


def _line_at(data: bytes, start: int) -> str:
    line, end, _ = data[start : start + _LONGEST_LINE].partition(b"\n")
    return decode(line + end)


def _line_causes(expected: str, actual: str) -> list[str]:
    """The fewest known faults that turn the expected line into the actual one."""
    for count in range(len(_REPAIRS) + 1):
        for repairs in combinations(_REPAIRS, count):
            repaired = actual
            for _, repair in repairs:
                repaired = repair(repaired)
            causes = [cause for cause, _ in repairs]
            if repaired == expected:
                return causes
            if last := _encoding(expected, repaired) or _padding(expected, repaired):
                return [*causes, last]
    return []


def _encoding(expected: str, actual: str) -> str | None:
    if expected.isascii():
        return None
    wanted, got = (text.encode("utf-8", "surrogateescape") for text in (expected, actual))
    for charset in _LEGACY_CHARSETS:
        if expected.encode(charset, "replace") == got:
            if charset == "ascii":
                return "encoding: characters outside ASCII became `?`; write UTF-8 in any locale"
            return f"encoding: the output is {charset.upper()}, not UTF-8"
        if wanted.decode(charset, "replace") == actual:
            return f"encoding: UTF-8 was read as {charset.upper()} and then written again"
    return None


def _padding(expected: str, actual: str) -> str | None:
    """Padding by bytes loses one space for each continuation byte, and changes nothing else."""
    if expected.isascii() or expected.replace(" ", "") != actual.replace(" ", ""):
        return None
    continuation_bytes = len(expected.encode("utf-8", "surrogateescape")) - len(expected)
    if 0 < len(expected) - len(actual) <= continuation_bytes:
        return "padding by bytes: a column with non-ASCII text is too narrow; count characters"
    return None


def _plain_line_end(line: str) -> str:
    head, carriage_return, _ = line.partition("\r")
    return head + "\n" if carriage_return else line


def _plain_digits(line: str) -> str:
    return re.sub(r"\d", lambda found: str(unicodedata.digit(found[0])), line)


def _plain_minus(line: str) -> str:
    return re.sub(f"{_DIRECTION_MARKS}[-\u2212]", "-", line)


def _plain_separators(line: str) -> str:
    return re.sub("(?<=[0-9])[,\u066b](?=[0-9])", ".", line)


_REPAIRS: tuple[tuple[str, Callable[[str], str]], ...] = (
    ("line ends: lines end in \\r\\n or \\r, not \\n", _plain_line_end),
    ("locale digits: numbers are not in ASCII digits; format them without a locale", _plain_digits),
    ("locale minus: the minus sign is not ASCII `-`; format without a locale", _plain_minus),
    ("locale decimal mark: it is not `.`; format numbers without a locale", _plain_separators),
)
