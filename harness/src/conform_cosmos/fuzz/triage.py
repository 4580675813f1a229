"""From a disagreement to a small golden case and a report."""

from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from conform.blessing import Change, Refusal, examine
from conform.cases import load_case
from conform.findings import compare, describe_fault, quote
from conform.outcome import Fault, write_tree
from conform.ports import Port
from conform.progress import Progress
from conform.reports.text import conform_command
from conform.suite import Suite
from conform.visible import decode, visible
from conform_cosmos.duel import Duel
from conform_cosmos.fuzz.rounds import Disagreement
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.location import counted
from conform_cosmos.locate.search import locate

DEFAULT_OUT = Path("fuzz-findings")
_LINES_SHOWN = 12
_REPEATS = 3


def triage(suite: Suite, reference: Port, found: Disagreement, out: Path) -> list[str]:
    duel, invocation = Duel(suite, reference, found.port), found.invocation
    findings, located = found.findings, []
    if found.fault in (Fault.TIMEOUT, Fault.FLOOD):
        note = "not shrunk, since each attempt would last as long"
    elif not _differs(duel, invocation, None):
        note = "not shrunk: it did not differ again, so a program is flaky; try `conform shake`"
    else:
        invocation = shrink(duel, found)
        expected, actual = duel.run(invocation)
        findings = [describe_fault(expected)] if expected.fault else compare(expected, actual)
        location = locate(duel, invocation)
        located = location.lines(suite, found.port) if location else []
        note = f"shrunk from {_size(found.invocation)} to {_size(invocation)}"
    path = _write_case(suite, found, invocation, out)
    chosen = [*found.port.option, *reference_option(reference)]
    return [
        f"=== DIFFERENCE: {found.trial} on {found.port.name}",
        f"{note}:",
        f"$ {_command_line(suite, invocation)}",
        *(f"  {visible(decode(line)[:200].rstrip())}" for line in invocation.lines[:_LINES_SHOWN]),
        *(["  ..."] if invocation.lines[_LINES_SHOWN:] else []),
        *(findings or found.findings)[0].lines(reference.name, found.port.name),
        *located,
        f"case:    {visible(str(path))}",
        *_bless(suite, reference, path, out),
        f"locate:  {conform_command(suite, 'locate', *chosen, str(path))}",
        f"repeat:  {conform_command(suite, 'fuzz', *chosen, *found.trial.options)}",
    ]


def reference_option(reference: Port) -> list[str]:
    return [] if reference.registered else ["--reference", reference.option[1]]


def shrink(duel: Duel, found: Disagreement) -> Invocation:
    status = found.invocation.run(duel.suite, duel.reference).status
    with Progress(f"shrinking {found.trial} on {found.port.name}, attempts", None) as progress:

        def differs(candidate: Invocation) -> bool:
            progress.advance()
            return _differs(duel, candidate, status)

        shrinker = Shrinker(found.invocation, differs, lambda i: i.run(duel.suite, duel.reference))
        if narrow := getattr(found.trial.module, "narrow", None):
            narrow(shrinker)
        return shrinker.finish()


def _differs(duel: Duel, invocation: Invocation, status: int | None) -> bool:
    """A cut must not make the reference refuse the input, or pick a seed of its own."""
    expected, actual = duel.run(invocation)
    if expected.fault:
        return True
    if expected == actual or (status is not None and expected.status not in (0, status)):
        return False
    return invocation.run(duel.suite, duel.reference) == expected


def _size(invocation: Invocation) -> str:
    parts = [
        counted(amount, noun)
        for amount, noun in (
            (invocation.number("simulate"), "game"),
            (len(invocation.lines), "line"),
            (len(invocation.given), "file"),
        )
        if amount
    ]
    return " and ".join(parts) or "no input"


def _command_line(suite: Suite, invocation: Invocation) -> str:
    return " ".join(map(quote, (suite.program, *invocation.arguments)))


def _write_case(suite: Suite, found: Disagreement, invocation: Invocation, out: Path) -> Path:
    """Beside any earlier finding of the same name, never over it."""
    folder = Path(out, found.trial.module.STAGE, "fuzz")
    folder.mkdir(parents=True, exist_ok=True)
    base = f"{found.trial}-{found.port.name.replace('.', '-')}"
    stems = chain([base], (f"{base}-{number}" for number in count(2)))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    command = _command_line(suite, invocation) + (f" < {stem}.in" if invocation.stdin else "")
    about = f"# Found by `conform fuzz {' '.join(found.trial.options)}`."
    files = {f"{stem}.given/{name}": data for name, data in invocation.given.items()}
    files |= {f"{stem}.in": invocation.stdin} if invocation.stdin else {}
    write_tree(folder, files | {f"{stem}.cmd": f"{about}\n{command}\n".encode()})
    return folder / f"{stem}.cmd"


def _bless(suite: Suite, reference: Port, path: Path, out: Path) -> list[str]:
    """The expected files, on the terms of `conform bless`."""
    guards = [suite.port(name) for name in suite.guards]
    if problems := [problem for guard in guards if (problem := guard.problem())]:
        verdict: Refusal | Change | str | None = problems[0]
    else:
        case = load_case(replace(suite, cases_dir=out.resolve()), path.resolve())
        verdict = examine(suite, reference, guards, case, _REPEATS)
    if isinstance(verdict, Change):
        verdict.apply()
        if suite.installed or out.resolve() == suite.cases_dir:
            return []
        return [f"keep:    cp -R {quote(f'{out}/.')} {quote(str(suite.cases_dir))}"]
    reason = verdict.reason if isinstance(verdict, Refusal) else verdict
    return [visible(f"         it has no expected files yet: {reason}")]
