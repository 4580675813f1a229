"""Find the first step and field at which a port differs.

With CASE, in that case; with a folder, a glob or nothing, in each port's first failing case; with
--input, on that input.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from conform import options
from conform.case_invocation import invocation_of, with_fresh_input
from conform.cases import Case, load_case
from conform.duel import Duel, challengers, reference_for
from conform.errors import AGREE, DIFFER, ConformError
from conform.extensions import answers
from conform.invocation import Invocation
from conform.locate.cases import fails, has_expectations, search_case
from conform.locate.location import Agreement, Location, counted
from conform.locate.search import search
from conform.ports import Port
from conform.progress import Progress
from conform.reports.repeat import case_word, conform_command
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.suite import Suite, user_path
from conform.visible import visible


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_port_options(parser)
    options.add_reference_option(parser)
    parser.add_argument(
        "--input",
        type=user_path,
        metavar="FILE",
        help="in place of the input of CASE, or else given as `conform fuzz` gives a generator's",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    selection = Selection.from_arguments(arguments)
    names_cases = selection.patterns or selection.stages or selection.keyword
    described = answers(suite, "input_to_locate", options=selection.extension_options)
    if described and (names_cases or arguments.input):
        raise ConformError("name either cases or a seed with its options, not both")
    if described:
        return _on_input(arguments, suite, selection, described[0], [])
    if arguments.input:
        invocation = _with_input(suite, selection, arguments.input.read_bytes())
        words = [*selection.patterns, f"--input={arguments.input}"]
        return _on_input(arguments, suite, selection, invocation, words)
    ports = select_ports(suite, selection)
    require_ports(ports)
    return max(_in_cases(arguments, suite, selection, port) for port in ports)


def _with_input(suite: Suite, selection: Selection, data: bytes) -> Invocation:
    if not selection.patterns:
        return with_fresh_input(suite)(data)
    cases = {case.id: case for case, _ in make_plan(suite, selection).pairs}
    if len(cases) > 1:
        raise ConformError(f"--input goes with one case, and {len(cases)} are selected")
    return invocation_of(*cases.values()).with_text("", data)


def _on_input(
    arguments: argparse.Namespace,
    suite: Suite,
    selection: Selection,
    invocation: Invocation,
    words: list[str],
) -> int:
    reference = reference_for(suite, selection, arguments.reference)
    status = AGREE
    for port in challengers(suite, selection, reference):
        found = search(Duel(suite, reference, port), invocation)
        if isinstance(found, Agreement):
            print(f"{port.name} agrees with {reference.name}: {found.compared}.")
        else:
            title = str(arguments.input or invocation.command_line(suite))
            _report(arguments, suite, port, title, found, words)
            status = DIFFER
    return status


def _in_cases(arguments: argparse.Namespace, suite: Suite, selection: Selection, port: Port) -> int:
    if loose := _loose_case(suite, selection):
        cases, words = [loose], [str(loose.path)]
    else:
        cases, words = _held_to(suite, selection, port), []
    if len(cases) == 1:
        case, found = cases[0], search_case(suite, port, cases[0], arguments.reference)
    elif failing := _first_failing(suite, port, cases, arguments.reference):
        case, found = failing
    else:
        print(f"{port.name} has no difference in {counted(len(cases), 'case')}.")
        return AGREE
    if isinstance(found, Location):
        _report(arguments, suite, port, case.id, found, words or [case_word(case.id)])
        return DIFFER
    if len(cases) > 1:
        print(f"{port.name} failed {visible(case.id)} once, and then passed: try `conform shake`.")
        return DIFFER
    print(f"{port.name} has no difference in 1 case.", f"Compared: {found.compared}.", sep="\n")
    return AGREE


def _held_to(suite: Suite, selection: Selection, port: Port) -> list[Case]:
    plan = make_plan(suite, selection, [port])
    cases = [case for case, _ in plan.pairs if (case.id, port.name) not in plan.skipped]
    if skipped := len(plan.pairs) - len(cases):
        print(f"{port.name} skips {counted(skipped, 'case')}.")
    for left_out in plan.narrowed[port.name]:
        told = f"{counted(len(left_out.cases), 'case')}: {left_out.reason}"
        print(visible(f"Left out for {port.name}, {told}."))
    return cases


def _loose_case(suite: Suite, selection: Selection) -> Case | None:
    """A case outside the suite, such as `conform fuzz` writes."""
    if len(selection.patterns) != 1:
        return None
    path = Path(selection.patterns[0]).resolve()
    if path.suffix != ".cmd" or not path.is_file() or path.is_relative_to(suite.cases_dir):
        return None
    return load_case(replace(suite, cases_dir=path.parent), path)


def _first_failing(
    suite: Suite, port: Port, cases: list[Case], reference: str | None
) -> tuple[Case, Location | Agreement] | None:
    """A case that expects nothing is compared with the reference."""
    with Progress(f"locate, {port.name}", len(cases)) as progress:
        for case in cases:
            if not has_expectations(case, port):
                if isinstance(found := search_case(suite, port, case, reference), Location):
                    return case, found
            elif fails(suite, port, case):
                return case, search_case(suite, port, case, reference)
            progress.advance()
    return None


def _report(
    arguments: argparse.Namespace,
    suite: Suite,
    port: Port,
    title: str,
    location: Location,
    words: list[str],
) -> None:
    print(f"=== {visible(title)} on {port.name}", *location.lines(suite, port), sep="\n")
    chosen = [*port.option, *(["--reference", arguments.reference] if arguments.reference else [])]
    if by_hand := location.by_hand(port):
        print(f"by hand: {by_hand}")
    print(f"repeat:  {conform_command(suite, 'locate', *chosen, *words)}", end="\n\n")
