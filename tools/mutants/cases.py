"""The golden cases, read once: a case edited during a run would seem to catch every mutant."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.execute import Conditions, execute
from conform.outcome import Fault
from conform.suite import Suite
from tools.mutants.memory import digest

# Only for a mutant that waits. cage.c limits one that computes.
_WAIT_SECONDS = 120


class Golden:
    def __init__(self, suite: Suite, case: Case) -> None:
        self.id = case.id
        self._suite = replace(suite, timeout=_WAIT_SECONDS)
        self._arguments = case.arguments
        self._stdin = case.stdin.read_bytes() if case.stdin else None
        self._given = case.given_files()
        self._expected = expected = case.expected()
        given, written = sorted(self._given.items()), sorted(expected.files.items())
        outputs = (expected.stdout, expected.stderr, expected.status, written)
        self.digest = digest(case.arguments, self._stdin, given, outputs)

    def is_passed_by(self, program: Path, row: str, env: Mapping[str, str]) -> bool:
        """`row` is the port of conform.toml whose place the program takes."""
        outcome = execute(
            self._suite,
            replace(self._suite.port(row), command=(str(program),)),
            self._arguments,
            stdin=self._stdin,
            given=self._given,
            conditions=Conditions(env=env),
        )
        if outcome.fault is Fault.UNSTARTABLE:
            raise ConformError(f"{self.id} could not start: {outcome.detail}")
        return outcome == self._expected


def golden_cases(suite: Suite) -> list[Golden]:
    return [Golden(suite, case) for case in discover(suite)]
