"""Repeat each port against itself under varied environments, and name what it depends on."""

import argparse
from collections import defaultdict

from conform import options
from conform.errors import AGREE, DIFFER, UNABLE, ConformError
from conform.outcome import Fault
from conform.progress import map_with_progress
from conform.reports.text import conform_command
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.shake.setups import PortSetups, fit_variations
from conform.shake.trial import Trial, shake_case
from conform.shake.variations import Variation, all_variations
from conform.suite import Suite
from conform.visible import visible

_SHOWN_FOR_EACH_PORT = 3


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_port_options(parser)
    options.add_shard_option(parser)
    options.add_jobs_option(parser)
    add = parser.add_argument
    names = ", ".join(variation.name for variation in all_variations())
    add("--vary", action="append", default=[], metavar="NAME", help=f"repeatable; of: {names}")
    add("-v", "--verbose", action="store_true", help="show every difference in full")
    add(
        "--repeat",
        type=options.positive_integer,
        default=3,
        metavar="N",
        help="runs with nothing varied (default: 3)",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    variations = _chosen_variations(arguments.vary)
    selection = Selection.from_arguments(arguments)
    require_ports(select_ports(suite, selection))
    plan = make_plan(suite, selection)
    fitted = {each.port.name: each for each in fit_variations(suite, plan.ports, variations)}
    trials = map_with_progress(
        "shake",
        lambda pair: shake_case(suite, fitted[pair[1].name], pair[0], arguments.repeat),
        plan.pairs,
        arguments.jobs,
    )
    by_port = {name: [t for t in trials if t.setups is each] for name, each in fitted.items()}
    for own in by_port.values():
        unsteady = [trial for trial in own if not trial.steady]
        for trial in unsteady if arguments.verbose else unsteady[:_SHOWN_FOR_EACH_PORT]:
            _print_trial(suite, trial, arguments.repeat)
    missed = {name: _not_applied(fitted[name], own) for name, own in by_port.items() if own}
    _print_table(variations, {name: by_port[name] for name in missed}, missed)
    _print_not_applied(missed)
    if plan.left_out:
        print(f"Left out, so not checked: {', '.join(plan.left_out)}")
    failed = sum(not trial.steady for trial in trials)
    print(f"{len(trials) - failed} passed, {failed} failed")
    if any(trial.fault is Fault.UNSTARTABLE for trial in trials):
        return UNABLE
    if failed:
        return DIFFER
    if arguments.vary and any(missed.values()):
        raise ConformError("a variation asked for with --vary could not be applied")
    return AGREE


def _chosen_variations(names: list[str]) -> list[Variation]:
    variations = all_variations()
    for name in names:
        if not any(name in (variation.name, variation.kind) for variation in variations):
            known = ", ".join(variation.name for variation in variations)
            raise ConformError(f"no variation is named {name!r}; there are: {known}")
    return [each for each in variations if not names or {each.name, each.kind} & set(names)]


def _print_trial(suite: Suite, trial: Trial, repeats: int) -> None:
    port = trial.setups.port
    title = f"{visible(trial.case.id)} on {port.name}"
    if trial.culprits:
        label, findings = next(iter(trial.culprits.items()))
        heading = f"DEPENDS ON {', '.join(trial.culprits)}: {title}"
        how = ["--vary", label]
    else:
        label, findings = "again", trial.flaky or trial.broken
        state = "differs from itself" if trial.flaky else "does not end well"
        heading = f"{'FLAKY' if trial.flaky else 'BROKEN'}: {title} {state} with nothing varied"
        how = ["--repeat", str(max(repeats, 20))]
    print(f"=== {heading}")
    for finding in findings:
        print(*finding.lines("nothing varied", label), sep="\n")
    print(f"repeat:  {conform_command(suite, 'shake', *port.option, *how, trial.case.id)}\n")


def _not_applied(setups: PortSetups, trials: list[Trial]) -> dict[str, str]:
    reasons = dict(setups.not_applied)
    for setup in setups.applied:
        if any(setup.name in trial.unannounced for trial in trials):
            reasons[setup.name] = "the runtime did not print the `banner` that confirms it"
        elif not any(setup.name in trial.tried for trial in trials):
            unsteady = all(trial.flaky or trial.broken for trial in trials)
            reasons[setup.name] = "no case was steady" if unsteady else "no steady case has input"
    return reasons


def _print_table(
    variations: list[Variation], by_port: dict[str, list[Trial]], missed: dict[str, dict[str, str]]
) -> None:
    rows = [["variation", *by_port], ["nothing varied", *map(_baseline_cell, by_port.values())]]
    for name in (variation.name for variation in variations):
        cells = (_cell(name, own, missed[port]) for port, own in by_port.items())
        rows.append([name, *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _baseline_cell(trials: list[Trial]) -> str:
    counts = {
        "FLAKY": sum(bool(trial.flaky) for trial in trials),
        "BROKEN": sum(bool(trial.broken) for trial in trials),
    }
    return ", ".join(f"{count} {word}" for word, count in counts.items() if count) or "same"


def _cell(variation: str, trials: list[Trial], missed: dict[str, str]) -> str:
    if differing := sum(variation in trial.culprits for trial in trials):
        return f"{differing} DIFFER"
    return "-" if variation in missed else "same"


def _print_not_applied(missed: dict[str, dict[str, str]]) -> None:
    for port, reasons in missed.items():
        names_by_reason = defaultdict(list)
        for name, reason in reasons.items():
            names_by_reason[reason].append(name)
        for reason, names in names_by_reason.items():
            print(f"Not applied to {port}: {', '.join(names)}: {visible(reason)}")
