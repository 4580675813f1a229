"""Making an input smaller while it still shows a difference.

Each attempt starts a port, which may take a second, so the budget counts attempts: a budget of
time would not repeat.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from conform.fuzz.cuts import Cut, at_brackets, at_tokens
from conform.fuzz.tokens import NUMBER, tokens_of
from conform.invocation import Invocation
from conform.outcome import Outcome

T = TypeVar("T")
Input = TypeVar("Input", bound=Invocation)

BUDGET = 150
_MANY_TOKENS = 200


class Shrinker(Generic[Input]):
    """Holds the smallest input so far, `best`. `ask` runs the reference."""

    def __init__(
        self,
        start: Input,
        differs: Callable[[Input], bool],
        ask: Callable[[Input], Outcome],
        budget: int = BUDGET,
    ) -> None:
        self.best = start
        self.ask = ask
        self.budget = budget
        self._differs = differs
        self._refused: list[Input] = []

    def attempt(self, candidate: Input) -> bool:
        """Keep `candidate` if it still differs."""
        if candidate == self.best:
            return True
        if self.budget <= 0 or candidate in self._refused:
            return False
        self.budget -= 1
        if self._differs(candidate):
            self.best = candidate
            return True
        self._refused.append(candidate)
        return False

    def lower(self, lowest: int, highest: int, make: Callable[[int], Input]) -> int:
        """Bisect for the least number that still differs, given that `highest` does."""
        while lowest < highest:
            middle = (lowest + highest) // 2
            if self.attempt(make(middle)):
                highest = middle
            else:
                lowest = middle + 1
        return highest

    def drop(self, items: Sequence[T], make: Callable[[list[T]], Input]) -> None:
        """Delta debugging: take out ever smaller runs of the items."""
        kept, size = list(items), (len(items) + 1) // 2
        while size:
            for start in reversed(range(0, len(kept), size)):
                if self.budget <= 0:
                    return
                rest = kept[:start] + kept[start + size :]
                if self.attempt(make(rest)):
                    kept = rest
            size = 0 if size == 1 else (size + 1) // 2

    def cut_tail(self) -> None:
        """Drop as many lines from the end of standard input as will go."""
        whole, lines = self.best, self.best.lines
        self.lower(0, len(lines), lambda count: whole.with_lines(lines[:count]))

    def drop_lines(self) -> None:
        """Drop lines of standard input."""
        self.drop(self.best.lines, self.best.with_lines)

    def drop_files(self) -> None:
        """Drop given files, each with the argument that names it."""
        whole = self.best

        def among(names: list[str]) -> Input:
            gone = whole.given.keys() - names
            arguments = tuple(word for word in whole.arguments if word not in gone)
            return replace(whole, arguments=arguments, given={n: whole.given[n] for n in names})

        self.drop(sorted(whole.given), among)

    def lower_numbers(self, name: str = "") -> None:
        """In one of the input's `texts`; by default in standard input."""
        self._lower_numbers(lambda: self.best.texts.get(name, b""), partial(self._with_text, name))

    def finish(self) -> Input:
        """The cuts that suit any input, again and again until none helps."""
        before = None
        while before != self.best:
            before = self.best
            self.cut_tail()
            if len(self.best.given) > 1:
                self.drop_files()
            for name in self.best.texts:
                self._shrink_text(name)
        for name in self.best.texts:
            self.lower_numbers(name)
        self._lower_numbers(
            lambda: b"\0".join(map(os.fsencode, self.best.arguments)),
            lambda text: replace(self.best, arguments=tuple(os.fsdecode(text).split("\0"))),
        )
        return self.best

    def _shrink_text(self, name: str) -> None:
        """Coarse cuts come first, since each makes the finer ones cheaper."""
        before = None
        while before != self.best:
            before = self.best
            self._drop_pieces(name, self._text(name).splitlines(keepends=True))
            self._cut(name, at_brackets)
        if len(tokens := tokens_of(self._text(name))) > _MANY_TOKENS:
            self._drop_pieces(name, tokens)
        self._cut(name, at_tokens)

    def _drop_pieces(self, name: str, pieces: list[bytes]) -> None:
        self.drop(pieces, lambda kept: self._with_text(name, b"".join(kept)))

    def _cut(self, name: str, cut: Cut) -> None:
        place = 0
        while self.budget > 0 and (versions := cut(text := self._text(name), place)) is not None:
            shorter = (self._with_text(name, each) for each in versions if len(each) < len(text))
            if not any(map(self.attempt, shorter)):
                place += 1

    def _text(self, name: str) -> bytes:
        return self.best.texts.get(name, b"")

    def _with_text(self, name: str, text: bytes) -> Input:
        return self.best.with_text(name, text)

    def _lower_numbers(self, read: Callable[[], bytes], make: Callable[[bytes], Input]) -> None:
        # From the end, so that a shorter number does not move those still to do.
        for found in reversed(list(NUMBER.finditer(read()))):
            self._lower_number(read(), *found.span(), make)

    def _lower_number(
        self, text: bytes, start: int, end: int, make: Callable[[bytes], Input]
    ) -> None:
        def with_number(number: int) -> Input:
            return make(b"%s%d%s" % (text[:start], number, text[end:]))

        if not self.attempt(with_number(0)):
            self.lower(1, int(text[start:end]), with_number)
