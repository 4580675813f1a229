"""Measure the ports and the harness, and print Markdown for docs/speed.md.

A missed target is a result. The exit status is 1 only if a program failed or outputs differed.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from conform.errors import ConformError
from conform.options import positive_integer
from conform.suite import load_suite
from conform.visible import printable
from tools.bench import harness, machine, ports, reference
from tools.bench.figures import Section, Setting
from tools.bench.measure import BenchError
from tools.markdown import table

PARTS: dict[str, Callable[[Setting], Section]] = {
    "instructions": reference.instructions_per_turn,
    "jobs": reference.jobs,
    "size": reference.size,
    "memory": reference.memory,
    "ports": ports.side_by_side,
    "check": harness.check,
    "harness": harness.overhead,
}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools.bench", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    add("--shrink", type=positive_integer, default=1, metavar="N", help="do 1/N of the work")
    add("--repeat", type=positive_integer, default=3, metavar="N", help="runs for each median")
    add("--edition", type=positive_integer, default=1, metavar="N", help="of the simulations")
    add("--ports", default="c", help="the ports to compare; make passes PORTS")
    add("--rows", default="c", help="the rows of conform.toml that `make check` runs for them")
    add("--suite", type=Path, default=Path(__file__).parents[2], help="the checkout")
    options = parser.parse_args(argv)
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"no part is named {unknown[0]!r}; there are: {', '.join(PARTS)}")
    return options


def main(argv: Sequence[str] | None = None) -> int:
    options = parse(argv)
    try:
        return _run(options)
    except (BenchError, ConformError, OSError) as error:
        _say(str(error))
    except KeyboardInterrupt:
        _say("interrupted")
    return 2


def _run(options: argparse.Namespace) -> int:
    suite = load_suite(options.suite)
    names, rows = tuple(options.ports.split()), tuple(options.rows.split())
    every_port = all(name in rows for name, row in suite.ports.items() if row.default)
    setting = Setting(
        suite, names, rows, every_port, options.shrink, options.repeat, options.edition
    )
    heading = machine.describe(names)
    sections, failed = [], []
    for name in dict.fromkeys(options.parts or PARTS):
        _say(f"measuring {name}")
        try:
            sections.append(PARTS[name](setting))
        except (BenchError, ConformError, OSError) as error:
            # The other parts took minutes, and their figures still stand.
            _say(f"{name}: {error}")
            failed.append(name)
    figures = [figure.cells() for section in sections for figure in section.figures]
    blocks = [f"{heading}\n- Runs for each time: {options.repeat}"]
    blocks += [table(["Measure", "Figure", "Target", "Verdict"], figures)] if figures else []
    blocks += [f"Failed, so not measured: {', '.join(failed)}."] if failed else []
    blocks += [f"### {section.title}\n\n{section.details}" for section in sections]
    print(*blocks, sep="\n\n")
    return 1 if failed else 0


def _say(message: str) -> None:
    print(f"bench: {printable(message)}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
