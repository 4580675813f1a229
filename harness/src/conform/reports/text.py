"""The pieces of a run's report as plain text, for the pytest plugin and for extensions."""

from collections.abc import Sequence

from conform.reports import terminal
from conform.reports.from_run import entry_of, report_of
from conform.reports.repeat import conform_command, repeat_command
from conform.results import Result, Run
from conform.suite import Suite
from conform.visible import visible

__all__ = [
    "closing_lines",
    "conform_command",
    "failure_text",
    "port_state",
    "repeat_command",
    "table_lines",
    "title",
]


def title(result: Result) -> str:
    return f"{visible(result.case.id)} on {result.port.name}"


def failure_text(suite: Suite, result: Result, explanation: Sequence[str] = ()) -> str:
    return entry_of(suite, result, explanation).text()


def table_lines(run: Run) -> list[str]:
    return terminal.table_lines(report_of(run))


def port_state(run: Run, name: str) -> str:
    return report_of(run).port_state(name)


def closing_lines(run: Run) -> list[str]:
    return report_of(run).closing_lines()
