"""A kind of input, and what it is made from: seeded choices, and answers from the reference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from conform.duel import started
from conform.fuzz.shrink import Shrinker
from conform.invocation import Invocation
from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite

SEED_LIMIT = 1 << 32


class ReferenceFaultError(Exception):
    """The reference did not end well on this input, which is a finding in itself."""

    def __init__(self, invocation: Invocation, outcome: Outcome) -> None:
        super().__init__(invocation.arguments)
        self.invocation = invocation
        self.outcome = outcome


@dataclass(frozen=True)
class Source:
    """All that one round of one kind may draw on, so that its seed repeats it."""

    suite: Suite
    reference: Port
    random: Random
    round: int
    seed: int = 0

    def ask(self, invocation: Invocation) -> Outcome:
        """What the reference makes of an input."""
        outcome = started(self.reference, invocation.run(self.suite, self.reference))
        if outcome.fault:
            raise ReferenceFaultError(invocation, outcome)
        return outcome

    def chance(self, percent: int) -> bool:
        """True that often."""
        return self.random.randrange(100) < percent


@dataclass(frozen=True)
class Kind:
    """A way to make input. docs/extensions.md describes the fields."""

    name: str
    generate: Callable[[Source], Iterable[Invocation]]
    stage: str = ""
    shrink: Callable[[Shrinker[Any]], object] = Shrinker.finish
    attempts: int = 1000
    applies: Callable[[Port, Any], bool] = lambda _port, _invocation: True
    give_up: float | None = None
    suits: Callable[[Port], bool] = lambda _port: True
