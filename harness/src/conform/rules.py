"""What a suite allows to differ."""

from conform.cases import Case
from conform.findings import Finding, compare
from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite


def compare_outcomes(
    _suite: Suite, _case: Case | None, expected: Outcome, actual: Outcome, /, *_ports: Port
) -> list[Finding]:
    """How `actual` differs from `expected`. No suite can loosen this, so every byte counts."""
    return compare(expected, actual)
