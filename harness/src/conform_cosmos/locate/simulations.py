"""Cutting a simulation down to the game that matters."""

from dataclasses import dataclass

from conform.errors import ConformError
from conform.outcome import Outcome
from conform_cosmos.duel import Duel
from conform_cosmos.invocation import DEFAULT_SEED, SEED_LIMIT, Invocation
from conform_cosmos.locate.probes import first_unequal

# Seats take their personalities from the game's number, so a game repeats only at the same
# place in a cycle of this many.
CYCLE = 3


@dataclass(frozen=True)
class Games:
    """Games `first` to `end - 1` of a simulation; `first` starts a cycle."""

    whole: Invocation
    first: int
    end: int

    @classmethod
    def up_to(cls, whole: Invocation, game: int) -> "Games":
        return cls(whole, game - game % CYCLE, game + 1)

    @property
    def seed(self) -> int:
        return (self.whole.number("seed", DEFAULT_SEED) + self.first) % SEED_LIMIT

    @property
    def invocation(self) -> Invocation:
        seeded = self.whole.with_option("seed", self.seed)
        return seeded.with_option("simulate", self.end - self.first)


def first_differing_game(duel: Duel, whole: Invocation) -> int | None:
    """By the games' rows, which end in the final state's checksum and cost no trace.

    `None` means that every game's row was seen, and agrees.
    """
    whole = whole.without("trace", "trace-state").with_option("format", "csv")
    games = Games(whole, 0, whole.number("simulate"))
    expected, actual = duel.compared(games.invocation)
    ours, theirs = (_final_states(outcome) for outcome in (expected, actual))
    if len(ours) != games.end:
        told = f"{duel.reference.name} printed {len(ours)} rows for {games.end} games"
        raise ConformError(f"cannot compare: {told}")
    if _died(expected, actual):
        return _first_fatal_game(duel, games)
    row = first_unequal(ours, theirs)
    return row if row is None else min(row, games.end - 1)


def _final_states(outcome: Outcome) -> list[str]:
    rows = outcome.stdout.splitlines()[1:]
    return [row.rpartition(b",")[2].decode(errors="replace") for row in rows]


def _died(expected: Outcome, actual: Outcome) -> bool:
    return actual.fault is not None or actual.status != expected.status


def _first_fatal_game(duel: Duel, games: Games) -> int:
    """Rows are printed in batches, so a port that dies leaves none: bisect."""
    good, bad = 0, games.end
    while bad - good > 1:
        middle = (good + bad) // 2
        if _died(*duel.compared(Games(games.whole, good - good % CYCLE, middle).invocation)):
            bad = middle
        else:
            good = middle
    return good
