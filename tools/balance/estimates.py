"""Estimates with 95% confidence intervals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist

RISK = 0.05


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Share:
    """A proportion, and the number of independent trials that it is worth."""

    fraction: float
    trials: float

    def percent(self, risk: float = RISK) -> Estimate:
        """Wilson's interval, which stays sound at 0 and 100%."""
        z, p, n = _z(risk), self.fraction, self.trials
        centre = (p + z * z / (2 * n)) / (1 + z * z / n)
        reach = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return Estimate(100 * p, 100 * max(0, centre - reach), 100 * min(1, centre + reach))


def share_of_seats(games: Counter[tuple[int, int]]) -> Share:
    """From the count of games by (wins, seats). A game's seats share one win, so games are the
    independent trials and seats are not."""
    seats = sum(held * count for (_, held), count in games.items())
    fraction = sum(won * count for (won, _), count in games.items()) / seats
    squares = sum((won - fraction * held) ** 2 * count for (won, held), count in games.items())
    if squares == 0:
        return Share(fraction, games.total())
    return Share(fraction, fraction * (1 - fraction) * seats**2 / squares)


def spread(shares: Sequence[Share]) -> Estimate:
    """The greatest less the least, in points. The shares divide the risk among them, so that
    their intervals hold all at once."""
    each = [share.percent(RISK / len(shares)) for share in shares]
    return Estimate(
        max(one.value for one in each) - min(one.value for one in each),
        max(0, max(one.low for one in each) - min(one.high for one in each)),
        max(one.high for one in each) - min(one.low for one in each),
    )


def mean(counts: Counter[int]) -> Estimate:
    total = counts.total()
    average = sum(value * count for value, count in counts.items()) / total
    squares = sum((value - average) ** 2 * count for value, count in counts.items())
    reach = _z(RISK) * sqrt(squares / (total - 1) / total) if total > 1 else inf
    return Estimate(average, average - reach, average + reach)


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least `percent` of the sample does not exceed."""
    seen = 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= percent * counts.total():
            return value
    raise ValueError("the sample is empty")


def _z(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)
