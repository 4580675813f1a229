"""Which lines of two texts correspond, in time proportional to their length.

`difflib` alone is quadratic, so it gets only short pieces. They are cut at the lines that occur
once in each text, as in patience diff.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher

_PIECE = 64


class Alignment(SequenceMatcher[bytes]):
    """A `SequenceMatcher` for long lists of lines."""

    def __init__(self, old: Sequence[bytes], new: Sequence[bytes]) -> None:
        super().__init__(None, (), ())
        self._blocks: list[Match] = []
        for old_at, new_at in _matched_lines(old, new):
            last = self._blocks[-1] if self._blocks else None
            if last and (last.a + last.size, last.b + last.size) == (old_at, new_at):
                self._blocks[-1] = Match(last.a, last.b, last.size + 1)
            else:
                self._blocks.append(Match(old_at, new_at, 1))
        self._blocks.append(Match(len(old), len(new), 0))

    def get_matching_blocks(self) -> list[Match]:
        return self._blocks


def _matched_lines(old: Sequence[bytes], new: Sequence[bytes]) -> Iterator[tuple[int, int]]:
    old_at = new_at = 0
    for old_end, new_end in [*_anchors(old, new), (len(old), len(new))]:
        for left, right in _match_in_pieces(old[old_at:old_end], new[new_at:new_end]):
            yield old_at + left, new_at + right
        if old_end < len(old):
            yield old_end, new_end
        old_at, new_at = old_end + 1, new_end + 1


def _anchors(old: Sequence[bytes], new: Sequence[bytes]) -> list[tuple[int, int]]:
    """The longest chain of unique lines that have the same order in both texts."""
    in_old, in_new = Counter(old), Counter(new)
    places = {line: at for at, line in enumerate(old) if in_old[line] == in_new[line] == 1}
    partners = {places[line]: at for at, line in enumerate(new) if line in places}
    ends: list[int] = []
    before: dict[int, int] = {}
    for place in partners:
        length = bisect(ends, place)
        before[place] = ends[length - 1] if length else -1
        ends[length : length + 1] = [place]
    chain = []
    place = ends[-1] if ends else -1
    while place >= 0:
        chain.append((place, partners[place]))
        place = before[place]
    return chain[::-1]


def _match_in_pieces(old: Sequence[bytes], new: Sequence[bytes]) -> Iterator[tuple[int, int]]:
    left = right = 0
    while left < len(old) and right < len(new):
        if old[left] == new[right]:
            yield left, right
            left, right = left + 1, right + 1
            continue
        ours, theirs = old[left : left + _PIECE], new[right : right + _PIECE]
        blocks = []
        if not set(ours).isdisjoint(theirs):
            blocks = SequenceMatcher(None, ours, theirs).get_matching_blocks()[:-1]
        for block in blocks:
            yield from ((left + block.a + at, right + block.b + at) for at in range(block.size))
        last = blocks[-1] if blocks else Match(len(ours), len(theirs), 0)
        left, right = left + last.a + last.size, right + last.b + last.size
