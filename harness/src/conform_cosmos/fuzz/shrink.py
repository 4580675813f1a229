"""Making an input smaller while it still shows a difference.

Each attempt starts a port, which may take a second, so the budget counts attempts: a budget of
time would not repeat.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from conform.outcome import Outcome
from conform_cosmos.invocation import Invocation

T = TypeVar("T")

BUDGET = 150
_OPTIONAL = (
    "lang",
    "fog",
    "color",
    "plain",
    "record",
    "memory-saves",
    "jobs",
    "systems",
    "empires",
)
_NUMBER = re.compile(rb"(?<!\S)[0-9]{1,9}(?!\S)")
_FEW_LINES = 6


class Shrinker:
    def __init__(
        self,
        start: Invocation,
        differs: Callable[[Invocation], bool],
        ask: Callable[[Invocation], Outcome],
        budget: int = BUDGET,
    ) -> None:
        self.best = start
        self.ask = ask
        self.budget = budget
        self._differs = differs
        self._refused: list[Invocation] = []

    def attempt(self, candidate: Invocation) -> bool:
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

    def lower(self, lowest: int, highest: int, make: Callable[[int], Invocation]) -> int:
        """Bisect for the least number that still differs, given that `highest` does."""
        while lowest < highest:
            middle = (lowest + highest) // 2
            if self.attempt(make(middle)):
                highest = middle
            else:
                lowest = middle + 1
        return highest

    def drop(self, items: Sequence[T], make: Callable[[list[T]], Invocation]) -> None:
        """Delta debugging: take out ever smaller runs of the items."""
        kept, size = list(items), (len(items) + 1) // 2
        while size:
            for start in reversed(range(0, len(kept), size)):
                rest = kept[:start] + kept[start + size :]
                if self.attempt(make(rest)):
                    kept = rest
            size = 0 if size == 1 else (size + 1) // 2

    def cut_tail(self) -> None:
        whole, lines = self.best, self.best.lines
        self.lower(0, len(lines), lambda count: whole.with_lines(lines[:count]))

    def drop_lines(self) -> None:
        self.drop(self.best.lines, self.best.with_lines)

    def drop_files(self) -> None:
        whole = self.best

        def among(names: list[str]) -> Invocation:
            gone = whole.given.keys() - names
            arguments = tuple(word for word in whole.arguments if word not in gone)
            return replace(whole, arguments=arguments, given={n: whole.given[n] for n in names})

        self.drop(sorted(whole.given), among)

    def drop_options(self) -> None:
        for name in _OPTIONAL:
            self.attempt(self.best.without(name))

    def lower_numbers(self) -> None:
        # From the end, so that a shorter number does not move those still to do.
        for found in reversed(list(_NUMBER.finditer(self.best.stdin))):
            self._lower_number(*found.span())

    def _lower_number(self, start: int, end: int) -> None:
        whole = self.best

        def with_number(number: int) -> Invocation:
            return replace(
                whole, stdin=b"%s%d%s" % (whole.stdin[:start], number, whole.stdin[end:])
            )

        if not self.attempt(with_number(0)):
            self.lower(1, int(whole.stdin[start:end]), with_number)

    def finish(self) -> Invocation:
        """The cuts that suit any input."""
        self.cut_tail()
        self.drop_lines()
        self.drop_files()
        self.drop_options()
        if len(self.best.lines) <= _FEW_LINES:
            self.lower_numbers()
        return self.best
