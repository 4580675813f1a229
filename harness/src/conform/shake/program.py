"""A suite of one case, for shaking a command that has none."""

import os
import select
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

from conform.errors import ConformError
from conform.ports import Port
from conform.scratch import scratch_folder
from conform.selection import Plan, Selection, make_plan
from conform.suite import SUITE_FILE, load_suite

# Each run gets a copy, so the folder's files are taken only as far as that stays quick.
_ROOM = 4 << 20
_ROOM_FOR_NAMED = 64 << 20
_COST_OF_A_FILE = 8 << 10
_SECONDS_FOR_INPUT = 2
_MOST_LISTED = 5


@contextmanager
def plan_for_program(words: Sequence[str]) -> Iterator[tuple[Plan, list[str]]]:
    """The command among copies of the working folder's files, with notes on what it lacks."""
    program = os.path.abspath(words[0]) if "/" in words[0] else words[0]
    if shutil.which(program) is None and os.path.isfile(program):
        program = os.path.abspath(program)
    Port("program", (program,), Path.cwd()).require()
    with scratch_folder() as root:
        given = Path(root, "golden/shake/command.given")
        given.mkdir(parents=True)
        notes = _copy_working_folder(given, words[1:])
        stdin = _standard_input(notes)
        given.with_name("input").write_bytes(stdin)
        given.with_suffix(".cmd").write_text("program < input\n" if stdin else "program\n")
        Path(root, SUITE_FILE).write_text('program = "program"\nstages = ["shake"]\n')
        suite = replace(load_suite(Path(root)), name=shlex.join(words))
        command = (program, *(_reachable(word, given) for word in words[1:]))
        port = Port(os.path.basename(program), command, Path.cwd(), registered=False)
        yield make_plan(suite, Selection(), [port]), notes


def _copy_working_folder(target: Path, arguments: Sequence[str]) -> list[str]:
    """Copy what the arguments name, and then the smallest things first."""
    named = {os.path.normpath(word).partition("/")[0] for word in arguments if word}
    costs = {
        name: _cost(name, _ROOM_FOR_NAMED if name in named else _ROOM) for name in os.listdir()
    }
    room, left_out = _ROOM, []
    for name in sorted(costs, key=lambda name: (costs[name], name)):
        if costs[name] > (_ROOM_FOR_NAMED if name in named else room):
            left_out.append(name)
            continue
        room -= 0 if name in named else costs[name]
        if os.path.isdir(name) and not os.path.islink(name):
            shutil.copytree(name, target / name, symlinks=True)
        else:
            shutil.copy(name, target / name, follow_symlinks=False)
    if not left_out:
        return []
    more = f" and {len(left_out) - _MOST_LISTED} more" if len(left_out) > _MOST_LISTED else ""
    listed = ", ".join(sorted(left_out)[:_MOST_LISTED])
    return [f"Not copied into the runs' folder, being large or unreadable: {listed}{more}"]


def _cost(path: str, most: int) -> int:
    """What copying costs, in bytes; above `most` for what is too much or cannot be copied."""
    if os.path.islink(path):
        return _COST_OF_A_FILE
    # The runs' own folders may lie below the working folder.
    if not os.access(path, os.R_OK) or os.path.basename(path).startswith("conform-"):
        return _ROOM_FOR_NAMED + 1
    if not os.path.isdir(path):
        regular = os.path.isfile(path)
        return _COST_OF_A_FILE + os.path.getsize(path) if regular else _ROOM_FOR_NAMED + 1
    cost = _COST_OF_A_FILE
    with os.scandir(path) as entries:
        for entry in islice(entries, most // _COST_OF_A_FILE + 1):
            if (cost := cost + _cost(entry.path, most - cost)) > most:
                return _ROOM_FOR_NAMED + 1
    return cost


def _reachable(word: str, copy: Path) -> str:
    """A word that names a file which was not copied is made to name the original."""
    if not word or not os.path.exists(word) or os.path.isabs(word):
        return word
    inside = not os.path.normpath(word).startswith("..")
    return word if inside and os.path.exists(copy / word) else os.path.abspath(word)


def _standard_input(notes: list[str]) -> bytes:
    """Ours, for every run, unless it is a terminal or a pipe that nobody writes to."""
    if sys.stdin is None or sys.stdin.isatty():
        return b""
    if not select.select([sys.stdin], [], [], _SECONDS_FOR_INPUT)[0]:
        notes.append(f"Standard input was silent for {_SECONDS_FOR_INPUT} s, so the runs had none.")
        return b""
    data = sys.stdin.buffer.read(_ROOM_FOR_NAMED + 1)
    if len(data) > _ROOM_FOR_NAMED:
        raise ConformError(f"standard input is longer than {_ROOM_FOR_NAMED >> 20} MiB")
    return data
