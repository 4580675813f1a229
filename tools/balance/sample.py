"""Playing the games, and counting how they ended."""

import csv
import json
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tools.balance.estimates import Share, share_of_seats


class PlayError(Exception):
    """The game did not give the games asked for."""


@dataclass
class Sample:
    """Counts only, so that a million games take no more room than a thousand."""

    # Games by personality, then by (its wins, its seats).
    results: defaultdict[str, Counter[tuple[int, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    # Games by number of empires, then by winning seat.
    winners: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    # Games by ending, then by last turn.
    lengths: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def games(self) -> int:
        return self.all_lengths().total()

    def all_lengths(self) -> Counter[int]:
        return sum(self.lengths.values(), Counter())

    def personalities(self) -> dict[str, Share]:
        return {name: share_of_seats(games) for name, games in self.results.items()}

    def seats(self, empires: int) -> list[Share]:
        wins = self.winners[empires]
        return [Share(wins[seat] / wins.total(), wins.total()) for seat in range(empires)]

    def ending(self, kind: str) -> Share:
        return Share(self.lengths.get(kind, Counter()).total() / self.games, self.games)


def read_sample(lines: Iterable[str]) -> Sample:
    sample = Sample()
    for row in csv.DictReader(lines):
        seats, winner = row["seats"].split("+"), int(row["winner"])
        for name in dict.fromkeys(seats):
            sample.results[name][int(seats[winner] == name), seats.count(name)] += 1
        sample.winners[len(seats)][winner] += 1
        sample.lengths[row["kind"]][int(row["turn"])] += 1
    return sample


def simulate(program: str, games: int, flags: Sequence[str]) -> Sample:
    command = [program, f"--simulate={games}", "--format=csv", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        try:
            sample = read_sample(process.stdout)
        except (KeyError, ValueError, TypeError, AttributeError, IndexError):
            process.kill()
            raise PlayError(f"{program} printed a row that is not a game's") from None
    if process.returncode != 0 or sample.games != games:
        raise PlayError(
            f"{program} gave {sample.games} of {games} games and exit status {process.returncode}"
        )
    return sample


def idle_losses(program: str, seeds: Sequence[int], turn_limit: int, flags: Sequence[str]) -> Share:
    """How often a player who only ends turns loses."""
    lost = 0
    for seed in seeds:
        done = subprocess.run(
            [program, f"--seed={seed}", "--memory-saves", *flags],
            input=b"end\n" * turn_limit + b"dump\n",
            stdout=subprocess.PIPE,
            check=False,
        )
        try:
            lost += json.loads(done.stdout.splitlines()[-1])["victory"]["winner"] != "a"
        except (ValueError, LookupError, TypeError):
            raise PlayError(f"the idle player's game of seed {seed} did not end") from None
    return Share(lost / len(seeds), len(seeds))
