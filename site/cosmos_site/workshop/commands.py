"""`exercise start`, `check`, `hint` and `list`."""

import argparse
import shlex
import sys
import textwrap
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from conform.errors import AGREE, DIFFER, UNABLE, ConformError
from conform.options import positive_seconds
from conform.visible import visible
from conform_cosmos.sources import LANGUAGES
from cosmos_site.exercises.judging import NotYetError
from cosmos_site.workshop.assignments import assign
from cosmos_site.workshop.catalogue import find_task, load_tasks
from cosmos_site.workshop.checking import PATIENCE_SECONDS, judge
from cosmos_site.workshop.copies import TASK, describe, make_copy, read_note, write_note
from cosmos_site.workshop.progress import is_solved, mark_solved

USAGE = """Exercises in code are done in a working copy of a port, outside the checkout.

  exercise list                          the exercises, and those that you have solved
  exercise start NAME --port PORT DIR    make DIR, with the task in it
  exercise check DIR                     build it and judge it
  exercise hint DIR                      show one more hint"""


def _list(_: argparse.Namespace) -> None:
    for task in load_tasks().values():
        solved = ", ".join(port for port in LANGUAGES if is_solved(task.name, port))
        line = f"{task.name:<13}{task.kind:<14}{task.title:<34}{solved and f'solved in {solved}'}"
        print(line.rstrip())
    print(f"\nBegin with `exercise start NAME --port PORT DIR`. Ports: {', '.join(LANGUAGES)}.")


def _start(arguments: argparse.Namespace) -> None:
    assignment = assign(find_task(arguments.name), arguments.port)
    make_copy(assignment, arguments.folder)
    folder = _as_typed(arguments.folder)
    print(describe(assignment))
    print(f"Your working copy is {folder}, and {TASK} there repeats this.")
    print(f"  exercise check {folder}\n  exercise hint {folder}")


def _check(arguments: argparse.Namespace) -> None:
    note = read_note(arguments.folder)
    task = find_task(note.exercise)
    print(f"Right: {judge(task, arguments.folder, note.port, arguments.timeout)}")
    try:
        mark_solved(task.name, note.port)
    except OSError as error:
        _complain(f"your progress was not kept: {error}")
    if waiting := [name for name in load_tasks() if not is_solved(name, note.port)]:
        print(f"Next: exercise start {waiting[0]} --port {note.port} ~/{waiting[0]}-{note.port}")


def _hint(arguments: argparse.Namespace) -> None:
    note = read_note(arguments.folder)
    hints = assign(find_task(note.exercise), note.port).hints
    shown = hints[: note.hints_shown + 1]
    for number, hint in enumerate(shown, 1):
        text = f"Hint {number} of {len(hints)}: {hint}"
        print(textwrap.fill(text, 80, break_long_words=False, break_on_hyphens=False), end="\n\n")
    write_note(arguments.folder, replace(note, hints_shown=len(shown)))


COMMANDS: dict[str, Callable[[argparse.Namespace], None]] = {
    "list": _list,
    "start": _start,
    "check": _check,
    "hint": _hint,
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="exercise")
    choice = parser.add_subparsers(dest="command")
    parsers = {name: choice.add_parser(name) for name in COMMANDS}
    parsers["start"].add_argument("name", metavar="NAME", help="one of `exercise list`")
    parsers["start"].add_argument("--port", required=True, choices=LANGUAGES)
    for name in ("start", "check", "hint"):
        parsers[name].add_argument("folder", metavar="DIR", type=Path, help="the working copy")
    parsers["check"].add_argument(
        "--timeout",
        type=positive_seconds,
        default=PATIENCE_SECONDS,
        metavar="SECONDS",
        help="for each case (default: %(default)s)",
    )
    return parser


def _as_typed(folder: Path) -> str:
    return visible(shlex.quote(f"./{folder}" if str(folder).startswith("-") else str(folder)))


def _complain(text: str) -> None:
    print(f"exercise: {visible(text)}", file=sys.stderr)


def main(words: list[str]) -> int:
    arguments = _parser().parse_args(words)
    try:
        COMMANDS[arguments.command](arguments)
    except NotYetError as error:
        print(f"Not yet: {error}")
        return DIFFER
    except (ConformError, OSError) as error:
        _complain(str(error))
        return UNABLE
    return AGREE
