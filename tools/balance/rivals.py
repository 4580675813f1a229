"""The further figures of an edition with skilled rivals: bots, other sizes and the AI's cost."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from conform.options import processor_count
from tools.balance import report
from tools.balance.estimates import Estimate, Share, spread
from tools.balance.report import Target
from tools.balance.sample import Sample, simulate
from tools.bench.measure import instructions, turns_played
from tools.sparring.match import wins
from tools.sparring.plans import ALL_ROUNDER, ONE_TRACK, Plan

_ONE_TRACK_TARGETS = {"normal": Target(most=45), "hard": Target(most=25)}
_ALL_ROUNDER_TARGETS = {"easy": Target(least=75), "normal": Target(35, 60), "hard": Target(10, 35)}
_BOUTS: dict[str, tuple[Plan, str, Target]] = {
    f"Wins of the {name} on {level}, %": (plan, level, target)
    for name, plan, targets in [
        *((name, plan, _ONE_TRACK_TARGETS) for name, plan in ONE_TRACK.items()),
        ("all-rounder", ALL_ROUNDER, _ALL_ROUNDER_TARGETS),
    ]
    for level, target in targets.items()
}

# A larger galaxy costs more, so it gets the games of the default sizes divided by this.
_SIZES = {
    "2 empires": ("--empires=2", 10),
    "60 systems": ("--systems=60", 25),
    "150 systems": ("--systems=150", 40),
}
_ENDINGS = ("conquest", "science", "economy")
_COST = "C, instructions a turn"
_GROWTH = "The same at 150 systems, times that at 15"

# A test holds docs/balance.md to these.
TARGETS = {
    **report.TARGETS,
    "Spread of personalities, points": Target(most=2),
    "Spread of 3 seats, points": Target(most=2),
    "Spread of 4 seats, points": Target(most=2),
    "Average last turn": Target(45, 70),
    **{f"Spread of personalities at {size}, points": Target(most=10) for size in _SIZES},
    **{f"{kind.capitalize()} endings at 60 systems, %": Target(least=10) for kind in _ENDINGS},
    **{name: target for name, (_, _, target) in _BOUTS.items()},
    _COST: Target(most=20_000),
    _GROWTH: Target(most=10),
}


@dataclass(frozen=True)
class Trial:
    program: str
    edition: int
    seed: int

    def flags(self, game: int = 0) -> list[str]:
        return [f"--edition={self.edition}", f"--seed={(self.seed + game) % 2**32}"]


def other_sizes(trial: Trial, games: int) -> dict[str, Estimate]:
    def play(flag: str, divisor: int) -> Sample:
        flags = [*trial.flags(), flag, f"--jobs={processor_count()}"]
        return simulate(trial.program, max(3, games // divisor), flags)

    samples = {size: play(flag, divisor) for size, (flag, divisor) in _SIZES.items()}
    return {
        f"Spread of personalities at {size}, points": spread(list(sample.personalities().values()))
        for size, sample in samples.items()
    } | {
        f"{kind.capitalize()} endings at 60 systems, %": samples["60 systems"]
        .ending(kind)
        .percent()
        for kind in _ENDINGS
    }


def sparring(trial: Trial, games: int, announce: Callable[[str], None]) -> dict[str, Estimate]:
    figures = {}
    with ProcessPoolExecutor(processor_count()) as pool:
        for name, (plan, level, _) in _BOUTS.items():
            announce(name)
            setups = [[*trial.flags(game), f"--difficulty={level}"] for game in range(games)]
            won = sum(pool.map(partial(wins, trial.program, plan), setups, chunksize=5))
            figures[name] = Share(won / games, games).percent()
    return figures


def cost(trial: Trial) -> dict[str, Estimate]:
    """These are counts and not samples, so their intervals have no width."""

    def per_turn(games: int, *flags: str) -> float:
        command = [trial.program, f"--simulate={games}", *trial.flags(), *flags]
        return instructions(command) / turns_played(command)

    counts = {
        _COST: per_turn(200),
        _GROWTH: per_turn(20, "--systems=150") / per_turn(200, "--systems=15"),
    }
    return {name: Estimate(count, count, count) for name, count in counts.items()}
