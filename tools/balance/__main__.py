"""Play games between AIs and say whether the game is fair. Exit status 1: a target is missed."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from conform.options import processor_count, whole_number
from tools.balance import chart, report
from tools.balance.sample import PlayError, idle_losses, simulate
from tools.generate.editions import load_editions
from tools.generate.schema import load_schema

ROOT = Path(__file__).parents[2]
_SEEDS = 2**32
_IDLE_GAMES = 200


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools.balance", description=__doc__)
    add = parser.add_argument
    add("--games", type=whole_number(1, 10**9), default=100_000, help="default 100000")
    add("--seed", type=whole_number(0, _SEEDS - 1), default=4_000_000, help="of the first game")
    add("--edition", type=whole_number(1, 999_999), default=1, help="default 1")
    add("--systems", type=whole_number(8, 200), help="by default each seed decides")
    add("--empires", type=whole_number(2, 4), help="by default each seed decides")
    add("--chart", type=Path, default=ROOT / "build/balance.png", help="a .png, .svg or .pdf")
    add("--program", default=str(ROOT / "build/bin/cosmos-c"))
    options = parser.parse_args(argv)
    if options.chart.suffix not in (".png", ".svg", ".pdf"):
        parser.error("--chart must end in .png, .svg or .pdf")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    options = parse(argv)
    try:
        return _run(options)
    except (PlayError, OSError) as error:
        print(f"balance: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("balance: interrupted", file=sys.stderr)
    return 2


def _run(options: argparse.Namespace) -> int:
    given = vars(options)
    sizes = [f"--{name}={given[name]}" for name in ("systems", "empires") if given[name]]
    setup = [f"--edition={options.edition}", *sizes]
    flags = [f"--seed={options.seed}", f"--jobs={processor_count()}", *setup]
    sample = simulate(options.program, options.games, flags)
    editions = load_editions(ROOT / "data", load_schema(ROOT / "data"))
    longest = max(edition.rules.constants["turn_limit"] for edition in editions)
    seeds = [(options.seed + game) % _SEEDS for game in range(min(options.games, _IDLE_GAMES))]
    idle = idle_losses(options.program, seeds, longest, setup)
    figures = report.measures(sample, idle)
    judged = {} if sizes else report.verdicts(figures)
    title = " ".join([f"{sample.games:,} games from seed {options.seed}", *setup])
    print(
        title,
        report.shares_table(sample),
        report.lengths_table(sample),
        report.targets_table(figures, judged),
        report.conclusion(judged),
        sep="\n\n",
        flush=True,
    )
    chart.draw(sample, title, options.chart)
    print(f"Chart: {options.chart}")
    return int(report.Verdict.MISSED in judged.values())


if __name__ == "__main__":
    sys.exit(main())
