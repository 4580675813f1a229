"""Start a suite in the working folder, from some commands and a folder of tests.

For example: conform init tests 'python3 calc.py' 'js=node calc.js'. The first command is the
reference. Each is tried on a few tests, to see whether it wants a file or standard input; writing
{input} or < {input} in it says so outright.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from conform.errors import AGREE, ConformError
from conform.reports.repeat import conform_command
from conform.suite import SUITE_FILE, Suite, user_path
from conform.visible import visible

if TYPE_CHECKING:
    from conform.starter.founding import NewSuite

SUITE_OPTIONAL = True
_MOST_NAMED = 3


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "words",
        nargs="*",
        metavar="FOLDER | '[NAME=]COMMAND'",
        help="the folder of tests (default: one with a usual name), and a command for each port",
    )
    add(
        "--port",
        "--cmd",
        dest="commands",
        action="append",
        default=[],
        metavar="'[NAME=]COMMAND'",
        help="a command, even one that is not built yet; repeatable",
    )


def main(arguments: argparse.Namespace, _suite: Suite | None) -> int:
    from conform.starter.founding import found_suite
    from conform.starter.programs import require_program

    if arguments.suite:
        raise ConformError("init starts a suite in the working folder, so it takes no --suite")
    root = Path.cwd()
    if os.path.lexists(root / SUITE_FILE):
        raise ConformError(f"{root / SUITE_FILE} is there already; edit it, or remove it first")
    folders = [word for word in arguments.words if user_path(word).is_dir()]
    if len(folders) > 1:
        raise ConformError(
            f"give one folder that holds all the tests, not {' and '.join(folders)}; "
            "a command that is named like a folder goes after --port"
        )
    commands = [word for word in arguments.words if word not in folders]
    for command in commands:
        require_program(command, root)
    folder = user_path(folders[0]).resolve() if folders else None
    new = found_suite(root, folder, [*commands, *arguments.commands])
    for line in (*_findings(new), "", "Next:", *_next_steps(new)):
        print(visible(line))
    return AGREE


def _findings(new: "NewSuite") -> Iterator[str]:
    yield f"Wrote {', '.join([SUITE_FILE, *new.written])}."
    yield f"  cases:     {new.cases}"
    for kind in new.kinds:
        places = [*kind.expected.values(), *(f"`{m}` comments" for m in kind.comments.values())]
        expectations = (
            f"with expectations in {', '.join(places)}" if places else "with no expectations"
        )
        yield f"  inputs:    {kind.pattern}, {expectations}"
    for program in new.programs:
        role = ", the reference" if program.name == new.suite.reference else ""
        command = " ".join([*program.words, program.tail]).replace("{root}/", "").rstrip()
        yield f"  port:      {program.name}{role}: {command}"
        if problem := new.suite.port(program.name).problem():
            yield f"  not tried: {problem}"
    parts = {part for kind in new.kinds for part in (*kind.expected, *kind.comments)}
    if parts == {"stdout"}:
        yield "  note:      each test must also end with status 0 and an empty standard error;"
        yield f"             the end of {SUITE_FILE} shows how to allow more"
    if new.unused:
        names = [os.path.relpath(path) for path in new.unused[:_MOST_NAMED]]
        more = len(new.unused) - len(names)
        yield f"  not used:  {', '.join(names)}" + (f" and {more} more" if more else "")


def _next_steps(new: "NewSuite") -> Iterator[str]:
    steps = {}
    if not new.programs:
        yield f"  Add a table [ports.NAME] for each program to {SUITE_FILE}."
    if new.written:
        yield f"  Give {new.written[0]} the arguments of a first test."
    if new.unrecorded and len(new.programs) > 1:
        steps["run --live"] = "compare the ports, with no expected files"
    if new.unrecorded:
        steps["bless"] = (
            f"record expected output from the reference (cases without: {new.unrecorded})"
        )
    steps["run"] = "hold every port to the expected output"
    if len(new.programs) > 1:
        steps["fuzz"] = "look for inputs on which the ports differ"
    steps["shake"] = "look for output that depends on the machine"
    commands = {conform_command(new.suite, *words.split()): why for words, why in steps.items()}
    for command, why in commands.items():
        yield f"  {command.ljust(max(map(len, commands)))}  # {why}"
