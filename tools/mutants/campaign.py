"""Finding the fate of each mutant, by the cheapest step that can decide it."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from conform.errors import ConformError
from conform.progress import Progress, as_done
from conform.suite import Suite
from tools.mutants import builds
from tools.mutants.builds import Build, Workbench
from tools.mutants.cases import Golden, golden_cases
from tools.mutants.fuzzer import Fuzzer
from tools.mutants.memory import Memory
from tools.mutants.reach import Reach
from tools.mutants.sample import Mutant
from tools.mutants.sources import Sources

_PLAIN, _SANITIZED = "c", "c-sanitized"
_SLOWDOWN = {_PLAIN: 1, _SANITIZED: 20}


class Fate(StrEnum):
    INVALID = "does not compile"
    UNCHANGED = "same object code"
    CAUGHT = "caught"
    CAUGHT_SANITIZED = "caught only under sanitizers"
    FUZZED = "found only by the fuzzer"
    SURVIVED = "survived"

    @property
    def counts(self) -> bool:
        return self not in (Fate.INVALID, Fate.UNCHANGED)

    @property
    def is_catch(self) -> bool:
        return self in (Fate.CAUGHT, Fate.CAUGHT_SANITIZED)


@dataclass(frozen=True)
class Trial:
    mutant: Mutant
    fate: Fate
    case: str = ""


class Campaign:
    """With `quick`, a mutant that passes the cases meets no sanitizer and no fuzzer."""

    def __init__(
        self,
        suite: Suite,
        sources: Sources,
        fuzzer: Fuzzer,
        *,
        store: Path,
        scratch: Path,
        jobs: int,
        quick: bool = False,
    ) -> None:
        self.cases = golden_cases(suite, scratch)
        self._sources = sources
        self._fuzzer = fuzzer
        self._scratch = scratch
        self._jobs = jobs
        self._quick = quick
        self._memory = Memory(store / "results.sqlite")
        self._unoptimised = Build(builds.UNOPTIMISED, sources, store)
        self._clang = Build(builds.CLANG, sources, store)
        self._builds = {_PLAIN: Build(builds.GCC, sources, store)}
        self._builds |= {} if quick else {_SANITIZED: Build(builds.SANITIZED, sources, store)}
        for build in self._builds.values():
            build.prepare(jobs)
        self._unchanged = {row: b.link_unchanged(scratch) for row, b in self._builds.items()}
        counting = Build(builds.COUNTING, sources, store)
        self._reach = Reach(self.cases, counting, self._memory, scratch, jobs)

    def sample(self, mutants: Sequence[Mutant], size: int) -> list[Trial]:
        """Trials in the order of `mutants`, up to the one that makes `size` of them count."""
        trials: dict[Mutant, Trial] = {}
        counted = 0

        def until_enough() -> Iterator[Mutant]:
            for mutant in mutants:
                if counted >= size:
                    return
                yield mutant

        with Progress("mutants", size) as progress:
            for mutant, trial in as_done(self.try_mutant, until_enough(), self._jobs):
                trials[mutant] = trial
                if trial.fate.counts:
                    counted += 1
                    progress.advance(failed=not trial.fate.is_catch)
        return first_counted([trials[mutant] for mutant in mutants[: len(trials)]], size)

    def try_mutant(self, mutant: Mutant) -> Trial:
        with tempfile.TemporaryDirectory(dir=self._scratch) as name:
            return self._try(mutant, Workbench(mutant, self._sources, Path(name)))

    def _try(self, mutant: Mutant, bench: Workbench) -> Trial:
        plain = self._builds[_PLAIN]
        program = partial(bench.program, self._unoptimised, plain)

        def is_valid() -> bool:
            return program() is not None

        def optimises_away() -> bool:
            return bench.is_unchanged(plain) or bench.is_unchanged(self._clang)

        key = (plain.digest, self._clang.digest, mutant.id)
        if self._memory.once(("same", *key), partial(bench.is_unchanged, self._unoptimised)):
            return Trial(mutant, Fate.UNCHANGED)
        if not self._memory.once(("valid", *key), is_valid):
            return Trial(mutant, Fate.INVALID)
        if case := self._first_failure(mutant, _PLAIN, program):
            return Trial(mutant, Fate.CAUGHT, case)
        if self._memory.once(("optimised", *key), optimises_away):
            return Trial(mutant, Fate.UNCHANGED)
        return Trial(mutant, Fate.SURVIVED) if self._quick else self._try_harder(mutant, bench)

    def _try_harder(self, mutant: Mutant, bench: Workbench) -> Trial:
        plain, checked = self._builds[_PLAIN], self._builds[_SANITIZED]

        def fuzz() -> str:
            program = _needed(mutant, bench.program(self._unoptimised, plain))
            return self._fuzzer.difference(mutant.id, program, self._unchanged[_PLAIN])

        if case := self._first_failure(mutant, _SANITIZED, lambda: bench.program(checked, checked)):
            return Trial(mutant, Fate.CAUGHT_SANITIZED, case)
        case = self._memory.once(("fuzzed", self._fuzzer.digest, plain.digest, mutant.id), fuzz)
        return Trial(mutant, Fate.FUZZED if case else Fate.SURVIVED, case)

    def _first_failure(self, mutant: Mutant, row: str, program: Callable[[], Path | None]) -> str:
        """The id of a case that the mutant fails; empty if it passes all that reach it."""
        key = ("passes", self._builds[row].digest, mutant.id)
        passes: dict[str, bool] = self._memory.recall(key) or {}
        cases = self._reach.cases_for(mutant)
        failed = next((case for case in cases if passes.get(case.digest) is False), None)
        for case in cases:
            if failed is None and case.digest not in passes:
                passes[case.digest] = self._passes(_needed(mutant, program()), row, case)
                failed = None if passes[case.digest] else self._vouch_for(row, case)
        self._memory.keep(key, passes)
        if failed is None:
            return ""
        self._reach.note_catch(mutant, failed)
        return failed.id

    def _passes(self, program: Path, row: str, case: Golden) -> bool:
        allowed = self._reach.milliseconds_for(case) * _SLOWDOWN[row]
        return case.is_passed_by(program, row, {"MUTANT_MILLISECONDS": str(allowed)})

    def _vouch_for(self, row: str, case: Golden) -> Golden:
        """A catch means nothing unless the unchanged program passes, now and under these limits."""
        if not self._passes(self._unchanged[row], row, case):
            raise ConformError(f"the build of {row} fails {case.id} with no mutant in it")
        return case


def _needed(mutant: Mutant, program: Path | None) -> Path:
    if program is None:
        raise ConformError(f"this mutant builds in one way, but not in another: {mutant}")
    return program


def first_counted(trials: Sequence[Trial], size: int) -> list[Trial]:
    """Threads overshoot by a few trials; dropping those keeps the sample free of timing."""
    counted = [place for place, trial in enumerate(trials) if trial.fate.counts]
    return list(trials if len(counted) < size else trials[: counted[size - 1] + 1])
