"""Building mutants in a temporary folder, and finding the fate of each."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from conform.errors import ConformError
from conform.progress import Progress, as_done
from conform.suite import Suite
from tools.mutants.builds import CLANG, GCC, SANITIZED, Build
from tools.mutants.cases import Golden
from tools.mutants.sample import MUTATED, Mutant


class Fate(StrEnum):
    INVALID = "does not compile"
    UNCHANGED = "same object code"
    CAUGHT = "caught"
    CAUGHT_SANITIZED = "caught only under sanitizers"
    SURVIVED = "survived"

    @property
    def counts(self) -> bool:
        return self not in (Fate.INVALID, Fate.UNCHANGED)


@dataclass(frozen=True)
class Trial:
    mutant: Mutant
    fate: Fate
    case: str = ""


class Campaign:
    def __init__(self, suite: Suite, sources: Path, folder: Path, jobs: int) -> None:
        self.golden = Golden(suite)
        self._folder = folder
        self._jobs = jobs
        self._plain = Build(GCC, sources, folder / "gcc")
        self._second_opinion = Build(CLANG, sources, folder / "clang")
        self._sanitized = Build(SANITIZED, sources, folder / "sanitized")

    def prepare(self) -> None:
        self._plain.prepare(("*/*.c",), self._jobs)
        self._sanitized.prepare(("*/*.c",), self._jobs)
        self._second_opinion.prepare(MUTATED, self._jobs)
        self.check_unchanged()

    def check_unchanged(self) -> None:
        """A catch means nothing unless the unchanged program passes under the same limits."""
        for build in (self._plain, self._sanitized):
            program = build.link({}, self._folder)
            if program is None:
                raise ConformError("the reference does not link")
            if case := self.golden.first_failure(program, "", sanitized=build is self._sanitized):
                raise ConformError(f"{program.name} fails {case} with no mutant in it")

    def sample(self, mutants: Sequence[Mutant], size: int) -> list[Trial]:
        """Trials in the order of `mutants`, up to the one that makes `size` of them count."""
        trials: dict[Mutant, Trial] = {}

        def until_enough() -> Iterator[Mutant]:
            for mutant in mutants:
                if sum(trial.fate.counts for trial in trials.values()) >= size:
                    return
                yield mutant

        with Progress("mutants", size) as progress:
            for mutant, trial in as_done(self.try_mutant, until_enough(), self._jobs):
                trials[mutant] = trial
                if trial.fate.counts:
                    progress.advance()
        return first_counted([trials[mutant] for mutant in mutants[: len(trials)]], size)

    def try_mutant(self, mutant: Mutant) -> Trial:
        with tempfile.TemporaryDirectory(dir=self._folder) as name:
            return self._try_in(mutant, Path(name))

    def _try_in(self, mutant: Mutant, folder: Path) -> Trial:
        compiled = self._plain.compile(mutant, folder)
        if compiled and self._plain.is_unchanged(mutant, compiled):
            return Trial(mutant, Fate.UNCHANGED)
        program = compiled and self._plain.link({mutant.file: compiled}, folder)
        if program is None:
            return Trial(mutant, Fate.INVALID)
        if case := self.golden.first_failure(program, mutant.file, sanitized=False):
            return Trial(mutant, Fate.CAUGHT, case)
        compiled = self._second_opinion.compile(mutant, folder)
        if compiled and self._second_opinion.is_unchanged(mutant, compiled):
            return Trial(mutant, Fate.UNCHANGED)
        compiled = self._sanitized.compile(mutant, folder)
        program = compiled and self._sanitized.link({mutant.file: compiled}, folder)
        if program is None:
            raise ConformError(f"this mutant builds, but not with sanitizers: {mutant}")
        if case := self.golden.first_failure(program, mutant.file, sanitized=True):
            return Trial(mutant, Fate.CAUGHT_SANITIZED, case)
        return Trial(mutant, Fate.SURVIVED)


def first_counted(trials: Sequence[Trial], size: int) -> list[Trial]:
    """Threads overshoot by a few trials; dropping those keeps the sample free of timing."""
    counted = [place for place, trial in enumerate(trials) if trial.fate.counts]
    if len(counted) < size:
        raise ConformError(f"only {len(counted)} mutants count, and the sample needs {size}")
    return list(trials[: counted[size - 1] + 1])
