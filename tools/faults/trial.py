"""Whether the harness catches a fault, and says the right thing of it."""

import re
from dataclasses import dataclass

from conform.errors import ConformError
from tools.faults.catalogue import Check, Fault
from tools.faults.workshop import Report, Workshop

_FAILED_CASE = re.compile(r"^===.* (\S+/\S+) on \S+", re.MULTILINE)
_LOCATED_PHASE = re.compile(r"^first difference: .*\bphase (\w+)$", re.MULTILINE)


@dataclass(frozen=True)
class Trial:
    fault: Fault
    case: str
    """The first case to fail; empty if none does."""
    text: str

    @property
    def phase(self) -> str:
        found = _LOCATED_PHASE.search(self.text)
        return found[1] if found else ""

    @property
    def problem(self) -> str | None:
        if not self.case:
            return f"not caught by {self.fault.check}"
        if self.fault.phase and self.phase != self.fault.phase:
            return f"located to {self.phase or 'no phase'}, and not to {self.fault.phase}"
        if self.fault.says not in self.text:
            return f"the harness does not say {self.fault.says!r}"
        return None


def try_fault(workshop: Workshop, fault: Fault) -> Trial:
    with fault.planted_in(workshop.root):
        workshop.build(fault.row)
        report = _check(workshop, fault)
        failed = _FAILED_CASE.search(report.text)
        if not (report.differs and failed):
            return Trial(fault, "", report.text)
        if fault.phase:
            report = workshop.conform("locate", fault.row, failed[1])
        return Trial(fault, failed[1], report.text)


def confirm_innocence(workshop: Workshop, trials: list[Trial]) -> None:
    """Without its fault, the copy must pass the check that caught it."""
    caught = [trial for trial in trials if trial.case]
    for row in dict.fromkeys(trial.fault.row for trial in caught):
        workshop.build(row)
    for trial in caught:
        report = _check(workshop, trial.fault, trial.case)
        if report.differs:
            raise ConformError(f"{trial.case} fails without {trial.fault.name}:\n{report.text}")


def _check(workshop: Workshop, fault: Fault, *cases: str) -> Report:
    if fault.check is Check.SHAKE:
        return workshop.conform("shake", fault.row, *fault.arguments)
    # One at a time, so that the first failure is always the same.
    return workshop.conform("run", fault.row, "-x", "-j", "1", *(cases or fault.arguments))
