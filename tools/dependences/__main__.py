"""Shake every program of the corpus, and count how many dependences are named rightly."""

import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path

from tools.dependences import checkers
from tools.dependences.corpus import Program, Result, load_corpus

_LEAST_SHARE = 0.9
_GOOD = (Result.RIGHT, Result.PASSED)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.dependences", description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="GLOB", help="only these, such as 'c/*' or '*/clock'")
    add("--all", action="store_true", help="also Go, Ruby and Rust, which must be on PATH")
    add("--jobs", type=int, default=2)
    add("--reprotest", metavar="COMMAND", help="judge that reprotest in place of shake")
    add("--variations", default=checkers.REPROTEST_VARIATIONS, help="those of reprotest")
    arguments = parser.parse_args()
    programs = [
        program
        for program in load_corpus()
        if any(fnmatchcase(program.id, pattern) for pattern in arguments.patterns or ["*"])
        and (arguments.all or not program.optional)
    ]
    if not programs:
        parser.error("no program is selected")

    def judged(program: Program) -> Result:
        with tempfile.TemporaryDirectory() as folder:
            if arguments.reprotest:
                options = (arguments.reprotest, arguments.variations)
                result, report = checkers.reprotest(program, Path(folder), *options)
            else:
                result, report = checkers.shake(program, Path(folder))
        why = "" if result in _GOOD or arguments.reprotest else report.partition("\nvariation ")[0]
        print(f"{program.id:32} {result}\n{why}".rstrip(), flush=True)
        return result

    with ThreadPoolExecutor(arguments.jobs) as pool:
        counts = Counter(pool.map(judged, programs))
    planted = sum(bool(program.depends) for program in programs)
    print(f"{planted} planted, {len(programs) - planted} steady:")
    print(*(f"{counts[result]:4} {result}" for result in Result), sep="\n")
    enough = counts[Result.RIGHT] >= _LEAST_SHARE * planted
    return 0 if enough and not (counts[Result.WRONG] or counts[Result.ACCUSED]) else 1


if __name__ == "__main__":
    sys.exit(main())
