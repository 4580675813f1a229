"""Run each port in varied surroundings, and name what its output depends on.

`conform shake -- PROGRAM ARGS` does the same for one command, with no suite.
"""

import argparse
import secrets
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from conform import options
from conform.errors import ConformError
from conform.findings import Finding, quote
from conform.reports import publishing
from conform.reports.model import Entry, Report
from conform.reports.repeat import case_word, conform_command, launcher
from conform.results import Verdict
from conform.rules import leeway_for
from conform.selection import Plan, Selection, make_plan, names_cases, require_ports, select_ports
from conform.shake import summary
from conform.shake.campaign import Campaign
from conform.shake.program import plan_for_program
from conform.shake.trial import Trial
from conform.shake.variations import all_variations
from conform.suite import Suite
from conform.visible import visible

TAKES_PROGRAM = True
_SHOWN_FOR_EACH_PORT = 3
_LARGEST_SEED = 2**32 - 1


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_port_options(parser)
    options.add_shard_option(parser)
    options.add_jobs_option(parser)
    publishing.add_report_options(parser)
    add = parser.add_argument
    names = ", ".join(variation.name for variation in all_variations())
    add(
        "--vary",
        action="append",
        default=[],
        metavar="NAME",
        help=f"repeatable; a kind, environment-VARIABLE, one of the suite's, or of: {names}",
    )
    add("--timeout", type=options.positive_seconds, metavar="SECONDS", help="for each run")
    add("-v", "--verbose", action="store_true", help="show every difference in full")
    add(
        "--seed",
        type=options.whole_number(0, _LARGEST_SEED),
        metavar="N",
        help="decides every choice (default: a new one, which is printed)",
    )
    add(
        "--rounds",
        type=options.positive_integer,
        metavar="N",
        help="runs with everything varied (default: 2 for many cases, 5 to 48 for a few)",
    )
    add(
        "--repeat",
        type=options.positive_integer,
        metavar="N",
        help="runs with nothing varied (default: none for many cases, 3 for a few)",
    )


def main(arguments: argparse.Namespace, suite: Suite | None) -> int:
    if arguments.seed is None:
        arguments.seed = secrets.randbelow(_LARGEST_SEED + 1)
    if suite is None and _selects(arguments):
        raise ConformError("a command after -- cannot go with cases, --stage, --port or --cmd")
    if suite is None or _is_command(suite, arguments):
        with plan_for_program(arguments.program) as (plan, notes):
            return _shake(plan, arguments, notes)
    arguments.patterns += arguments.program
    arguments.program = []
    selection = Selection.from_arguments(arguments)
    require_ports(select_ports(suite, selection))
    return _shake(make_plan(suite, selection), arguments, [])


def _selects(arguments: argparse.Namespace) -> bool:
    return any([arguments.patterns, arguments.ports, arguments.cmd, arguments.stages])


def _is_command(suite: Suite, arguments: argparse.Namespace) -> bool:
    """After --, as for `run`, there may also stand cases."""
    if not arguments.program or arguments.suite or _selects(arguments):
        return False
    return not names_cases(suite, arguments.program)


def _shake(plan: Plan, arguments: argparse.Namespace, notes: list[str]) -> int:
    plan = replace(plan, suite=replace(plan.suite, timeout=arguments.timeout or plan.suite.timeout))
    campaign = Campaign(plan, arguments.seed, arguments.vary, arguments.jobs)
    print(seed_line := f"Seed {arguments.seed}")
    trials = campaign.carry_out(arguments.repeat, arguments.rounds)
    entries = [_entry(plan, trial, arguments) for trial in trials]
    by_port = {port.name: [t for t in trials if t.setups.port is port] for port in plan.ports}
    by_port = {name: own for name, own in by_port.items() if own}
    missed = {name: summary.not_applied(own[0].setups, own) for name, own in by_port.items()}
    notes = [
        *summary.not_applied_lines(missed),
        *map(visible, notes),
        *_notes(plan, trials, arguments),
    ]
    report = Report(
        "shake",
        plan.suite.name,
        [*entries, *_skipped_entries(plan)],
        [seed_line, *notes],
        shard=arguments.shard,
        ports=[port.name for port in plan.ports],
        stages=list(plan.suite.stages),
        left_out=plan.left_out,
    )
    if summary.missed_on_request(arguments.vary, missed) and not report.failures:
        report = replace(report, refusal="a variation asked for with --vary could not be applied")
    status = publishing.publish(report, arguments)
    _print_failures(trials, entries, arguments)
    remarks = [line for line in report.note_lines if line != seed_line]
    print(*summary.table_lines(by_port, missed), *remarks, *report.closing_lines(), sep="\n")
    if report.refusal:
        print(f"conform: {report.refusal}", file=sys.stderr)
    return status


def _entry(plan: Plan, trial: Trial, arguments: argparse.Namespace) -> Entry:
    port, how = (
        trial.setups.port,
        summary.repeat_options(trial, arguments.seed, arguments.repeat or 0),
    )
    if arguments.program:
        repeat = " ".join(map(quote, [launcher(), "shake", *how, "--", *arguments.program]))
        return replace(summary.entry_for(trial, repeat), case=plan.suite.name, file="")
    words = [*port.option, *how, case_word(trial.case.id)]
    repeat = "" if trial.steady else conform_command(plan.suite, "shake", *words)
    loosened = leeway_for(plan.suite, trial.case, port).labels
    return replace(summary.entry_for(trial, repeat), loosened=list(loosened))


def _skipped_entries(plan: Plan) -> Iterator[Entry]:
    for case, port in plan.pairs:
        if reason := plan.skipped.get((case.id, port.name)):
            yield Entry(case.id, port.name, case.stage, Verdict.SKIPPED, [Finding(visible(reason))])


def _print_failures(
    trials: Sequence[Trial], entries: Sequence[Entry], arguments: argparse.Namespace
) -> None:
    shown: Counter[str] = Counter()
    for trial, entry in zip(trials, entries, strict=True):
        if not trial.steady:
            shown[entry.port] += 1
            in_full = arguments.verbose or shown[entry.port] <= _SHOWN_FOR_EACH_PORT
            if in_full or trial.searched:
                title = visible(entry.case) if arguments.program else entry.title
                print(*summary.failure_lines(trial, entry, title, in_full=in_full), sep="\n")


def _notes(plan: Plan, trials: Sequence[Trial], arguments: argparse.Namespace) -> Iterator[str]:
    for port, narrowings in plan.narrowed.items():
        for each in narrowings:
            yield visible(f"{port}: cases left out: {len(each.cases)} ({each.reason})")
    if unsearched := sum(not (trial.steady or trial.searched) for trial in trials):
        yield f"Not searched for a cause: {unsearched} more failures; shake fewer cases at a time"
    if arguments.program:
        [trial] = trials
        if trial.steady and trial.status:
            yield f"It ends with status {trial.status} every time."
    elif alone := sum(trial.expected is None for trial in trials):
        yield f"Compared with themselves, as known failures or without expected files: {alone}"
    if rounds := [trial.rounds for trial in trials if trial.steady]:
        yield f"Rounds with everything varied: at least {min(rounds)} for each pass"
