"""Run the golden cases and compare every byte."""

import argparse
from dataclasses import replace

from conform import options
from conform.errors import ConformError
from conform.extensions import call_hooks
from conform.judge import Judge
from conform.ports import Port
from conform.reports import publishing
from conform.reports.from_run import report_of
from conform.reports.repeat import case_word, conform_command, known_failures_option
from conform.results import Result, Run
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.suite import Suite
from conform.visible import visible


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
    add("--live", action="store_true", help="compare the ports directly, with no expected files")
    options.add_reference_option(parser)
    publishing.add_report_options(parser)


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    from conform.session import run_plan

    suite = replace(suite, timeout=arguments.timeout or suite.timeout)
    selection = Selection.from_arguments(arguments)
    require_ports(select_ports(suite, selection))
    if arguments.live:
        return _run_live(arguments, suite, selection)
    if arguments.reference:
        raise ConformError(
            "--reference needs --live; otherwise the expected files are the standard"
        )
    plan = make_plan(suite, selection)
    judge = Judge(plan, ports_checked=True)
    run = run_plan(plan, jobs=arguments.jobs, exit_first=arguments.exitfirst, decide=judge.decide)
    failures = run.failures
    explanation = _explanation(run, failures[0]) if failures else []
    report = report_of(run, explanation, arguments.shard)
    report = replace(report, refusal="\n".join(judge.idle_rules(run)))
    return publishing.present(report, arguments, call_hooks(suite, "summarize", run))


def _run_live(arguments: argparse.Namespace, suite: Suite, selection: Selection) -> int:
    """No hook is called, since what they explain is a difference from the expected files."""
    from conform.live import LiveJudge
    from conform.session import run_plan

    live = LiveJudge(suite, selection, arguments.reference)
    plan = live.plan
    run = run_plan(plan, jobs=arguments.jobs, exit_first=arguments.exitfirst, decide=live.decide)
    report = report_of(run, shard=arguments.shard)
    again = ["run", "--live", *_options_for_all(plan.ports, arguments)]
    entries = [
        replace(each, repeat=each.repeat and conform_command(suite, *again, case_word(each.case)))
        for each in report.entries
    ]
    standard = f"the reference, {live.reference.name}" if live.reference else "one another"
    method = f"The ports were compared with {standard}, and not with expected files."
    refusal = "\n".join(live.judge.idle_rules(run))
    report = replace(report, entries=entries, notes=[method, *report.notes], refusal=refusal)
    return publishing.present(report, arguments)


def _options_for_all(ports: list[Port], arguments: argparse.Namespace) -> list[str]:
    """A live verdict depends on all the ports, so the command that repeats it keeps them all."""
    if arguments.ports or arguments.cmd:
        words = [word for port in ports for word in port.option]
    else:
        words = options.option_words(ports[0].asked)
    words += known_failures_option(ports[0]) if arguments.known_failures else []
    return words + (["--reference", arguments.reference] if arguments.reference else [])


def _explanation(run: Run, failure: Result) -> list[str]:
    """Where the failure starts, if the suite can say, and what its extension adds."""
    from conform.locate.cases import explain_failure
    from conform.locate.search import can_locate

    suite = run.plan.suite
    located = explain_failure(run, failure) if can_locate(suite) else None
    lines = [visible(line) for line in located.split("\n")] if located else []
    return lines + call_hooks(suite, "explain_failure", run, failure)
