"""What a kind of input is made from: seeded choices, and answers from the reference."""

from dataclasses import dataclass
from random import Random

from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.duel import started
from conform_cosmos.invocation import FOG_MODES, LANGUAGES, SEED_LIMIT, Invocation

_EDGE_SEEDS = (0, 1, 2**31 - 1, 2**31, SEED_LIMIT - 2, SEED_LIMIT - 1)


class ReferenceFaultError(Exception):
    """The reference did not end well on this input, which is a finding in itself."""

    def __init__(self, invocation: Invocation, outcome: Outcome) -> None:
        super().__init__(invocation.arguments)
        self.invocation = invocation
        self.outcome = outcome


@dataclass(frozen=True)
class Source:
    suite: Suite
    reference: Port
    random: Random
    round: int

    def ask(self, invocation: Invocation) -> Outcome:
        outcome = started(self.reference, invocation.run(self.suite, self.reference))
        if outcome.fault:
            raise ReferenceFaultError(invocation, outcome)
        return outcome

    def chance(self, percent: int) -> bool:
        return self.random.randrange(100) < percent

    @property
    def language(self) -> str:
        """Taken in turn, so that four rounds have all languages and sixteen all pairs with fog."""
        return LANGUAGES[self.round % len(LANGUAGES)]

    @property
    def fog(self) -> str:
        return FOG_MODES[(self.round + self.round // len(LANGUAGES)) % len(FOG_MODES)]

    def galaxy(self) -> tuple[str, ...]:
        """A seed and sizes. Large galaxies are rare, because they cost slow ports much."""
        random = self.random
        seed = random.choice(_EDGE_SEEDS) if self.chance(8) else random.randrange(SEED_LIMIT)
        spans = [None, (8, 8), (9, 24), (25, 70), (71, 199), (200, 200)]
        (span,) = random.choices(spans, [35, 15, 38, 9, 2, 1])
        systems = [f"--systems={random.randint(*span)}"] if span else []
        empires = [f"--empires={random.randint(2, 4)}"] if self.chance(60) else []
        return (f"--seed={seed}", *systems, *empires)
