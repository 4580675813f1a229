"""Run the golden cases on a seeded sample of mutants of the C reference."""

import argparse
import ctypes
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from conform.errors import AGREE, DIFFER, UNABLE, ConformError
from conform.options import positive_integer
from conform.progress import map_with_progress
from conform.suite import load_suite
from tools.mutants import verdict
from tools.mutants.campaign import Campaign, Trial
from tools.mutants.fuzzer import Fuzzer
from tools.mutants.reasons import Reasons
from tools.mutants.sample import Mutant, in_seeded_order
from tools.mutants.sources import Sources

ROOT = Path(__file__).resolve().parents[2]
STORE = ROOT / "build" / "mutants"
SEED = 1
SIZE = 500
ROUNDS = 2

_LANDLOCK_CREATE_RULESET = 444


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.mutants", description=__doc__)
    add = parser.add_argument
    add("ids", nargs="*", metavar="ID", help="try only these mutants, and give no score")
    add("--seed", type=int, default=SEED, metavar="N", help=f"default: {SEED}")
    add("--size", type=positive_integer, default=SIZE, metavar="N", help=f"default: {SIZE}")
    add(
        "--only",
        action="append",
        default=[],
        metavar="PLACE",
        help="draw only from here, such as ui/ or core/words.c:parse_number; repeatable",
    )
    add(
        "--rounds",
        type=positive_integer,
        default=ROUNDS,
        metavar="N",
        help=f"of the fuzzer, for each survivor (default: {ROUNDS})",
    )
    add("--quick", action="store_true", help="no sanitizers, no fuzzer, and so no score")
    add("--drop-stale", action="store_true", help="only drop the entries that explain no mutant")
    add("--jobs", type=positive_integer, default=2, metavar="N")
    add("-v", "--verbose", action="store_true", help="show every counted mutant")
    return parser.parse_args()


def named(mutants: Sequence[Mutant], ids: Sequence[str]) -> list[Mutant]:
    by_id = {mutant.id: mutant for mutant in mutants}
    if unknown := [name for name in ids if name not in by_id]:
        raise ConformError(f"the sources have no mutant {', '.join(unknown)}")
    return [by_id[name] for name in ids]


def within(mutants: Sequence[Mutant], places: Sequence[str]) -> list[Mutant]:
    starts = tuple(place.removeprefix("c/") for place in places)
    for start in starts:
        if not any(mutant.place.startswith(start) for mutant in mutants):
            raise ConformError(f"the sources have no mutant in {start}")
    return [mutant for mutant in mutants if mutant.place.startswith(starts or "")]


def require_landlock() -> None:
    asks_for_version = (None, 0, 1)
    if ctypes.CDLL(None).syscall(_LANDLOCK_CREATE_RULESET, *asks_for_version) < 1:
        raise ConformError(
            "a mutant may write anywhere, and this system has no Landlock to keep it in its "
            "folder; use Linux 5.13 or later, with Landlock enabled"
        )


def try_mutants(
    arguments: argparse.Namespace, sources: Sources, mutants: Sequence[Mutant]
) -> list[Trial]:
    require_landlock()
    chosen, pool = named(mutants, arguments.ids), within(mutants, arguments.only)
    with tempfile.TemporaryDirectory(prefix="mutants-") as scratch:
        campaign = Campaign(
            load_suite(ROOT),
            sources,
            Fuzzer(ROOT, STORE / "findings", arguments.rounds),
            store=STORE,
            scratch=Path(scratch),
            jobs=arguments.jobs,
            quick=arguments.quick,
        )
        if chosen:
            return map_with_progress("mutants", campaign.try_mutant, chosen, arguments.jobs)
        trials = campaign.sample(pool, arguments.size)
    drawn = f"Seed {arguments.seed}: the first {len(trials)} of {len(pool)} mutants"
    print(f"{drawn}, against {len(campaign.cases)} cases.\n")
    return trials


def report(arguments: argparse.Namespace, trials: Sequence[Trial], reasons: Reasons) -> int:
    """How many mutants are unexplained."""
    problems = 0
    for trial in sorted(trials, key=lambda trial: (trial.mutant.file, trial.mutant.line)):
        problem, listed = verdict.problem_of(trial, reasons), reasons.of(trial.mutant)
        problems += problem is not None
        if problem or arguments.ids or (arguments.verbose and trial.fate.counts):
            why = problem or trial.case or (listed[1] if listed and trial.fate.counts else "")
            print(f"{trial.mutant}\n  {verdict.standing(trial, reasons)}: {why}".rstrip(": "))
    if not (arguments.ids or arguments.quick):
        print(f"\n{verdict.figures(trials, reasons)}")
    return problems


def run(arguments: argparse.Namespace) -> int:
    reasons, sources = Reasons(), Sources(ROOT / "c")
    mutants = in_seeded_order(sources, arguments.seed)
    stale = reasons.stale(mutants)
    for entry in stale:
        print(f"{'dropped' if arguments.drop_stale else 'stale'}: {reasons.describe(*entry)}")
    if arguments.drop_stale:
        reasons.drop(stale)
        return AGREE
    if stale:
        print("Those entries explain no mutant of this source; --drop-stale removes them.\n")
    if problems := report(arguments, try_mutants(arguments, sources, mutants), reasons):
        sys.stdout.flush()
        print(f"mutants: {problems} unexplained; docs/power.md says what to do", file=sys.stderr)
    return DIFFER if problems else AGREE


def main() -> int:
    try:
        return run(parse_arguments())
    except ConformError as error:
        print(f"mutants: {error}", file=sys.stderr)
        return UNABLE


if __name__ == "__main__":
    sys.exit(main())
