"""What went wrong in one run, in printable text: the material of every report."""

from dataclasses import dataclass, field

from conform.by_hand import quote, shell_line
from conform.causes import name_causes
from conform.diff import Hunk, first_difference, first_hunk
from conform.expectations import status_text
from conform.outcome import Difference, Outcome, differences
from conform.trees import Link
from conform.visible import decode, visible

__all__ = ["Finding", "compare", "describe_fault", "quote", "shell_line"]

_MOST_FINDINGS = 6
_EXCERPT_LINES = 20


@dataclass(frozen=True)
class Finding:
    headline: str
    causes: list[str] = field(default_factory=list)
    hunk: Hunk | None = None
    excerpt: list[str] = field(default_factory=list)

    def lines(self, expected_label: str = "expected", actual_label: str = "actual") -> list[str]:
        lines = [self.headline, *(f"likely cause: {cause}" for cause in self.causes)]
        if self.hunk:
            lines += [f"--- {expected_label}", f"+++ {actual_label}", *self.hunk.unified()]
        return lines + [f"| {line}" for line in self.excerpt]


def compare(expected: Outcome, actual: Outcome) -> list[Finding]:
    """Empty only when `actual` has no fault and every byte of it is as expected."""
    if actual.fault:
        return [describe_fault(actual)]
    found = differences(expected, actual)
    findings = [_describe(difference) for difference in found[:_MOST_FINDINGS]]
    if len(found) > _MOST_FINDINGS:
        findings.append(Finding(f"{len(found) - _MOST_FINDINGS} more files differ"))
    return findings


def describe_fault(outcome: Outcome) -> Finding:
    lines = decode(outcome.stderr[: 1 << 14]).split("\n")[:_EXCERPT_LINES]
    excerpt = [visible(line[:200]) for line in lines if line]
    return Finding(f"{outcome.fault}: {visible(outcome.detail)}", excerpt=excerpt)


def _kind(content: bytes) -> str:
    return f"a link to {visible(decode(content))}" if isinstance(content, Link) else "a plain file"


def _describe(difference: Difference) -> Finding:
    part, expected, actual = visible(difference.part), difference.expected, difference.actual
    if difference.deleted:
        return Finding(f"{part} was given and has been deleted")
    if expected is None and actual is None:
        return Finding(f"{part} should have been deleted")
    if actual is None:
        return Finding(f"{part} was not written")
    if expected is None:
        hunk = first_hunk(b"", actual) if actual else None
        return Finding(f"{part} was written or changed, and should not be", hunk=hunk)
    if isinstance(expected, Link) or isinstance(actual, Link):
        return Finding(f"{part} is {_kind(actual)}, expected {_kind(expected)}")
    if part == "exit status":
        got, wanted = status_text(int(actual)), status_text(int(expected))
        return Finding(f"exit status is {got}, expected {wanted}")
    return Finding(
        f"{part} differs at {first_difference(expected, actual)}",
        name_causes(expected, actual),
        first_hunk(expected, actual),
    )
