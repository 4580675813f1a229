"""Recording a case's expected files from the reference, once its output has earned trust."""

import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.cases import Case
from conform.diff import all_hunks
from conform.drafts import encode
from conform.errors import DIFFER, UNABLE
from conform.execute import run_case
from conform.expectations import Source, status_text
from conform.findings import Finding, describe_fault
from conform.outcome import Outcome
from conform.ports import Port
from conform.rewriting import rewrite
from conform.rules import Leeway, compare_outcomes, leeway_for
from conform.suite import Suite
from conform.trees import read_tree
from conform.visible import visible


@dataclass(frozen=True)
class Refusal:
    case: Case
    port: Port
    reason: str
    findings: list[Finding] = field(default_factory=list)
    status: int = UNABLE


@dataclass(frozen=True)
class Change:
    """Expected files before and after, by name relative to the case's folder."""

    case: Case
    old: dict[str, bytes]
    new: dict[str, bytes]
    places: tuple[str, ...] = ()
    """The files and whole folders that it replaces; by default each file by itself."""

    def files(self) -> Iterator[tuple[str, list[str]]]:
        """Each file that changes: a heading, and the lines of its diff."""
        folder = Path(self.case.id).parent
        for name in sorted(self.old.keys() | self.new.keys()):
            old, new = self.old.get(name), self.new.get(name)
            if old != new:
                kind = "new" if old is None else "removed" if new is None else "changed"
                hunks = all_hunks(old or b"", new or b"")
                lines = [line for hunk in hunks for line in hunk.unified()]
                yield f"{kind}: {visible(str(folder / name))}", lines

    def apply(self) -> None:
        """Write the new files, all or none."""
        rewrite(self.case.path.parent, self.places or {**self.old, **self.new}, self.new)


def examine(
    suite: Suite, reference: Port, guards: Sequence[Port], case: Case, repeats: int
) -> Refusal | Change | None:
    """What blessing would do to `case`; `None` if its files are already right."""
    outcome = run_case(suite, reference, case)
    if outcome.fault:
        return Refusal(case, reference, "the reference did not end well", [describe_fault(outcome)])
    leeway = leeway_for(suite, case, reference)
    if reason := leeway.skip_after(outcome):
        message = visible(f"{case.id} is skipped, so not blessed: {reason}")
        warnings.warn(message, RuntimeWarning, stacklevel=1)
        return None
    for _ in range(repeats - 1):
        if findings := leeway.compare(outcome, run_case(suite, reference, case)):
            return Refusal(case, reference, "the output does not repeat", findings)
    for guard in (guard for guard in guards if not leeway_for(suite, case, guard).skip):
        confirmed = run_case(suite, guard, case)
        if findings := compare_outcomes(suite, case, outcome, confirmed, reference, guard):
            return Refusal(case, guard, f"{guard.name} does not confirm the output", findings)
    sources = case.sources(reference)
    if case.known:
        expected = case.expected_from(sources, needs_stdout=not leeway.ignores("stdout"))
        findings = leeway.compare(expected, outcome)
        reason = "the reference disagrees with a known answer, which is never rewritten"
        return Refusal(case, reference, reason, findings, DIFFER) if findings else None
    return _change(case, reference, leeway, sources, outcome)


def _change(
    case: Case, reference: Port, leeway: Leeway, sources: dict[str, Source], outcome: Outcome
) -> Refusal | Change | None:
    portable = replace(leeway.portable(outcome), folder="")
    stored = None
    if leeway.rules or not all(source.file for source in sources.values()):
        stored = case.expected_from(sources, needs_stdout=False)
    old: dict[str, bytes] = {}
    new: dict[str, bytes] = {}
    places = []
    for part, source in sources.items():
        if stored and (leeway.rules or not source.file):
            # One part at a time, so that a part which passes under the rules is left alone.
            findings = leeway.compare(replace(portable, **{part: getattr(stored, part)}), outcome)
            missing = part == "stdout" and source.read() is None and not leeway.ignores(part)
            if not (findings or missing):
                continue
            if not source.file or leeway.compare(portable, outcome):
                reason = "the reference fails what the test itself or a comparator asks for"
                return Refusal(case, reference, reason, findings, DIFFER)
        places.append(place := os.path.relpath(source.file, case.path.parent))
        old |= _stored_files(part, source, place)
        new |= _files_for(part, source, place, portable)
    return None if old == new else Change(case, old, new, tuple(places))


def _files_for(part: str, source: Source, place: str, outcome: Outcome) -> dict[str, bytes]:
    if part == "files":
        files = {f"{place}/{name}": data for name, data in outcome.files.items()}
        return files or ({f"{place}/": b""} if source.own else {})
    content = {
        "stdout": outcome.stdout,
        "stderr": outcome.stderr,
        "status": f"{status_text(outcome.status)}\n".encode() if outcome.status else b"",
        "deleted": b"".join(encode(f"{name}\n") for name in outcome.deleted),
    }[part]
    # Without its own file, even an empty one, a port would fall back on the shared one.
    return {place: content} if content or part == "stdout" or source.own else {}


def _stored_files(part: str, source: Source, place: str) -> dict[str, bytes]:
    if part == "files":
        files = {f"{place}/{name}": data for name, data in read_tree(source.file).items()}
        return files or ({f"{place}/": b""} if source.own else {})
    content = source.read()
    return {} if content is None else {place: content}
