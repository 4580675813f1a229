"""A copy of the golden cases: one that was edited during a run would seem to catch every mutant."""

import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.execute import Conditions, run_case
from conform.outcome import Fault
from conform.suite import Suite
from tools.mutants.memory import digest

# Only for a mutant that waits. cage.c limits one that computes.
_WAIT_SECONDS = 120


class Golden:
    def __init__(self, suite: Suite, case: Case) -> None:
        self.id = case.id
        self._suite = suite
        self._case = case
        self._expected = expected = case.expected()
        command = [line for line in case.path.read_bytes().splitlines() if line[:1] != b"#"]
        stdin = case.stdin and case.stdin.read_bytes()
        given, written = sorted(case.given_files().items()), sorted(expected.files.items())
        outputs = (expected.stdout, expected.stderr, expected.status, written)
        self.digest = digest(command, stdin, given, outputs)

    def is_passed_by(self, program: Path, row: str, env: Mapping[str, str]) -> bool:
        """`row` is the port of conform.toml whose place the program takes."""
        port = replace(self._suite.port(row), command=(str(program),))
        outcome = run_case(self._suite, port, self._case, Conditions(env=env))
        if outcome.fault is Fault.UNSTARTABLE:
            raise ConformError(f"{self.id} could not start: {outcome.detail}")
        return outcome == self._expected


def golden_cases(suite: Suite, scratch: Path) -> list[Golden]:
    copy = Path(tempfile.mkdtemp(dir=scratch), "cases")
    shutil.copytree(suite.cases_dir, copy, symlinks=True)
    copied = replace(suite, cases_dir=copy, timeout=_WAIT_SECONDS)
    return [Golden(copied, case) for case in discover(copied)]
