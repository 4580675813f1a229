"""Run the golden cases and compare every byte."""

import argparse
import os
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from conform import options
from conform.errors import ConformError
from conform.extensions import call_hooks
from conform.reports import github, text
from conform.results import Run
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.suite import Suite
from conform.visible import visible

_FAILURES_IN_FULL = 5
_FAILURES_IN_BRIEF = 30


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_port_options(parser)
    options.add_shard_option(parser)
    options.add_jobs_option(parser)
    add = parser.add_argument
    add("-x", "--exitfirst", action="store_true", help="stop at the first failure")
    add("-v", "--verbose", action="store_true", help="show every failure in full")
    add("--timeout", type=options.positive_seconds, metavar="SECONDS", help="for each case")
    add("--known-failures", metavar="FILE", help="cases that the one port is known to fail")
    add("--junit", type=Path, metavar="FILE", help="write a JUnit XML report")
    add("--html", type=Path, metavar="FILE", help="write a self-contained HTML report")
    add(
        "--github",
        action=argparse.BooleanOptionalAction,
        default=os.environ.get("GITHUB_ACTIONS") == "true",
        help="print GitHub annotations (the default in GitHub Actions)",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    from conform.session import run_plan

    suite = replace(suite, timeout=arguments.timeout or suite.timeout)
    for report in filter(None, (arguments.junit, arguments.html)):
        _prepare_report(report)
    selection = Selection.from_arguments(arguments)
    require_ports(select_ports(suite, selection))
    run = run_plan(
        make_plan(suite, selection),
        selection,
        jobs=arguments.jobs,
        exit_first=arguments.exitfirst,
        junit=arguments.junit,
    )
    failures = run.failures
    explanation = call_hooks(suite, "explain_failure", run, failures[0]) if failures else []
    with github.commands_suspended() if arguments.github and failures else nullcontext():
        _print_failures(run, explanation, verbose=arguments.verbose)
    if arguments.github:
        for annotation in github.annotations(run):
            print(annotation)
    summary = [
        visible(f"{port}: cases left out: {len(each.cases)} ({each.reason})")
        for port, own in run.plan.narrowed.items()
        for each in own
    ]
    summary += call_hooks(suite, "summarize", run)
    print(*text.table_lines(run), *summary, *text.closing_lines(run), sep="\n")
    if arguments.html:
        from conform.reports.html import render_page

        arguments.html.write_text(render_page(run, explanation), encoding="utf-8")
    return run.exit_status


def _prepare_report(path: Path) -> None:
    """Fail before the run, not after it, and leave no earlier report to be taken for this one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"")
    except OSError as error:
        raise ConformError(f"cannot write the report {path}: {error.strerror}") from None


def _print_failures(run: Run, explanation: list[str], *, verbose: bool) -> None:
    failures = run.failures
    in_full = len(failures) if verbose else _FAILURES_IN_FULL
    for result in failures[:in_full]:
        print(f"=== {result.verdict.upper()}: {text.title(result)}")
        first = result is failures[0]
        print(text.failure_text(run.plan.suite, result, explanation if first else ()), end="\n\n")
    rest = failures[in_full:]
    for result in rest[:_FAILURES_IN_BRIEF]:
        print(f"{result.verdict.upper()}: {text.title(result)}: {result.findings[0].headline}")
    if rest:
        print(f"Failures not shown in full: {len(rest)}; -v shows them.", end="\n\n")
