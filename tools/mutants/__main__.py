"""Run the golden cases on a seeded sample of mutants of C's rules and save code."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from conform.errors import AGREE, DIFFER, UNABLE, ConformError
from conform.options import positive_integer
from conform.progress import map_with_progress
from conform.suite import load_suite
from tools.mutants import verdict
from tools.mutants.builds import copy_sources
from tools.mutants.campaign import Campaign, Fate
from tools.mutants.sample import Mutant, in_seeded_order

ROOT = Path(__file__).resolve().parents[2]
SEED = 1
SIZE = 300


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.mutants", description=__doc__)
    add = parser.add_argument
    add("ids", nargs="*", metavar="ID", help="try only these mutants, and give no score")
    add("--seed", type=int, default=SEED, metavar="N", help=f"default: {SEED}")
    add("--size", type=positive_integer, default=SIZE, metavar="N", help=f"default: {SIZE}")
    add("--jobs", type=positive_integer, default=2, metavar="N")
    add("-v", "--verbose", action="store_true", help="show every counted mutant")
    return parser.parse_args()


def named(mutants: Sequence[Mutant], ids: Sequence[str]) -> list[Mutant]:
    by_id = {mutant.id: mutant for mutant in mutants}
    if unknown := [name for name in ids if name not in by_id]:
        raise ConformError(f"the sources have no mutant {', '.join(unknown)}")
    return [by_id[name] for name in ids]


def run(arguments: argparse.Namespace, folder: Path) -> list[str]:
    reasons = verdict.load_reasons()
    sources = folder / "c"
    copy_sources(ROOT / "c", sources)
    mutants = in_seeded_order(sources, arguments.seed)
    chosen = named(mutants, arguments.ids)
    campaign = Campaign(load_suite(ROOT), sources, folder, arguments.jobs)
    campaign.prepare()
    if chosen:
        trials = map_with_progress("mutants", campaign.try_mutant, chosen, arguments.jobs)
    else:
        trials = campaign.sample(mutants, arguments.size)
    campaign.check_unchanged()  # again, in case the machine broke down on the way
    for trial in sorted(trials, key=lambda trial: (trial.mutant.file, trial.mutant.line)):
        notable = trial.fate.counts and (arguments.verbose or trial.fate is not Fate.CAUGHT)
        if chosen or notable:
            why = trial.case or reasons.get(trial.mutant.id)
            print(f"{trial.mutant}\n  {trial.fate}" + (f": {why}" if why else ""))
    if chosen:
        return verdict.wrongly_listed(trials, reasons)
    drawn = f"seed {arguments.seed}: the first {len(trials)} of {len(mutants)} mutants"
    print(f"\n{drawn}, against {len(campaign.golden)} cases\n\n{verdict.figures(trials)}")
    return verdict.shortfalls(trials, reasons)


def main() -> int:
    arguments = parse_arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="mutants-") as folder:
            problems = run(arguments, Path(folder))
    except ConformError as error:
        print(f"mutants: {error}", file=sys.stderr)
        return UNABLE
    sys.stdout.flush()
    for problem in problems:
        print(f"mutants: {problem}", file=sys.stderr)
    return DIFFER if problems else AGREE


if __name__ == "__main__":
    sys.exit(main())
