"""Recording a case's expected files from the reference, once its output has earned trust."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from conform.cases import EXPECTED_SUFFIXES, Case
from conform.diff import all_hunks
from conform.errors import DIFFER, UNABLE
from conform.execute import run_case
from conform.findings import Finding, compare, describe_fault
from conform.outcome import Outcome
from conform.ports import Port
from conform.rewriting import rewrite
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
        names = [self.case.beside(suffix).name for suffix in EXPECTED_SUFFIXES]
        rewrite(self.case.path.parent, names, self.new)


def examine(
    suite: Suite, reference: Port, guards: Sequence[Port], case: Case, repeats: int
) -> Refusal | Change | None:
    """What blessing would do to `case`; `None` if its files are already right."""
    outcome = run_case(suite, reference, case)
    if outcome.fault:
        return Refusal(case, reference, "the reference did not end well", [describe_fault(outcome)])
    if outcome.deleted:
        names = visible(", ".join(outcome.deleted))
        return Refusal(case, reference, f"a case cannot expect a given file to go: {names}")
    for _ in range(repeats - 1):
        if findings := compare(outcome, run_case(suite, reference, case)):
            return Refusal(case, reference, "the output does not repeat", findings)
    for guard in guards:
        if findings := compare(outcome, run_case(suite, guard, case)):
            return Refusal(case, guard, f"{guard.name} does not confirm the output", findings)
    if case.known:
        if findings := compare(case.expected(), outcome):
            reason = "the reference disagrees with a known answer, which is never rewritten"
            return Refusal(case, reference, reason, findings, DIFFER)
        return None
    change = Change(case, _stored_files(case), _files_for(case, outcome))
    return None if change.old == change.new else change


def _files_for(case: Case, outcome: Outcome) -> dict[str, bytes]:
    stem = case.path.stem
    files = {f"{stem}.files/{name}": data for name, data in outcome.files.items()}
    files[f"{stem}.out"] = outcome.stdout
    if outcome.stderr:
        files[f"{stem}.err"] = outcome.stderr
    if outcome.status:
        files[f"{stem}.status"] = b"%d\n" % outcome.status
    return files


def _stored_files(case: Case) -> dict[str, bytes]:
    written = read_tree(case.beside(".files"))
    files = {f"{case.path.stem}.files/{name}": data for name, data in written.items()}
    for path in map(case.beside, (".out", ".err", ".status")):
        if path.exists():
            files[path.name] = path.read_bytes()
    return files
