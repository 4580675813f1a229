"""Which lines each golden case runs, so that a mutant meets only the cases that can notice it."""

import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from conform.errors import ConformError
from conform.progress import map_with_progress
from tools.mutants.builds import Build
from tools.mutants.cases import Golden
from tools.mutants.memory import Memory
from tools.mutants.sample import Mutant

# Starting a process costs about as much as running this many lines.
_START_LINES = 3_000_000
_LEAST_MILLISECONDS = 500
_LINES_PER_MILLISECOND = 50_000
_ALL_DIRECTORIES = "99"

Counts = list[tuple[str, int, int]]


class Reach:
    def __init__(
        self, cases: Sequence[Golden], counting: Build, memory: Memory, folder: Path, jobs: int
    ) -> None:
        self._cases = cases
        self._runs: defaultdict[tuple[str, int], dict[Golden, int]] = defaultdict(dict)
        self._lines_run: Counter[Golden] = Counter()
        self._catches: Counter[tuple[str, str, Golden]] = Counter()
        objects = counting.prepare(jobs)
        program = counting.link_unchanged(folder, caged=False)
        with tempfile.TemporaryDirectory(dir=folder) as empty:
            self._counted = {(file, line) for file, line, _ in _gcov(objects, Path(empty))}

        def counts_of(case: Golden) -> Counts:
            key = ("reach", counting.digest, case.digest)
            return memory.once(key, lambda: _measure(case, program, objects))

        every = map_with_progress("lines that each case runs", counts_of, cases, jobs)
        for case, counts in zip(cases, every, strict=True):
            for file, line, runs in counts:
                self._runs[file, line][case] = runs
                self._lines_run[case] += runs

    def cases_for(self, mutant: Mutant) -> list[Golden]:
        """The cases that run the mutant's statement: the most promise for the cost comes first."""
        runs = self._runs_of(mutant)

        def promise(case: Golden) -> float:
            catches = self._catches[mutant.file, mutant.function, case]
            cost = _START_LINES + self._lines_run[case]
            return (runs[case].bit_length() + 8 * catches) / cost

        return sorted(runs, key=promise, reverse=True)

    def note_catch(self, mutant: Mutant, case: Golden) -> None:
        self._catches[mutant.file, mutant.function, case] += 1

    def milliseconds_for(self, case: Golden) -> int:
        """Far more than the case needs, yet little enough that an endless loop is cheap."""
        return _LEAST_MILLISECONDS + self._lines_run[case] // _LINES_PER_MILLISECOND

    def _runs_of(self, mutant: Mutant) -> Counter[Golden]:
        for span in mutant.spans:
            places = [(mutant.file, line) for line in span if (mutant.file, line) in self._counted]
            if places:
                return sum((Counter(self._runs.get(place)) for place in places), Counter())
        # A table or a constant may matter to any case, but most to those that use its file.
        return Counter(self._cases) + self._runs_in(mutant.file)

    def _runs_in(self, file: str) -> Counter[Golden]:
        return Counter(
            case for (name, _), runs in self._runs.items() if name == file for case in runs
        )


def _measure(case: Golden, program: Path, objects: Sequence[Path]) -> Counts:
    with tempfile.TemporaryDirectory(prefix="mutants-") as name:
        counters_go_here = {"GCOV_PREFIX": name, "GCOV_PREFIX_STRIP": _ALL_DIRECTORIES}
        if not case.is_passed_by(program, "c", counters_go_here):
            raise ConformError(f"the reference fails {case.id} with no mutant in it")
        return [count for count in _gcov(objects, Path(name)) if count[2]]


def _gcov(objects: Sequence[Path], folder: Path) -> Counts:
    """How often each line that has code was run, by the counters that a run left in `folder`."""
    notes = [path.with_suffix(".gcno") for path in objects]
    for path in notes:
        (folder / path.name).symlink_to(path)
    command = ["gcov", "--json-format", "--stdout", *(path.name for path in notes)]
    reports = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    runs: Counter[tuple[str, int]] = Counter()
    for report in reports.splitlines():
        for file in json.loads(report)["files"]:
            name = file["file"].removeprefix("./")
            for line in file["lines"]:
                runs[name, line["line_number"]] += line["count"]
    return [(file, line, count) for (file, line), count in runs.items()]
