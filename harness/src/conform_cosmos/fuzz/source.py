"""What the game's kinds of input are made from, beyond what any suite's are."""

from dataclasses import dataclass

from conform.fuzz import source
from conform.fuzz.source import ReferenceFaultError
from conform_cosmos.invocation import FOG_MODES, LANGUAGES, SEED_LIMIT

__all__ = ["ReferenceFaultError", "Source"]

_EDGE_SEEDS = (0, 1, 2**31 - 1, 2**31, SEED_LIMIT - 2, SEED_LIMIT - 1)


@dataclass(frozen=True)
class Source(source.Source):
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
