"""Differences as hunks of printable lines, in GNU diff's unified format or side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from conform.alignment import Alignment
from conform.visible import decode, name_character, visible

_CONTEXT = 3
_FIRST_LINES = 8
_SEARCH_LINES = 400
_WIDTH = 160
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_NO_NEWLINE = "\\ No newline at end of file"


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    terminated: bool


@dataclass(frozen=True)
class Block:
    """A run of lines that are the same on both sides, or of lines that are not."""

    same: bool
    expected: list[Line]
    actual: list[Line]


@dataclass(frozen=True)
class Hunk:
    expected_offset: int
    actual_offset: int
    blocks: list[Block]

    def unified(self) -> Iterator[str]:
        old = _span(self.expected_offset, sum(len(block.expected) for block in self.blocks))
        new = _span(self.actual_offset, sum(len(block.actual) for block in self.blocks))
        yield f"@@ -{old} +{new} @@"
        for block in self.blocks:
            yield from _marked(" " if block.same else "-", block.expected)
            if not block.same:
                yield from _marked("+", block.actual)

    def rows(self) -> Iterator[tuple[bool, Line | None, Line | None]]:
        for block in self.blocks:
            for left, right in zip_longest(block.expected, block.actual):
                yield block.same, left, right


def first_hunk(expected: bytes, actual: bytes) -> Hunk:
    """The first differing lines. It reads only a window, so a huge output costs little."""
    start = expected.rfind(b"\n", 0, common_length(expected, actual)) + 1
    for _ in range(_CONTEXT):
        start = expected.rfind(b"\n", 0, max(start - 1, 0)) + 1
    skipped = expected.count(b"\n", 0, start)
    old, new = _window(expected, start), _window(actual, start)
    lead = common_length(old, new)
    # Matching starts at the first difference, so that repeated lines cannot move it.
    matcher = SequenceMatcher(None, old[lead:], new[lead:], autojunk=False)
    blocks = [_block(old[:lead], new[:lead], skipped, skipped)]
    room = _FIRST_LINES
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        length = max(old_end - old_start, new_end - new_start)
        last = length > 2 * _CONTEXT if tag == "equal" else length >= room
        keep = (_CONTEXT if tag == "equal" else room) if last else length
        left, right = old[lead:][old_start:old_end], new[lead:][new_start:new_end]
        offset = skipped + lead
        blocks.append(_block(left[:keep], right[:keep], offset + old_start, offset + new_start))
        room -= 0 if tag == "equal" else length
        if last:
            break
    return Hunk(skipped, skipped, blocks)


def all_hunks(expected: bytes, actual: bytes) -> Iterator[Hunk]:
    old, new = _LINE.findall(expected), _LINE.findall(actual)
    for group in Alignment(old, new).get_grouped_opcodes(_CONTEXT):
        blocks = [_block(old[a:b], new[c:d], a, c, clip=False) for _, a, b, c, d in group]
        yield Hunk(group[0][1], group[0][3], blocks)


def first_difference(expected: bytes, actual: bytes) -> str:
    """Where the texts part, naming the characters, since two may look alike."""
    start = expected.rfind(b"\n", 0, common_length(expected, actual)) + 1
    old, new = (decode(b"".join(_window(data, start)[:1])) for data in (expected, actual))
    at = common_length(old, new)
    line = expected.count(b"\n", 0, start) + 1
    wanted, got = name_character(old[at : at + 1]), name_character(new[at : at + 1])
    return f"line {line}, column {at + 1}: expected {wanted}, got {got}"


def common_length(first: Sequence[object], second: Sequence[object]) -> int:
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        if first[low:middle] == second[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def _window(data: bytes, start: int) -> list[bytes]:
    lines = zip(range(_SEARCH_LINES), _LINE.finditer(data, start), strict=False)
    return [found[0] for _, found in lines]


def _block(
    old: Sequence[bytes], new: Sequence[bytes], old_at: int, new_at: int, *, clip: bool = True
) -> Block:
    def lines(side: Sequence[bytes], other: Sequence[bytes], offset: int) -> list[Line]:
        shown = []
        for index, line in enumerate(side):
            text = decode(line.removesuffix(b"\n"))
            if clip and len(text) > _WIDTH:
                text = _clipped(text, decode(other[index]) if old != new and other[index:] else "")
            shown.append(Line(offset + index + 1, visible(text), line.endswith(b"\n")))
        return shown

    return Block(old == new, lines(old, new, old_at), lines(new, old, new_at))


def _clipped(text: str, other: str) -> str:
    """The part of a long line around its first difference from `other`."""
    start = max(common_length(text, other) - _WIDTH // 2, 0)
    end = start + _WIDTH
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")


def _marked(mark: str, lines: list[Line]) -> Iterator[str]:
    for line in lines:
        yield mark + line.text
        if not line.terminated:
            yield _NO_NEWLINE


def _span(offset: int, count: int) -> str:
    if count == 1:
        return str(offset + 1)
    return f"{offset + 1 if count else offset},{count}"
