"""From a disagreement to a small case and a report."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from conform.blessing import Change, Refusal, examine
from conform.cases import load_case
from conform.duel import Duel
from conform.errors import ConformError
from conform.findings import Finding, describe_fault, quote
from conform.fuzz.rounds import ENDLESS, Disagreement, for_reference
from conform.fuzz.shrink import Shrinker
from conform.fuzz.source import Kind
from conform.invocation import Invocation
from conform.locate.location import Location, counted
from conform.locate.search import can_locate, search
from conform.outcome import Outcome
from conform.ports import Port
from conform.progress import Progress
from conform.reports.model import Entry
from conform.reports.repeat import conform_command
from conform.results import Verdict
from conform.suite import Suite
from conform.visible import decode, visible

DEFAULT_OUT = Path("fuzz-findings")
_LINES_SHOWN = 12
_REPEATS = 3


@dataclass(frozen=True)
class Triaged:
    """A difference after shrinking: its input, what differs, and the lines that say what to do."""

    found: Disagreement
    reference: Port
    path: Path
    shown: list[str]
    findings: list[Finding]
    advice: list[str]
    repeat: str

    def lines(self) -> list[str]:
        """The report for a terminal."""
        port = self.found.port.name
        return [
            f"=== DIFFERENCE: {self.found.trial} on {port}",
            *self.shown,
            *self.findings[0].lines(self.reference.name, port),
            *self.advice,
            f"repeat:  {self.repeat}",
        ]

    def entry(self) -> Entry:
        """The same for the other reports."""
        trial, port = self.found.trial, self.found.port.name
        return Entry(
            str(trial),
            port,
            trial.kind,
            Verdict.FAILED,
            self.findings,
            label="DIFFERENCE",
            file=str(self.path.absolute()),
            sides=(self.reference.name, port),
            details=[*self.shown, *self.advice],
            repeat=self.repeat,
        )


def triage(
    duel: Duel, found: Disagreement, kind: Kind, out: Path, words: Sequence[str] = ()
) -> Triaged:
    """Shrink, locate and store it. `words` are the further options that repeat its trial."""
    suite, invocation, findings, located = duel.suite, found.invocation, found.findings, []
    if found.fault in ENDLESS:
        note = "not shrunk, since each attempt would last as long"
    elif not _Test(duel, found, kind).differs(invocation):
        note = "not shrunk: it did not differ again, so a program is flaky; try `conform shake`"
    else:
        invocation = shrink(duel, found, kind)
        expected, actual = duel.run(invocation)
        findings = duel.findings(invocation, expected, actual) or findings
        findings = [describe_fault(expected)] if expected.fault else findings
        located = _located(duel, invocation)
        note = f"shrunk from {_size(found.invocation)} to {_size(invocation)}"
    about = f"Found by `conform fuzz {' '.join(found.trial.options)}`."
    path = invocation.write(suite, _free_stem(suite, found, kind, out), about)
    chosen = [*found.port.option, *reference_option(duel.reference)]
    advice = [*located, f"case:    {visible(str(path))}"]
    advice += _bless(suite, duel.reference, path, out) if path.suffix == ".cmd" else []
    again = conform_command(suite, "locate", *chosen, *invocation.locate_arguments(path))
    advice.append(f"locate:  {again}")
    repeat = conform_command(suite, "fuzz", *chosen, *words, *found.trial.options)
    shown = [f"{note}:", f"$ {invocation.command_line(suite)}", *_excerpt(invocation)]
    return Triaged(found, duel.reference, path, shown, findings, advice, repeat)


def reference_option(reference: Port) -> list[str]:
    """The arguments that name the reference, if the suite does not."""
    return [] if reference.registered else ["--reference", shlex.join(reference.command)]


def shrink(duel: Duel, found: Disagreement, kind: Kind) -> Invocation:
    """The smallest input that was found to differ in the same way."""
    test = _Test(duel, found, kind)
    with Progress(f"shrinking {found.trial} on {found.port.name}, attempts", None) as progress:

        def differs(candidate: Invocation) -> bool:
            progress.advance()
            return test.differs(candidate)

        shrinker = Shrinker(found.invocation, differs, test.ask, kind.attempts)
        kind.shrink(shrinker)
        return shrinker.best


class _Test:
    """A cut must not turn the difference into another, such as the wording of a refusal."""

    def __init__(self, duel: Duel, found: Disagreement, kind: Kind) -> None:
        self._duel = duel
        self._limits = for_reference(duel.suite, kind)
        self._fault = found.fault
        self._original = self.ask(found.invocation)

    def ask(self, invocation: Invocation) -> Outcome:
        return invocation.run(self._limits, self._duel.reference)

    def differs(self, invocation: Invocation) -> bool:
        duel, expected = self._duel, self.ask(invocation)
        if expected.fault or self._original.fault:
            return expected.fault == self._original.fault
        if expected.status not in (0, self._original.status):
            return False
        actual = invocation.run(duel.suite, duel.port)
        if actual.fault != self._fault or not duel.findings(invocation, expected, actual):
            return False
        # A cut may have removed a seed.
        return not duel.findings(invocation, expected, self.ask(invocation))


def _located(duel: Duel, invocation: Invocation) -> list[str]:
    try:
        found = search(duel, invocation) if can_locate(duel.suite) else None
    except ConformError as error:
        return [visible(line) for line in f"not located: {error}".split("\n")]
    return found.lines(duel.suite, duel.port) if isinstance(found, Location) else []


def _size(invocation: Invocation) -> str:
    parts = [counted(amount, noun) for noun, amount in invocation.amounts().items() if amount]
    return " and ".join(parts) or "no input"


def _excerpt(invocation: Invocation) -> list[str]:
    """Standard input, or else the only file."""
    texts = invocation.texts
    lines = (texts.get("") or (b"".join(texts.values()) if len(texts) == 1 else b"")).splitlines()
    shown = [f"  {visible(decode(line)[:200].rstrip())}" for line in lines[:_LINES_SHOWN]]
    return [*shown, "  ..."] if lines[_LINES_SHOWN:] else shown


def _free_stem(suite: Suite, found: Disagreement, kind: Kind, out: Path) -> Path:
    """Beside any earlier finding of the same name, never over it."""
    origin = found.invocation.origin
    stage = kind.stage or (origin.stage if origin else next(iter(suite.stages), kind.name))
    folder = Path(out, stage, "fuzz")
    folder.mkdir(parents=True, exist_ok=True)
    base = f"{found.trial}-{found.port.name}".replace(".", "-")
    stems = chain([base], (f"{base}-{number}" for number in count(2)))
    return folder / next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))


def _bless(suite: Suite, reference: Port, path: Path, out: Path) -> list[str]:
    """The expected files, on the terms of `conform bless`."""
    guards = [suite.port(name) for name in suite.guards]
    verdict: Refusal | Change | str | None
    if reference.registered and reference.name != suite.reference:
        verdict = "the suite has no reference to say which port is right"
    elif problems := [problem for guard in guards if (problem := guard.problem())]:
        verdict = problems[0]
    else:
        case = load_case(replace(suite, cases_dir=out.resolve()), path.resolve())
        verdict = examine(suite, reference, guards, case, _REPEATS)
    if isinstance(verdict, Change):
        verdict.apply()
        if suite.installed or out.resolve() == suite.cases_dir or not suite.has_command_files:
            return []
        return [f"keep:    cp -R {quote(f'{out}/.')} {quote(str(suite.cases_dir))}"]
    reason = verdict.reason if isinstance(verdict, Refusal) else verdict
    return [visible(f"         it has no expected files yet: {reason}")]
