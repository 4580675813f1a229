"""Find the first differing game, command, turn, phase and field.

With CASE, in that case; with a folder, a glob or nothing, in each port's first failing case; with
--seed, in a simulation, or in a game that reads --commands.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from conform import options
from conform.cases import Case, load_case
from conform.errors import AGREE, DIFFER, ConformError
from conform.execute import run_case
from conform.ports import Port
from conform.progress import Progress
from conform.reports.text import conform_command
from conform.selection import Selection, make_plan, require_ports, select_ports
from conform.suite import Suite
from conform.visible import visible
from conform_cosmos.duel import Duel, challengers, started
from conform_cosmos.invocation import FOG_MODES, LANGUAGES, SEED_LIMIT, Invocation
from conform_cosmos.locate.cases import locate_case
from conform_cosmos.locate.location import Location, counted
from conform_cosmos.locate.search import GAMES_TRACED, search

_PASSED_ON = ("seed", "systems", "empires", "lang", "fog")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case_options(parser)
    options.add_port_options(parser)
    options.add_reference_option(parser)
    add = parser.add_argument_group("from a seed").add_argument
    add("--seed", type=options.whole_number(0, SEED_LIMIT - 1), metavar="N")
    add(
        "--games",
        "--simulate",
        type=options.whole_number(1, 10**9),
        metavar="N",
        help=f"games to simulate (default: {GAMES_TRACED})",
    )
    add("--commands", type=Path, metavar="FILE", help="play these commands instead")
    add("--systems", type=options.whole_number(8, 200), metavar="N")
    add("--empires", type=options.whole_number(2, 4), metavar="N")
    add("--lang", choices=LANGUAGES)
    add("--fog", choices=FOG_MODES)


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    selection = Selection.from_arguments(arguments)
    names_cases = selection.patterns or selection.stages or selection.keyword
    if any(vars(arguments)[name] is not None for name in (*_PASSED_ON, "games", "commands")):
        if names_cases:
            raise ConformError("name either cases or a seed with its options, not both")
        return _from_seed(arguments, suite, selection)
    ports = select_ports(suite, selection)
    require_ports(ports)
    return max(_from_cases(arguments, suite, selection, port) for port in ports)


def _from_seed(arguments: argparse.Namespace, suite: Suite, selection: Selection) -> int:
    if arguments.commands and (arguments.games or arguments.seed is None):
        raise ConformError("--commands needs --seed, and cannot go with --games")
    reference = suite.reference_port(arguments.reference)
    given = {name: vars(arguments)[name] for name in _PASSED_ON}
    flags = tuple(f"--{name}={value}" for name, value in given.items() if value is not None)
    if arguments.commands:
        invocation = Invocation(flags, arguments.commands.read_bytes())
        words = [*flags, f"--commands={arguments.commands}"]
    else:
        games = arguments.games or GAMES_TRACED
        invocation = Invocation(flags).with_option("simulate", games)
        words = [*flags, f"--games={games}"]
    status = AGREE
    for port in challengers(suite, selection, reference):
        location = search(Duel(suite, reference, port), invocation)
        if isinstance(location, Location):
            title = f"{suite.program} {' '.join(invocation.arguments)}"
            _report(arguments, suite, port, title, location, words)
            status = DIFFER
        else:
            print(f"{port.name} agrees with {reference.name}: {location.compared}.")
    return status


def _from_cases(
    arguments: argparse.Namespace, suite: Suite, selection: Selection, port: Port
) -> int:
    if loose := _loose_case(suite, selection):
        cases, words = [loose], [str(loose.path)]
    else:
        cases, words = [case for case, _ in make_plan(suite, selection, [port]).pairs], []
    case = cases[0] if len(cases) == 1 else _first_failing(suite, port, cases)
    location = case and locate_case(suite, port, case, arguments.reference)
    if case and location:
        _report(arguments, suite, port, case.id, location, words or [case.id])
        return DIFFER
    if case and len(cases) > 1:
        print(f"{port.name} failed {visible(case.id)} once, and then passed: try `conform shake`.")
        return DIFFER
    print(f"{port.name} has no difference in {counted(len(cases), 'case')}.")
    return AGREE


def _loose_case(suite: Suite, selection: Selection) -> Case | None:
    """A case outside the suite, such as `conform fuzz` writes."""
    if len(selection.patterns) != 1:
        return None
    path = Path(selection.patterns[0]).resolve()
    if path.suffix != ".cmd" or not path.is_file() or path.is_relative_to(suite.cases_dir):
        return None
    return load_case(replace(suite, cases_dir=path.parent), path)


def _first_failing(suite: Suite, port: Port, cases: list[Case]) -> Case | None:
    with Progress(f"locate, {port.name}", len(cases)) as progress:
        for case in cases:
            if started(port, run_case(suite, port, case)) != case.expected():
                return case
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
