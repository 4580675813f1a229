"""Shaking one case on one port."""

from dataclasses import dataclass, field, replace

from conform.cases import Case
from conform.execute import run_case
from conform.findings import Finding, compare, describe_fault
from conform.outcome import Fault, Outcome
from conform.shake.setups import PortSetups
from conform.suite import Suite

# Before a variation takes the blame, the port must agree with itself this many more times.
_CONFIRMATIONS = 5


@dataclass
class Trial:
    case: Case
    setups: PortSetups
    fault: Fault | None = None
    broken: list[Finding] = field(default_factory=list)
    flaky: list[Finding] = field(default_factory=list)
    culprits: dict[str, list[Finding]] = field(default_factory=dict)
    tried: set[str] = field(default_factory=set)
    unannounced: set[str] = field(default_factory=set)

    @property
    def steady(self) -> bool:
        return not (self.broken or self.flaky or self.culprits)


def shake_case(suite: Suite, setups: PortSetups, case: Case, repeats: int) -> Trial:
    trial = Trial(case, setups)
    first = run_case(suite, setups.port, case, setups.baseline)
    if first.fault:
        return replace(trial, fault=first.fault, broken=[describe_fault(first)])
    if wavering := _wavering(suite, trial, first, repeats - 1):
        return replace(trial, flaky=wavering)
    for setup in setups.applied:
        if setup.conditions.dribble_input and case.stdin is None:
            continue
        varied = run_case(suite, setups.port, case, setup.conditions)
        announced = varied.stderr.startswith(setup.banner)
        (trial.tried if announced or varied.fault else trial.unannounced).add(setup.name)
        varied = replace(varied, stderr=varied.stderr.removeprefix(setup.banner))
        if findings := compare(first, varied):
            trial.culprits[setup.name] = findings
    if trial.culprits and (wavering := _wavering(suite, trial, first, _CONFIRMATIONS)):
        return replace(trial, flaky=wavering, culprits={})
    return trial


def _wavering(suite: Suite, trial: Trial, first: Outcome, runs: int) -> list[Finding]:
    for _ in range(runs):
        again = run_case(suite, trial.setups.port, trial.case, trial.setups.baseline)
        if findings := compare(first, again):
            return findings
    return []
