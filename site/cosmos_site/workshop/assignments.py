"""A task, set in one port: the one file that differs from the checkout, and the hints."""

from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from conform.errors import ConformError
from conform_cosmos.sources import LANGUAGES, Function, fold
from conform_cosmos.sources.catalogue import source_files
from conform_cosmos.sources.functions import read_functions
from cosmos_site.exercises.judging import ROOT
from cosmos_site.workshop.catalogue import Task
from cosmos_site.workshop.emptying import emptied
from tools.faults.catalogue import load_faults

_READ_THE_REPORT = (
    "Start from the report. It names the first place where this port and the reference part, and "
    "all that came before was right. Find the code that runs at that place, and compare it with "
    "the specification, sentence by sentence."
)


@dataclass(frozen=True)
class Assignment:
    """`line` is where the work is, or 0 where telling it would give the answer away."""

    task: Task
    port: str
    path: str
    source: str
    line: int
    hints: tuple[str, ...]

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}" if self.line else ""


def assign(task: Task, port: str) -> Assignment:
    if port not in LANGUAGES:
        raise ConformError(f"no port is named {port!r}; they are: {', '.join(LANGUAGES)}")
    return _plant(task, port) if task.faults else _empty(task, port)


def _empty(task: Task, port: str) -> Assignment:
    function = _find(port, task.functions[port])
    path = str(function.path)
    source = emptied(function, (ROOT / path).read_bytes())
    line = source[: source.index(f"{function.name} is not written yet")].count("\n") + 1
    last = (
        f"The port's own answer is `{function.name}` in `{path}` of the checkout. "
        f"`build/bin/conform show {task.functions['c']}` prints the reference's."
    )
    return Assignment(task, port, path, source, line, (*task.hints, last))


def _plant(task: Task, port: str) -> Assignment:
    name = f"{port}/{task.faults[port]}"
    fault = next((each for each in load_faults() if each.name == name), None)
    if fault is None:
        raise ConformError(f"the exercise {task.name} needs the planted fault {name}")
    sound = (ROOT / fault.file).read_text(encoding="utf-8")
    source = fault.applied_to(sound)
    line = sound[: sound.index(fault.old)].count("\n") + 1
    around = [each for each in _functions(port, fault.file) if each.first_line <= line]
    function = next((each for each in reversed(around) if line <= each.last_line), None)
    hints = (
        _READ_THE_REPORT,
        *task.hints,
        f"The fault is in `{fault.file}`.",
        f"Look at `{function.name}`." if function else f"Look near line {line}.",
        f"The mistake is this: {fault.mistake}.",
    )
    return Assignment(task, port, fault.file, source, 0, hints)


def _find(port: str, name: str) -> Function:
    """`name` is such as `rules/combat.fire`, in any port's spelling."""
    unit, _, bare = name.partition(".")
    paths = [path.relative_to(ROOT).as_posix() for path in source_files(ROOT, [port])[port]]
    found = [
        function
        for path in paths
        if fold(PurePosixPath(path).stem) == fold(PurePosixPath(unit).name)
        for function in _functions(port, path)
        # A constructor may fold to the same name as a method.
        if function.unit == unit and function.key == fold(bare) and not _constructs(function)
    ]
    if len(found) != 1:
        raise ConformError(f"an exercise needs one {name} in {port}, which has {len(found)}")
    return found[0]


def _constructs(function: Function) -> bool:
    return function.name == function.path.stem and function.name[0].isupper()


@cache
def _functions(port: str, path: str) -> list[Function]:
    return read_functions(LANGUAGES[port], ROOT, ROOT / path)
