"""The report of a run of golden cases."""

from collections.abc import Sequence

from conform.findings import shell_line
from conform.reports.model import Entry, Report
from conform.reports.repeat import repeat_command
from conform.results import Result, Run, Verdict
from conform.suite import Suite


def report_of(run: Run, explanation: Sequence[str] = (), shard: str | None = None) -> Report:
    """`explanation` goes below the first failure."""
    plan = run.plan
    first = next(iter(run.failures), None)
    entries = [
        entry_of(plan.suite, result, explanation if result is first else ())
        for result in run.every_result()
    ]
    notes = [
        f"{port}: cases left out: {len(each.cases)} ({each.reason})"
        for port, own in plan.narrowed.items()
        for each in own
    ]
    return Report(
        "run",
        plan.suite.name,
        entries,
        notes,
        shard=shard,
        ports=[port.name for port in plan.ports],
        stages=list(plan.suite.stages),
        left_out=plan.left_out,
    )


def entry_of(suite: Suite, result: Result, explanation: Sequence[str] = ()) -> Entry:
    case, port = result.case, result.port
    differs = result.bad or result.verdict is Verdict.KNOWN_FAILURE
    return Entry(
        case.id,
        port.name,
        case.stage,
        result.verdict,
        result.findings,
        description=case.description if differs else "",
        file=str(case.path),
        line=case.line,
        details=[*explanation, f"by hand: {shell_line(case, port, suite)}"] if differs else [],
        repeat=repeat_command(suite, result) if differs else "",
        seconds=result.seconds,
        loosened=list(result.loosened),
        sides=(result.against, port.name) if result.against else None,
        camps=result.camps,
        tags=list(case.tags.get("pins", ())),
    )
