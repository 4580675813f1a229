"""The tasks of site/exercises/tasks.toml. docs/lab.md describes the keys."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.suite import Suite, load_suite
from conform.table import Table
from conform_cosmos.sources import LANGUAGES
from cosmos_site.exercises.judging import ROOT

TASKS = ROOT / "site/exercises/tasks.toml"


@dataclass(frozen=True)
class Task:
    """`text` and `hints` are Markdown. A task has either `functions` or `faults`, by port."""

    name: str
    title: str
    text: str
    hints: tuple[str, ...]
    spec: tuple[str, ...]
    cases: tuple[str, ...]
    functions: Mapping[str, str]
    faults: Mapping[str, str]

    @property
    def kind(self) -> str:
        return "Find the bug" if self.faults else "Write it"


@cache
def load_tasks() -> dict[str, Task]:
    rows = Table(tomllib.loads(TASKS.read_text(encoding="utf-8")), str(TASKS))
    return {name: _task(name, rows.table(name)) for name in rows.values}


def find_task(name: str) -> Task:
    tasks = load_tasks()
    if name not in tasks:
        raise ConformError(f"no exercise in code is named {name!r}; they are: {', '.join(tasks)}")
    return tasks[name]


@cache
def golden_suite() -> Suite:
    return load_suite(ROOT)


def find_cases(patterns: tuple[str, ...]) -> list[Case]:
    """In the order of the patterns, so that the case that explains most can come first."""
    found: list[Case] = []
    for pattern in patterns:
        matches = [case for case in _stage(pattern.partition("/")[0]) if case.matches(pattern)]
        if not matches:
            raise ConformError(f"no golden case matches {pattern!r}")
        found += [case for case in matches if case not in found]
    return found


@cache
def _stage(name: str) -> list[Case]:
    return discover(golden_suite(), [name])


def _task(name: str, row: Table) -> Task:
    function = row.text("function", "")
    task = Task(
        name=name,
        title=row.text("title"),
        text=row.text("text").strip(),
        hints=row.texts("hints"),
        spec=row.texts("spec", required=True),
        cases=row.texts("cases", required=True),
        functions=dict.fromkeys(LANGUAGES if function else (), function) | row.variables("in"),
        faults=row.variables("faults"),
    )
    row.finish()
    if sorted([*task.functions, *task.faults]) != sorted(LANGUAGES):
        raise row.error("a task needs a `function`, or else `faults` for every port")
    return task
