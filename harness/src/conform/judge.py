"""Deciding one case on one port."""

import time
from collections import Counter

from conform.allowances import Rule
from conform.cases import Case
from conform.errors import ConformError
from conform.execute import run_case
from conform.findings import Finding
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.results import Result, Run, Verdict
from conform.rules import Leeway, leeway_for
from conform.selection import Plan
from conform.visible import visible

# A port that always hangs would otherwise cost a full time-out for every case.
_TIMEOUTS_IN_A_ROW = 3
_GIVEN_UP = f"not run after {_TIMEOUTS_IN_A_ROW} time-outs in a row"


class Judge:
    """Holds a plan's ports to the expected files, under the suite's rules."""

    def __init__(self, plan: Plan, *, ports_checked: bool = False) -> None:
        self._plan = plan
        self._problems = {} if ports_checked else {port.name: port.problem() for port in plan.ports}
        self._timeouts: Counter[str] = Counter()
        self._matched: set[tuple[Rule, str]] = set()
        self._unheard: set[Rule] = set()

    def decide(self, case: Case, port: Port) -> Result:
        """Run `case` on `port` and give the verdict. Threads may call this at once."""
        leeway = leeway_for(self._plan.suite, case, port)
        if leeway.skip:
            return Result(case, port, Verdict.SKIPPED, [Finding(visible(leeway.skip))])
        started = time.monotonic()
        loosened = list(leeway.labels)
        try:
            verdict, findings = self._examine(case, port, leeway, loosened)
        except (ConformError, OSError) as error:
            verdict, findings = Verdict.UNABLE, [Finding(visible(str(error)))]
        self.note_use(leeway, verdict)
        return Result(case, port, verdict, findings, time.monotonic() - started, tuple(loosened))

    def observe(self, case: Case, port: Port) -> Outcome:
        """Run `case` on `port`, unless the port has been given up for its time-outs."""
        if self._timeouts[port.name] >= _TIMEOUTS_IN_A_ROW:
            return Outcome(fault=Fault.TIMEOUT, detail=_GIVEN_UP)
        actual = run_case(self._plan.suite, port, case)
        timed_out = actual.fault is Fault.TIMEOUT
        self._timeouts[port.name] = self._timeouts[port.name] + 1 if timed_out else 0
        return actual

    def conclude(
        self, case: Case, port: Port, actual: Outcome, findings: list[Finding]
    ) -> tuple[Verdict, list[Finding]]:
        """The verdict on an outcome with these findings, given the port's known failures."""
        if actual.fault:
            return Verdict.UNABLE if actual.fault is Fault.UNSTARTABLE else Verdict.FAILED, findings
        if actual.status and (
            reason := leeway_for(self._plan.suite, case, port).skip_after(actual)
        ):
            return Verdict.SKIPPED, [Finding(visible(reason))]
        if case.id not in self._plan.known_failures.get(port.name, ()):
            return Verdict.FAILED if findings else Verdict.PASSED, findings
        if findings:
            return Verdict.KNOWN_FAILURE, findings
        advice = visible(f"unexpected pass: take it out of {port.known_failures}")
        return Verdict.FAILED, [Finding(advice)]

    def note_use(self, leeway: Leeway, verdict: Verdict) -> None:
        """Remember for `idle_rules` what the rules matched in a comparison."""
        self._matched |= leeway.matched
        if verdict is not Verdict.PASSED:
            self._unheard.update(leeway.rules)

    def idle_rules(self, run: Run) -> list[str]:
        """What only a whole run shows: a mask that matched nothing, or every case skipped."""
        if not self._plan.whole or run.not_run:
            return []
        if run.count(Verdict.SKIPPED) == len(self._plan.pairs):
            return ["every case was skipped, so nothing was checked"]
        ports = {port.name for port in self._plan.ports}
        return [
            f"{rule.where}: {pattern!r} matches nothing; remove it, or say `optional = true`"
            for rule in self._plan.suite.rules
            if not rule.optional and rule not in self._unheard and ports.issuperset(rule.ports)
            for pattern in (*rule.masks, *(p for p in rule.ignore if p.startswith("files/")))
            if (rule, pattern) not in self._matched
        ]

    def _examine(
        self, case: Case, port: Port, leeway: Leeway, loosened: list[str]
    ) -> tuple[Verdict, list[Finding]]:
        if problem := self._problems.get(port.name):
            raise ConformError(problem)
        if self._timeouts[port.name] >= _TIMEOUTS_IN_A_ROW:
            return Verdict.FAILED, [Finding(_GIVEN_UP)]
        sources = case.sources(port)
        loosened += [f"the port's own {part}" for part, source in sources.items() if source.own]
        expected = case.expected_from(sources, needs_stdout=not leeway.ignores("stdout"))
        actual = self.observe(case, port)
        return self.conclude(case, port, actual, leeway.compare(expected, actual))
