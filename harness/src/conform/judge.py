"""Deciding one case on one port."""

import time
from collections import Counter

from conform.cases import Case
from conform.errors import ConformError
from conform.execute import run_case
from conform.findings import Finding, compare
from conform.outcome import Fault
from conform.ports import Port
from conform.results import Result, Verdict
from conform.selection import Plan
from conform.visible import visible

# A port that always hangs would otherwise cost a full time-out for every case.
_TIMEOUTS_IN_A_ROW = 3


class Judge:
    def __init__(self, plan: Plan, *, ports_checked: bool = False) -> None:
        self._plan = plan
        self._problems = {} if ports_checked else {port.name: port.problem() for port in plan.ports}
        self._timeouts: Counter[str] = Counter()

    def decide(self, case: Case, port: Port) -> Result:
        """Run `case` on `port` and give the verdict. Threads may call this at once."""
        started = time.monotonic()
        try:
            verdict, findings = self._examine(case, port)
        except (ConformError, OSError) as error:
            verdict, findings = Verdict.UNABLE, [Finding(visible(str(error)))]
        return Result(case, port, verdict, findings, time.monotonic() - started)

    def _examine(self, case: Case, port: Port) -> tuple[Verdict, list[Finding]]:
        if problem := self._problems.get(port.name):
            raise ConformError(problem)
        if self._timeouts[port.name] >= _TIMEOUTS_IN_A_ROW:
            return Verdict.FAILED, [
                Finding(f"not run after {_TIMEOUTS_IN_A_ROW} time-outs in a row")
            ]
        expected = case.expected()
        actual = run_case(self._plan.suite, port, case)
        timed_out = actual.fault is Fault.TIMEOUT
        self._timeouts[port.name] = self._timeouts[port.name] + 1 if timed_out else 0
        findings = [] if actual == expected else compare(expected, actual)
        if actual.fault:
            return Verdict.UNABLE if actual.fault is Fault.UNSTARTABLE else Verdict.FAILED, findings
        if case.id not in self._plan.known_failures.get(port.name, ()):
            return Verdict.FAILED if findings else Verdict.PASSED, findings
        if findings:
            return Verdict.KNOWN_FAILURE, findings
        advice = visible(f"unexpected pass: take it out of {port.known_failures}")
        return Verdict.FAILED, [Finding(advice)]
