"""The cuts that suit any input of the game, where a run may cost a second."""

from conform.fuzz import shrink
from conform.fuzz.shrink import BUDGET
from conform_cosmos.invocation import Invocation

__all__ = ["BUDGET", "Shrinker"]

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
_FEW_LINES = 6


class Shrinker(shrink.Shrinker[Invocation]):
    def drop_options(self) -> None:
        """Drop those without which a game still plays."""
        for name in _OPTIONAL:
            self.attempt(self.best.without(name))

    def finish(self) -> Invocation:
        self.cut_tail()
        self.drop_lines()
        self.drop_files()
        self.drop_options()
        if len(self.best.lines) <= _FEW_LINES:
            self.lower_numbers()
        return self.best
