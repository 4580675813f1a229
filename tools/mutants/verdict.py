"""The figures of a sample, and what in it is still unexplained."""

from collections import Counter
from collections.abc import Sequence

from tools.markdown import table
from tools.mutants.campaign import Fate, Trial
from tools.mutants.reasons import Excuse, Reasons


def standing(trial: Trial, reasons: Reasons) -> Fate | Excuse:
    """A list can excuse only a mutant that has passed every case and the fuzzer."""
    listed = reasons.of(trial.mutant) if trial.fate is Fate.SURVIVED else None
    return listed[0] if listed else trial.fate


def figures(trials: Sequence[Trial], reasons: Reasons) -> str:
    tally = Counter(standing(trial, reasons) for trial in trials)
    judged = [fate for fate in Fate if fate.counts]
    rows = [(row, str(tally[row]), "yes" if row in judged else "no") for row in (*Fate, *Excuse)]
    caught = sum(tally[fate] for fate in judged if fate.is_catch)
    total = sum(tally[fate] for fate in judged)
    return (
        f"{table(('Fate', 'Mutants', 'In the score'), rows)}\n\n"
        f"The cases catch {_share(caught, total)}.\n"
        f"If those out of reach count as missed: "
        f"{_share(caught, total + tally[Excuse.OUT_OF_REACH])}."
    )


def problem_of(trial: Trial, reasons: Reasons) -> str | None:
    if trial.fate is Fate.FUZZED:
        return f"needs a case, and the fuzzer has written one: {trial.case}"
    if standing(trial, reasons) is Fate.SURVIVED:
        return "needs a case, or a reason"
    if trial.fate.is_catch and reasons.names(trial.mutant):
        return f"is listed, but {trial.case} catches it"
    return None


def _share(caught: int, total: int) -> str:
    # Rounded down, so that 100.0% means all.
    return f"{caught} of {total}" + (f", {1000 * caught // total / 10:.1f}%" if total else "")
