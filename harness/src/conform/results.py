"""The verdict on one case and port, and the record of a whole run."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from conform.cases import Case
from conform.diff import Block, Hunk, Line
from conform.errors import AGREE, DIFFER, UNABLE
from conform.findings import Finding
from conform.ports import Port
from conform.selection import Plan


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    KNOWN_FAILURE = "known failure"
    UNABLE = "could not run"
    SKIPPED = "skipped"
    NOT_RUN = "not run"

    @property
    def bad(self) -> bool:
        return self in (Verdict.FAILED, Verdict.UNABLE)


@dataclass(frozen=True)
class Result:
    case: Case
    port: Port
    verdict: Verdict
    findings: list[Finding] = field(default_factory=list)
    seconds: float = 0.0
    loosened: tuple[str, ...] = ()
    against: str = ""
    """In a live run, the port whose output stood in for the expected files."""
    camps: str = ""
    """In a live run where ports differ, which of them agree: `a, b | c`."""

    @property
    def bad(self) -> bool:
        return self.verdict.bad

    def to_plain(self) -> dict[str, Any]:
        """Built-in types only, which is what pytest-xdist can send."""
        return {
            "pair": (ascii(self.case.id), self.port.name),
            "verdict": self.verdict.value,
            "findings": [asdict(finding) for finding in self.findings],
            "seconds": self.seconds,
            "loosened": list(self.loosened),
        }


@dataclass(frozen=True)
class Cell:
    """One port's results in one stage."""

    planned: int
    verdicts: Counter[Verdict]

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.PASSED]

    @property
    def bad(self) -> int:
        return self.verdicts[Verdict.FAILED] + self.verdicts[Verdict.UNABLE]

    @property
    def complete(self) -> bool:
        return self.passed + self.verdicts[Verdict.SKIPPED] == self.planned

    def __str__(self) -> str:
        if not self.planned:
            return "-"
        return f"{self.passed}/{self.planned}" + ("!" if self.bad else "")


class Run:
    """The results gathered so far for a plan, in the plan's order."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._places = {
            (ascii(case.id), port.name): place for place, (case, port) in enumerate(plan.pairs)
        }
        self._results: dict[int, Result] = {}

    def add(self, result: Result) -> Result:
        self._results[self._places[ascii(result.case.id), result.port.name]] = result
        return result

    def record(self, plain: dict[str, Any]) -> Result:
        """Add a result that came as `Result.to_plain` gives it."""
        case, port = self.plan.pairs[self._places[tuple(plain["pair"])]]
        findings = [finding_from(finding) for finding in plain["findings"]]
        seconds, loosened = plain.get("seconds", 0.0), tuple(plain.get("loosened", ()))
        return self.add(Result(case, port, Verdict(plain["verdict"]), findings, seconds, loosened))

    def every_result(self) -> list[Result]:
        """One for each planned pair, those that were not run included."""
        return [
            self._results.get(place) or Result(case, port, Verdict.NOT_RUN)
            for place, (case, port) in enumerate(self.plan.pairs)
        ]

    @property
    def results(self) -> list[Result]:
        return [self._results[place] for place in sorted(self._results)]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.bad]

    @property
    def not_run(self) -> int:
        return len(self.plan.pairs) - len(self._results)

    @property
    def stages(self) -> list[str]:
        return list(dict.fromkeys(case.stage for case, _ in self.plan.pairs))

    def count(self, verdict: Verdict) -> int:
        return sum(result.verdict is verdict for result in self._results.values())

    def cells(self) -> dict[str, dict[str, Cell]]:
        """By port name, then by stage."""
        planned = Counter((port.name, case.stage) for case, port in self.plan.pairs)
        table = {
            port.name: {stage: Cell(planned[port.name, stage], Counter()) for stage in self.stages}
            for port in self.plan.ports
        }
        for result in self._results.values():
            table[result.port.name][result.case.stage].verdicts[result.verdict] += 1
        return table

    @property
    def exit_status(self) -> int:
        if self.count(Verdict.UNABLE):
            return UNABLE
        if self.count(Verdict.FAILED):
            return DIFFER
        return UNABLE if self.not_run else AGREE


def finding_from(plain: dict[str, Any]) -> Finding:
    """The inverse of `dataclasses.asdict`."""
    if (hunk := plain["hunk"]) is not None:
        blocks = [
            Block(block["same"], _lines_from(block["expected"]), _lines_from(block["actual"]))
            for block in hunk["blocks"]
        ]
        hunk = Hunk(hunk["expected_offset"], hunk["actual_offset"], blocks)
    return Finding(**{**plain, "hunk": hunk})


def _lines_from(plain: list[dict[str, Any]]) -> list[Line]:
    return [Line(**line) for line in plain]
