"""Run the golden cases and compare every byte."""

import argparse
from dataclasses import replace

from conform import options
from conform.extensions import call_hooks
from conform.judge import Judge
from conform.reports import publishing
from conform.reports.from_run import report_of
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.suite import Suite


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
    publishing.add_report_options(parser)


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    from conform.session import run_plan

    suite = replace(suite, timeout=arguments.timeout or suite.timeout)
    selection = Selection.from_arguments(arguments)
    require_ports(select_ports(suite, selection))
    plan = make_plan(suite, selection)
    judge = Judge(plan, ports_checked=True)
    run = run_plan(plan, jobs=arguments.jobs, exit_first=arguments.exitfirst, decide=judge.decide)
    failures = run.failures
    explanation = call_hooks(suite, "explain_failure", run, failures[0]) if failures else []
    report = report_of(run, explanation, arguments.shard)
    report = replace(report, refusal="\n".join(judge.idle_rules(run)))
    return publishing.present(report, arguments, call_hooks(suite, "summarize", run))
