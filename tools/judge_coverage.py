"""Sum up gcovr's JSON report by part of the C reference, and fail for what no case reaches."""

import argparse
import json
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Part:
    name: str
    prefixes: tuple[str, ...]
    needs_every_line: bool = True
    branch_target: int = 0


# A file belongs to the first part that names it. Only the sanitizer build calls the invariants.
PARTS = (
    Part("invariants", ("rules/invariants.", "save/round_trip.", "cli/checks."), False),
    Part("rules", ("rules/",), branch_target=95),
    Part("save reader", ("save/document.", "save/reader.", "save/journal."), branch_target=95),
    Part("save writer", ("save/",)),
    Part("core", ("core/",)),
    Part("completion", ("ui/completion.",), False),
    Part("ui", ("ui/",)),
    Part("cli", ("cli/",), False),
)

# How many lines of a function no case can run. The figures still count them as missed.
OUT_OF_REACH = {
    "core/text.c:reallocate": 2,  # memory runs out
    "rules/conquest.c:find_attacker": 2,  # no edition turns `strongest_besieges` on
    "rules/events.c:strike": 1,  # the return after a switch over every event
    "rules/setup.c:copy_world": 4,  # no command of this port copies a world
}


@dataclass
class Tally:
    total: int = 0
    missed: list[str] = field(default_factory=list)

    def count(self, place: str, runs: int) -> None:
        self.total += 1
        if runs == 0:
            self.missed.append(place)

    @property
    def reached(self) -> int:
        return self.total - len(self.missed)

    def meets(self, percent: int) -> bool:
        return 100 * self.reached >= percent * self.total

    def __str__(self) -> str:
        # Rounded down, so that 100.0% means all.
        return f"{self.reached}/{self.total} {1000 * self.reached // self.total / 10:5.1f}%"


def part_of(path: str) -> Part | None:
    return next((part for part in PARTS if path.startswith(part.prefixes)), None)


def measure(part: Part, files: list[dict[str, Any]]) -> tuple[Tally, Tally]:
    lines, branches = Tally(), Tally()
    for prefix in part.prefixes:
        if not any(file["file"].startswith(prefix) for file in files):
            sys.exit(f"coverage: the report has no file c/{prefix}*")
    for file in files:
        if part_of(file["file"]) is part:
            for line in file["lines"]:
                place = f"c/{file['file']}:{line['line_number']}"
                lines.count(place, line["count"])
                for branch in line["branches"]:
                    branches.count(place, branch["count"])
    return lines, branches


def unexplained_lines(files: list[dict[str, Any]]) -> list[str]:
    """A function must miss just as many lines as it is listed with, so no entry goes stale."""
    missed = Counter(
        f"{file['file']}:{line['function_name']}"
        for file in files
        if (part := part_of(file["file"])) and part.needs_every_line
        for line in file["lines"]
        if line["count"] == 0
    )
    return [
        f"no case runs {missed[place]} lines of c/{place}, and {listed} are listed as out of reach"
        for place in sorted(missed.keys() | OUT_OF_REACH.keys())
        if missed[place] != (listed := OUT_OF_REACH.get(place, 0))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    files = json.loads(parser.parse_args().report.read_text(encoding="utf-8"))["files"]
    shortfalls = unexplained_lines(files)
    print(f"{'Part':12}{'Lines':>20}{'Branches':>20}")
    for part in PARTS:
        lines, branches = measure(part, files)
        print(f"{part.name:12}{lines!s:>20}{branches!s:>20}")
        if not branches.meets(part.branch_target):
            places = " ".join(dict.fromkeys(branches.missed))
            shortfalls.append(f"{part.name}: under {part.branch_target}% of branches; see {places}")
    for shortfall in shortfalls:
        print(f"coverage: {shortfall}", file=sys.stderr)
    return 1 if shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
