"""The figures of a sample, and whether they meet the target."""

import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from conform.errors import ConformError
from tools.markdown import table
from tools.mutants.campaign import Fate, Trial

TARGET_PERCENT = 95
EQUIVALENT_FILE = Path(__file__).with_name("equivalent.toml")


def load_reasons(path: Path = EQUIVALENT_FILE) -> dict[str, str]:
    """Why each listed mutant is equivalent, by its id."""
    rows = tomllib.loads(path.read_text(encoding="utf-8"))
    if unexplained := [name for name, row in rows.items() if not row.get("reason")]:
        raise ConformError(f"{path.name} gives no reason for {', '.join(unexplained)}")
    return {name: row["reason"] for name, row in rows.items()}


def figures(trials: Sequence[Trial]) -> str:
    fates = Counter(trial.fate for trial in trials)
    rows = [(fate, str(fates[fate]), "yes" if fate.counts else "no") for fate in Fate]
    caught, counted = _caught_and_counted(trials)
    # Rounded down, so that 95.0% means that the target is met.
    score = f"{caught} of {counted} caught: {1000 * caught // counted / 10:.1f}%"
    return f"{table(('Fate', 'Mutants', 'Counted'), rows)}\n\n{score}"


def wrongly_listed(trials: Sequence[Trial], reasons: Mapping[str, str]) -> list[str]:
    problems = []
    for trial in trials:
        listed = trial.mutant.id in reasons
        if trial.fate is Fate.SURVIVED and not listed:
            problems.append(f"needs a case, or a reason in {EQUIVALENT_FILE.name}: {trial.mutant}")
        elif trial.case and listed:
            problems.append(f"listed as equivalent, but {trial.case} catches it: {trial.mutant}")
    return problems


def shortfalls(trials: Sequence[Trial], reasons: Mapping[str, str]) -> list[str]:
    """An equivalent mutant is explained, but it still counts as not caught."""
    caught, counted = _caught_and_counted(trials)
    below = 100 * caught < TARGET_PERCENT * counted
    missed = [f"under {TARGET_PERCENT}% of the sample is caught"] if below else []
    return wrongly_listed(trials, reasons) + missed


def _caught_and_counted(trials: Sequence[Trial]) -> tuple[int, int]:
    return sum(bool(trial.case) for trial in trials), sum(trial.fate.counts for trial in trials)
