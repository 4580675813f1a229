"""What a command found, as plain data. Every kind of report is a view of it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from conform.errors import AGREE, DIFFER, UNABLE
from conform.findings import Finding
from conform.results import Cell, Verdict
from conform.visible import printable, visible


@dataclass(frozen=True)
class Entry:
    """The verdict on one case and port.

    `label` names a kind of failure better than the verdict does, `sides` names the two sides of
    the findings' diffs, and `details` are further lines to show below them. Where ports were
    compared with one another and differ, `camps` says which of them agree.
    """

    case: str
    port: str
    stage: str
    verdict: Verdict
    findings: list[Finding] = field(default_factory=list)
    label: str = ""
    description: str = ""
    file: str = ""
    line: int = 1
    sides: tuple[str, str] | None = None
    details: list[str] = field(default_factory=list)
    repeat: str = ""
    seconds: float = 0.0
    loosened: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    camps: str = ""

    @property
    def title(self) -> str:
        return visible(f"{self.case} on {self.port}")

    @property
    def heading(self) -> str:
        return visible(self.label) or self.verdict.upper()

    @property
    def headline(self) -> str:
        return self.findings[0].headline if self.findings else self.heading

    @property
    def side_names(self) -> tuple[str, str]:
        left, right = self.sides or ("expected", self.port)
        return visible(left), visible(right)

    @property
    def last_lines(self) -> list[str]:
        """What follows the findings."""
        camps = [f"stand together: {self.camps}"] if self.camps else []
        repeat = [f"repeat:  {self.repeat}"] if self.repeat else []
        return [printable(line) for line in (*camps, *self.details, *repeat)]

    def text(self) -> str:
        """All that is known of a failure, ending with the command that repeats it."""
        lines = [f"# {visible(self.description)}"] if self.description else []
        for finding in self.findings:
            lines += finding.lines(*self.side_names)
        return "\n".join([*lines, *self.last_lines])


@dataclass(frozen=True)
class Report:
    """One command's verdicts.

    A `refusal` says why it could not do all that was asked. `ports` and `stages` give their order,
    which a shard's entries alone would not, and `left_out` names the ports that were not chosen.
    """

    command: str
    suite: str
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refusal: str = ""
    shard: str | None = None
    ports: list[str] = field(default_factory=list)
    stages: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        command = f"conform {self.command}" + (f", shard {self.shard}" if self.shard else "")
        return visible(f"{self.suite}: {command}" if self.suite else command)

    @property
    def note_lines(self) -> list[str]:
        """The printable lines that go with the table."""
        lines = [f"Left out, so not checked: {', '.join(self.left_out)}"] if self.left_out else []
        splits = Counter(
            {entry.case: entry.camps for entry in self.entries if entry.camps}.values()
        )
        lines += self.notes
        lines += [f"Stand together: {camps} (cases: {n})" for camps, n in splits.most_common()]
        return [visible(line) for line in lines]

    @cached_property
    def counts(self) -> Counter[Verdict]:
        return Counter(entry.verdict for entry in self.entries)

    @cached_property
    def failures(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.verdict.bad]

    @cached_property
    def port_names(self) -> list[str]:
        """In the order of `ports`, which may also name one that has no entry."""
        return list(dict.fromkeys([*self.ports, *(entry.port for entry in self.entries)]))

    @cached_property
    def by_stage(self) -> dict[str, dict[str, Cell]]:
        """The cells of the table, by stage and then by port."""
        return self._tally([(entry.stage, entry) for entry in self.entries])

    @cached_property
    def by_tag(self) -> dict[str, dict[str, Cell]]:
        """The same by tag, in alphabetical order. A case counts under each of its tags."""
        tagged = [(tag, entry) for entry in self.entries for tag in entry.tags]
        return dict(sorted(self._tally(tagged).items()))

    def port_state(self, port: str) -> str:
        cells = [row[port] for row in self.by_stage.values()]
        if any(cell.bad for cell in cells):
            return "FAILED"
        if not any(cell.planned for cell in cells):
            return "no case"
        if all(cell.verdicts[Verdict.SKIPPED] == cell.planned for cell in cells):
            return "skipped"
        return "ok" if all(cell.complete for cell in cells) else "incomplete"

    @property
    def exit_status(self) -> int:
        if self.refusal or self.counts[Verdict.UNABLE]:
            return UNABLE
        if self.counts[Verdict.FAILED]:
            return DIFFER
        return UNABLE if self.counts[Verdict.NOT_RUN] else AGREE

    def closing_lines(self) -> list[str]:
        """Everything that falls short of an exact check, and last the totals."""
        loosened = [entry for entry in self.entries if entry.loosened]
        skipped = [entry for entry in self.entries if entry.verdict is Verdict.SKIPPED]
        lines = []
        if loosened:
            rules = Counter(rule for entry in loosened for rule in entry.loosened)
            lines.append(f"Loosened: {len(loosened)} ({_itemized(rules)})")
        if skipped:
            reasons = Counter(entry.headline for entry in skipped)
            lines.append(f"Skipped: {len(skipped)} ({_itemized(reasons)})")
        if known := self.counts[Verdict.KNOWN_FAILURE]:
            lines.append(f"Known failures, counted as neither passed nor failed: {known}")
        if not_run := self.counts[Verdict.NOT_RUN]:
            lines.append(f"Not run: {not_run}")
        return [*lines, f"{self.counts[Verdict.PASSED]} passed, {len(self.failures)} failed"]

    def _tally(self, keyed: list[tuple[str, Entry]]) -> dict[str, dict[str, Cell]]:
        rows: dict[str, dict[str, Counter[Verdict]]] = {}
        for key, entry in keyed:
            if key not in rows:
                rows[key] = {port: Counter() for port in self.port_names}
            rows[key][entry.port][entry.verdict] += 1
        return {
            key: {port: Cell(verdicts.total(), verdicts) for port, verdicts in row.items()}
            for key, row in rows.items()
        }


def _itemized(counts: Counter[str]) -> str:
    return "; ".join(f"{visible(name)}: {count}" for name, count in counts.most_common())
