"""A run as plain text: each failure with the command that repeats it, then the table."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from conform.findings import quote, shell_line
from conform.results import Result, Run, Verdict
from conform.suite import Suite, enclosing_suite
from conform.visible import visible


def conform_command(suite: Suite, *words: str) -> str:
    """The `conform` command line that does `words` on this suite, from where the user is."""
    launcher = os.environ.get("CONFORM_LAUNCHER", "conform")
    if shutil.which("conform") == launcher:
        launcher = "conform"
    implied = enclosing_suite(Path.cwd()) or os.environ.get("CONFORM_SUITE")
    named = not suite.installed and (implied is None or Path(implied).resolve() != suite.root)
    place = ["--suite", str(suite.root)] if named else []
    return " ".join(map(quote, [launcher, *words[:1], *place, *words[1:]]))


def repeat_command(suite: Suite, result: Result) -> str:
    port = result.port
    listed = ["--known-failures", str(port.known_failures)] if port.known_failures else []
    return conform_command(suite, "run", *port.option, *listed, result.case.id)


def title(result: Result) -> str:
    return f"{visible(result.case.id)} on {result.port.name}"


def failure_text(suite: Suite, result: Result, explanation: Sequence[str] = ()) -> str:
    lines = [f"# {visible(result.case.description)}"] if result.case.description else []
    for finding in result.findings:
        lines += finding.lines("expected", result.port.name)
    lines += explanation
    lines.append(f"by hand: {shell_line(result.case, result.port)}")
    lines.append(f"repeat:  {repeat_command(suite, result)}")
    return "\n".join(lines)


def table_lines(run: Run) -> list[str]:
    rows = [["port", *run.stages, ""]]
    for name, cells in run.cells().items():
        rows.append([name, *map(str, cells.values()), port_state(run, name)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *counts, state in rows:
        padded = [count.rjust(width) for count, width in zip(counts, widths[1:], strict=False)]
        lines.append("  ".join([name.ljust(widths[0]), *padded, state]).rstrip())
    if run.plan.left_out:
        lines.append(f"Left out, so not checked: {', '.join(run.plan.left_out)}")
    return lines


def port_state(run: Run, name: str) -> str:
    cells = run.cells()[name].values()
    if any(cell.bad for cell in cells):
        return "FAILED"
    if not any(cell.planned for cell in cells):
        return "no case"
    return "ok" if all(cell.complete for cell in cells) else "incomplete"


def closing_lines(run: Run) -> list[str]:
    lines = []
    if known := run.count(Verdict.KNOWN_FAILURE):
        lines.append(f"Known failures, counted as neither passed nor failed: {known}")
    if run.not_run:
        lines.append(f"Not run: {run.not_run}")
    return [*lines, f"{run.count(Verdict.PASSED)} passed, {len(run.failures)} failed"]
