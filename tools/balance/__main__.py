"""Play AIs and bots against the AI, and say if the game is fair. If not, the exit status is 1."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from conform.options import processor_count, whole_number
from tools.balance import chart, report, rivals
from tools.balance.sample import PlayError, idle_losses, simulate
from tools.bench.measure import BenchError
from tools.generate.editions import load_editions
from tools.generate.schema import load_schema
from tools.sparring.match import MatchError

ROOT = Path(__file__).parents[2]
_SEEDS = 2**32
_IDLE_GAMES = 200


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools.balance", description=__doc__)
    add = parser.add_argument
    add("--games", type=whole_number(1, 10**9), default=100_000, help="default 100000")
    add("--seed", type=whole_number(0, _SEEDS - 1), default=4_000_000, help="of the first game")
    add("--edition", type=whole_number(1, 999_999), help="by default the newest")
    add("--bot-games", type=whole_number(0, 10**6), default=300, help="of each bot; default 300")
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
    except (PlayError, MatchError, BenchError, OSError) as error:
        print(f"balance: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("balance: interrupted", file=sys.stderr)
    return 2


def _announce(measure: str) -> None:
    print(f"measuring: {measure}", file=sys.stderr)


def _run(options: argparse.Namespace) -> int:
    given = vars(options)
    sizes = [f"--{name}={given[name]}" for name in ("systems", "empires") if given[name]]
    editions = {
        e.rules.number: e.rules for e in load_editions(ROOT / "data", load_schema(ROOT / "data"))
    }
    number = options.edition or max(editions)
    if number not in editions:
        raise PlayError(f"data/ has no edition {number}")
    setup = [f"--edition={number}", *sizes]
    flags = [f"--seed={options.seed}", f"--jobs={processor_count()}", *setup]
    sample = simulate(options.program, options.games, flags)
    seeds = [(options.seed + game) % _SEEDS for game in range(min(options.games, _IDLE_GAMES))]
    idle = idle_losses(options.program, seeds, editions[number].constants["turn_limit"], setup)
    figures = report.measures(sample, idle)
    targets = report.TARGETS
    if editions[number].settings["skilled_rivals"] and not sizes:
        targets = rivals.TARGETS
        trial = rivals.Trial(options.program, number, options.seed)
        figures |= rivals.other_sizes(trial, options.games) | rivals.cost(trial)
        if options.bot_games:
            figures |= rivals.sparring(trial, options.bot_games, _announce)
    judged = {} if sizes else report.verdicts(figures, targets)
    title = " ".join([f"{sample.games:,} games from seed {options.seed}", *setup])
    print(
        title,
        report.shares_table(sample),
        report.lengths_table(sample),
        report.targets_table(figures, judged, targets),
        report.conclusion(judged),
        sep="\n\n",
        flush=True,
    )
    chart.draw(sample, title, options.chart)
    print(f"Chart: {options.chart}")
    return int(report.Verdict.MISSED in judged.values())


if __name__ == "__main__":
    sys.exit(main())
