"""The figures of a sample as tables, and their verdicts against the targets."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf

from tools.balance.estimates import Estimate, Share, mean, percentile, spread
from tools.balance.sample import Sample
from tools.markdown import table


class Verdict(StrEnum):
    MET = "met"
    MISSED = "MISSED"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Target:
    least: float = -inf
    most: float = inf

    def __str__(self) -> str:
        if self.least == -inf:
            return f"at most {self.most:g}"
        return (
            f"at least {self.least:g}" if self.most == inf else f"{self.least:g} to {self.most:g}"
        )

    def judge(self, estimate: Estimate | None) -> Verdict:
        """Only an interval wholly on one side decides."""
        if estimate is None:
            return Verdict.UNCLEAR
        if estimate.high < self.least or estimate.low > self.most:
            return Verdict.MISSED
        inside = self.least <= estimate.low and estimate.high <= self.most
        return Verdict.MET if inside else Verdict.UNCLEAR


# Those of an edition without skilled rivals. A test holds docs/balance.md to these.
TARGETS = {
    "Spread of personalities, points": Target(most=3),
    "Spread of 3 seats, points": Target(most=4),
    "Spread of 4 seats, points": Target(most=4),
    "Conquest endings, %": Target(20, 45),
    "Science endings, %": Target(20, 45),
    "Economy endings, %": Target(20, 45),
    "Points endings, %": Target(most=2),
    "Average last turn": Target(45, 65),
    "Losses of an idle player, %": Target(least=95),
}
_ENDING = " endings, %"


def measures(sample: Sample, idle: Share) -> dict[str, Estimate]:
    targeted = [name.removesuffix(_ENDING).lower() for name in TARGETS if name.endswith(_ENDING)]
    return {
        "Spread of personalities, points": spread(list(sample.personalities().values())),
        **{f"Spread of {n} seats, points": spread(sample.seats(n)) for n in sorted(sample.winners)},
        **{
            kind.capitalize() + _ENDING: sample.ending(kind).percent()
            for kind in (*targeted, *sample.lengths)
        },
        "Average last turn": mean(sample.all_lengths()),
        "Losses of an idle player, %": idle.percent(),
    }


def verdicts(
    figures: dict[str, Estimate], targets: dict[str, Target] = TARGETS
) -> dict[str, Verdict]:
    return {name: target.judge(figures.get(name)) for name, target in targets.items()}


def shares_table(sample: Sample) -> str:
    shares = dict(sample.personalities())
    for empires in sorted(sample.winners):
        for seat, share in enumerate(sample.seats(empires)):
            shares[f"seat {seat} of {empires}"] = share
    rows = [[name, *_cells(share.percent())] for name, share in shares.items()]
    return table(["Winner", "Share, %", "95% interval"], rows)


def lengths_table(sample: Sample) -> str:
    groups = {**dict(sorted(sample.lengths.items())), "all": sample.all_lengths()}
    rows = [
        [kind, f"{turns.total():,}", *(str(percentile(turns, p)) for p in (0, 10, 50, 90, 100))]
        for kind, turns in groups.items()
    ]
    return table(["Ending", "Games", "Shortest", "10%", "Median", "90%", "Longest"], rows)


def targets_table(
    figures: dict[str, Estimate], judged: dict[str, Verdict], targets: dict[str, Target] = TARGETS
) -> str:
    rows = [
        [
            name,
            *(_cells(figures[name]) if name in figures else ["no games", ""]),
            *([str(targets[name]), judged[name]] if name in judged else ["", ""]),
        ]
        for name in {**dict.fromkeys(judged), **figures}
    ]
    return table(["Measure", "Figure", "95% interval", "Target", "Verdict"], rows)


def conclusion(judged: dict[str, Verdict]) -> str:
    if not judged:
        return "No verdict: the targets are for the default sizes."
    if missed := [name for name, verdict in judged.items() if verdict is Verdict.MISSED]:
        return f"Not fair. Missed: {'; '.join(missed)}."
    if unclear := [name for name, verdict in judged.items() if verdict is Verdict.UNCLEAR]:
        return f"Too close to call with this many games: {'; '.join(unclear)}."
    return "Fair: every target is met."


def _cells(estimate: Estimate) -> list[str]:
    return [f"{estimate.value:.1f}", f"{estimate.low:.1f} to {estimate.high:.1f}"]
