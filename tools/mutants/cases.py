"""The golden cases, run on a program that may loop, swell or scribble."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.execute import Conditions, execute
from conform.outcome import Fault
from conform.ports import Port
from conform.suite import Suite

# Time is the processor's, so that a busy machine cannot turn a survivor into a catch.
_PLAIN_LIMITS = "ulimit -t 5 && ulimit -v 2097152"
# AddressSanitizer reserves terabytes, so it has to watch its own memory.
_SANITIZED_LIMITS = "ulimit -t 30 && export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=2048"
_FILE_LIMITS = "ulimit -f 65536 && ulimit -c 0"
_WAIT_SECONDS = 300

_BROAD_CASES = ("play/playthrough.en", "turn", "saves", "play", "simulate")


class Golden:
    def __init__(self, suite: Suite) -> None:
        self._suite = replace(suite, timeout=_WAIT_SECONDS)
        self._cases = sorted(discover(suite), key=_breadth)
        # All read now: a case edited during the run would seem to catch every mutant.
        self._stdin = {case.id: case.stdin and case.stdin.read_bytes() for case in self._cases}
        self._expected = {case.id: case.expected() for case in self._cases}
        self._given = {case.id: case.given_files() for case in self._cases}
        self._catches: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def __len__(self) -> int:
        return len(self._cases)

    def first_failure(self, program: Path, file: str, *, sanitized: bool) -> str | None:
        """A case that `program` fails. Those that caught other mutants of `file` go first."""
        row = self._suite.port("c-sanitized" if sanitized else "c")
        port = replace(row, command=(str(program),))
        limits = _SANITIZED_LIMITS if sanitized else _PLAIN_LIMITS
        wrapper = ("sh", "-c", f'{limits} && {_FILE_LIMITS} && exec "$@"', "sh")
        catches = self._catches[file]
        for case in sorted(self._cases, key=lambda case: -catches[case.id]):
            if not self._passes(port, case, Conditions(wrapper=wrapper)):
                catches[case.id] += 1
                return case.id
        return None

    def _passes(self, port: Port, case: Case, conditions: Conditions) -> bool:
        stdin, given = self._stdin[case.id], self._given[case.id]
        outcome = execute(
            self._suite, port, case.arguments, stdin=stdin, given=given, conditions=conditions
        )
        if outcome.fault is Fault.UNSTARTABLE:
            raise ConformError(f"{case.id} could not start: {outcome.detail}")
        return outcome == self._expected[case.id]


def _breadth(case: Case) -> int:
    places = (place for place, pattern in enumerate(_BROAD_CASES) if case.matches(pattern))
    return next(places, len(_BROAD_CASES))
