"""`conform run --live`: judging the ports by one another, with no expected files."""

import os
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass, replace

from conform.cases import Case
from conform.errors import ConformError
from conform.findings import Finding, describe_fault
from conform.judge import Judge
from conform.outcome import Outcome
from conform.ports import Port
from conform.results import Result, Verdict
from conform.rules import leeway_for
from conform.selection import Plan, Selection, make_plan, take_shard
from conform.suite import Suite
from conform.visible import visible


@dataclass(frozen=True)
class _Answer:
    """What one port did with a case."""

    port: Port
    outcome: Outcome
    seconds: float


class _Round:
    """One case on all its ports. Each thread that needs the answers helps to get them."""

    def __init__(self, ports: list[Port], verdicts_owed: int) -> None:
        self.answers: list[Future[_Answer]] = [Future() for _ in ports]
        self.unclaimed = list(zip(ports, self.answers, strict=True))
        self.verdicts_owed = verdicts_owed


class LiveJudge:
    """Holds each port to the reference, or without one to the largest camp of ports that agree."""

    def __init__(self, suite: Suite, selection: Selection, reference_command: str | None) -> None:
        named = reference_command or os.environ.get("CONFORM_REFERENCE") or suite.reference
        self.reference = suite.reference_port(reference_command) if named else None
        self.plan = _plan_by_whole_cases(suite, selection)
        self.judge = Judge(self.plan, ports_checked=True)
        self._judged: dict[str, list[Port]] = {}
        for case, port in self.plan.pairs:
            if (case.id, port.name) not in self.plan.skipped:
                self._judged.setdefault(case.id, []).append(port)
        self._with_reference = self._cases_of_reference(selection)
        if all(len(self._players(case)) < 2 for case in self._judged):
            raise ConformError("--live compares ports, so it needs two that run the same case")
        self._lock = threading.Lock()
        self._rounds: dict[str, _Round] = {}

    def decide(self, case: Case, port: Port) -> Result:
        """The verdict on one pair of the plan. Threads may call this at once."""
        if reason := self.plan.skipped.get((case.id, port.name)):
            return Result(case, port, Verdict.SKIPPED, [Finding(visible(reason))])
        if len(self._players(case.id)) < 2:
            return Result(case, port, Verdict.SKIPPED, [Finding("no other port runs the case")])
        try:
            return self._weigh(case, port, self._answers(case))
        except (ConformError, OSError) as error:
            return Result(case, port, Verdict.UNABLE, [Finding(visible(str(error)))])

    def _cases_of_reference(self, selection: Selection) -> set[str]:
        if self.reference is None:
            return set()
        cases_only = Selection(stages=selection.stages, patterns=selection.patterns)
        plan = make_plan(self.plan.suite, cases_only, [self.reference])
        return {case.id for case, port in plan.pairs if (case.id, port.name) not in plan.skipped}

    def _players(self, case: str) -> list[Port]:
        """The ports that run a case, the reference first."""
        if self.reference is None or case not in self._with_reference:
            return self._judged[case]
        return [self.reference, *(p for p in self._judged[case] if p.name != self.reference.name)]

    def _answers(self, case: Case) -> list[_Answer]:
        with self._lock:
            if case.id not in self._rounds:
                self._rounds[case.id] = _Round(self._players(case.id), len(self._judged[case.id]))
            ongoing = self._rounds[case.id]
            ongoing.verdicts_owed -= 1
            if not ongoing.verdicts_owed:
                del self._rounds[case.id]
        while True:
            with self._lock:
                if not ongoing.unclaimed:
                    break
                port, answer = ongoing.unclaimed.pop(0)
            started = time.monotonic()
            try:
                outcome = self.judge.observe(case, port)
                answer.set_result(_Answer(port, outcome, time.monotonic() - started))
            except BaseException as error:  # noqa: BLE001 (it is raised in every waiting thread)
                answer.set_exception(error)
        return [answer.result() for answer in ongoing.answers]

    def _weigh(self, case: Case, port: Port, answers: list[_Answer]) -> Result:
        own = next(answer for answer in answers if answer.port.name == port.name)
        camps = self._camps(case, answers)
        standard = self._standard(case, own, answers, camps)
        if standard.outcome.fault and not own.outcome.fault:
            fault = describe_fault(standard.outcome).headline
            raise ConformError(f"nothing to compare with, since {standard.port.name} had: {fault}")
        leeway = leeway_for(self.plan.suite, case, standard.port, port)
        findings = leeway.compare(standard.outcome, own.outcome)
        verdict, findings = self.judge.conclude(case, port, own.outcome, findings)
        self.judge.note_use(leeway, verdict)
        names = [", ".join(answer.port.name for answer in camp) for camp in camps]
        return Result(
            case,
            port,
            verdict,
            findings,
            own.seconds,
            leeway.labels,
            against=standard.port.name,
            camps=" | ".join(names) if len(names) > 1 else "",
        )

    def _camps(self, case: Case, answers: list[_Answer]) -> list[list[_Answer]]:
        """The answers in groups that agree, the largest first."""
        camps: list[list[_Answer]] = []
        for answer in answers:
            if camp := next((camp for camp in camps if self._agree(case, camp[0], answer)), None):
                camp.append(answer)
            else:
                camps.append([answer])
        return sorted(camps, key=lambda camp: -len(camp))

    def _standard(
        self, case: Case, own: _Answer, answers: list[_Answer], camps: list[list[_Answer]]
    ) -> _Answer:
        """The answer that `own` is held to. When camps tie, none is taken to be right."""
        if case.id in self._with_reference:
            return answers[0]

        def votes(camp: list[_Answer]) -> int:
            listed = self.plan.known_failures
            return sum(
                not (each.outcome.fault or case.id in listed.get(each.port.name, ()))
                for each in camp
            )

        most = max(map(votes, camps))
        leaders = [camp for camp in camps if votes(camp) == most and not camp[0].outcome.fault]
        rivals = [camp for camp in leaders if not any(each is own for each in camp)]
        return (rivals or leaders or camps)[0][0]

    def _agree(self, case: Case, one: _Answer, other: _Answer) -> bool:
        """A fault agrees with nothing, not even with the same fault."""
        if one.outcome.fault or other.outcome.fault:
            return False
        leeway = leeway_for(self.plan.suite, case, one.port, other.port)
        return not leeway.compare(one.outcome, other.outcome)


def _plan_by_whole_cases(suite: Suite, selection: Selection) -> Plan:
    """A shard takes a case with all its ports, so that no verdict depends on the sharding."""
    plan = make_plan(suite, replace(selection, shard=None))
    own = set(take_shard(list(dict.fromkeys(case.id for case, _ in plan.pairs)), selection.shard))
    if not own:
        raise ConformError("no case selected")
    pairs = [(case, port) for case, port in plan.pairs if case.id in own]
    return replace(plan, pairs=pairs, whole=plan.whole and selection.shard is None)
