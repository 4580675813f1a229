"""Rewrite expected files from the reference, after showing the change."""

import argparse
import os
import sys

from conform import options
from conform.blessing import Change, Refusal, examine
from conform.errors import AGREE, DIFFER, ConformError
from conform.findings import shell_line
from conform.judge import Judge
from conform.patterns import CaseIndex
from conform.ports import Port
from conform.progress import map_with_progress
from conform.reports.text import conform_command
from conform.selection import Plan, Selection, held_cases, make_plan, require_ports
from conform.suite import Suite
from conform.visible import visible

_LINES_PER_FILE = 40


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_reference_option(parser)
    options.add_jobs_option(parser)
    add = parser.add_argument
    add("-n", "--dry-run", action="store_true", help="only show the change; exit 1 if there is one")
    add("-y", "--yes", action="store_true", help="on a terminal, do not ask before writing")
    add("-v", "--verbose", action="store_true", help="show long changes in full")
    add(
        "--repeat",
        type=options.positive_integer,
        default=3,
        metavar="N",
        help="runs of the reference that must agree, at least 2 (default: 3)",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    if arguments.repeat < 2:
        raise ConformError("--repeat must be at least 2: output that does not repeat is refused")
    reference = suite.reference_port(arguments.reference)
    if suite.installed:
        raise ConformError(
            "the installed cases are not rewritten; name a checkout with --suite DIR"
        )
    guards = [suite.port(name) for name in suite.guards]
    require_ports(guards)
    plan = make_plan(suite, Selection.from_arguments(arguments), [reference])
    cases = [case for case, port in plan.pairs if (case.id, port.name) not in plan.skipped]
    if plan.skipped:
        print(f"Skipped for {reference.name}, so not blessed: {len(plan.skipped)}")
    if plan.loosened:
        print(f"Under rules that let them differ: {len(plan.loosened)}")
    verdicts = map_with_progress(
        "bless",
        lambda case: examine(suite, reference, guards, case, arguments.repeat),
        cases,
        arguments.jobs,
    )
    if refusals := [verdict for verdict in verdicts if isinstance(verdict, Refusal)]:
        return _refuse(suite, refusals)
    if not (changes := [verdict for verdict in verdicts if isinstance(verdict, Change)]):
        print(f"Nothing to bless: {len(cases)} cases already match {reference.name}.")
        return AGREE
    _check_files_are_unshared(changes)
    _show(changes, verbose=arguments.verbose)
    share = f"{len(changes)} of {len(cases)} cases"
    if arguments.dry_run:
        print(f"{share} would change; nothing was written.")
        return DIFFER
    if sys.stdin.isatty() and not arguments.yes and not _confirmed(f"Rewrite {share}?"):
        raise ConformError("nothing was written")
    for change in changes:
        change.apply()
    print(f"Blessed {share} from {reference.name}.")
    others = [port for port in suite.ports.values() if port not in (reference, *guards)]
    return _list_disagreeing(suite, others, changes, arguments.jobs)


def _refuse(suite: Suite, refusals: list[Refusal]) -> int:
    for refusal in refusals:
        print(f"=== REFUSED: {visible(refusal.case.id)}: {refusal.reason}")
        for finding in refusal.findings:
            first = "known answer" if refusal.status == DIFFER else "first run"
            print(*finding.lines(first, refusal.port.name), sep="\n")
        print(f"by hand: {shell_line(refusal.case, refusal.port, suite)}", end="\n\n")
    print(f"{len(refusals)} refused, so nothing was written.")
    return max(refusal.status for refusal in refusals)


def _check_files_are_unshared(changes: list[Change]) -> None:
    writers: dict[str, tuple[str, bytes]] = {}
    for change in changes:
        for name, content in change.new.items():
            path = os.path.normpath(change.case.path.parent / name)
            other, its = writers.setdefault(path, (change.case.id, content))
            if its != content:
                raise ConformError(f"{other} and {change.case.id} differ, but share {path}")


def _show(changes: list[Change], *, verbose: bool) -> None:
    for change in changes:
        for heading, lines in change.files():
            shown = lines if verbose else lines[:_LINES_PER_FILE]
            print(f"=== {heading}", *shown, sep="\n")
            if len(shown) < len(lines):
                print(f"... and {len(lines) - len(shown)} more lines; -v shows them")


def _confirmed(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _list_disagreeing(
    suite: Suite, ports: list[Port], changes: list[Change], jobs: int | None
) -> int:
    status = AGREE
    for port in (port for port in ports if port.default):
        if problem := port.problem():
            print(f"Not checked: {visible(problem)}")
        elif failing := _failing_cases(suite, port, changes, jobs):
            status = DIFFER
            print(f"{port.name} now disagrees on {len(failing)}: {visible(', '.join(failing))}")
            print(f"repeat:  {conform_command(suite, 'run', *port.option, failing[0])}")
        else:
            print(f"{port.name} agrees with the new files.")
    return status


def _failing_cases(suite: Suite, port: Port, changes: list[Change], jobs: int | None) -> list[str]:
    cases = held_cases(suite, port, [change.case for change in changes])
    index = CaseIndex(cases)
    own = {name for pattern in port.cases for name in index.find(pattern)}
    cases = [case for case in cases if not port.cases or case.id in own]
    judge = Judge(Plan(suite, [port], []), ports_checked=True)
    results = map_with_progress(port.name, lambda case: judge.decide(case, port), cases, jobs)
    return [result.case.id for result in results if result.bad]
