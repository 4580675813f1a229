"""A learner's working copy: its files, and the note that says which exercise it holds."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from conform.errors import ConformError
from conform_cosmos.sources import LANGUAGES
from cosmos_site.exercises.judging import ROOT
from cosmos_site.workshop.assignments import Assignment
from cosmos_site.workshop.catalogue import find_cases

NOTE = "exercise.json"
TASK = "TASK.md"
_NOT_SOURCES = {"build", "bin", "obj", "dist", "node_modules", "__pycache__", "venv"}
# They need tools and files that only the checkout has.
_NOT_NEEDED = {"tests", "Tests", "test", "fuzz", "tools", "start"}


@dataclass(frozen=True)
class Note:
    exercise: str
    port: str
    hints_shown: int = 0

    def text(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"


def read_note(folder: Path) -> Note:
    path = folder / NOTE
    if not path.is_file():
        lack = f"it has no {NOTE}" if folder.is_dir() else "there is no such folder"
        raise ConformError(f"{folder} is not a working copy: {lack}. `exercise start` makes one")
    try:
        note = Note(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise ConformError(f"{path} is damaged: {error}") from None
    kinds = [type(value) for value in asdict(note).values()]
    if kinds != [str, str, int] or note.port not in LANGUAGES or note.hints_shown < 0:
        raise ConformError(f"{path} is damaged: it needs an exercise, a port and a count of hints")
    return note


def write_note(folder: Path, note: Note) -> None:
    draft = folder / f"{NOTE}.new"
    draft.write_text(note.text(), encoding="utf-8")
    draft.replace(folder / NOTE)


def port_files(port: str) -> dict[str, bytes]:
    """What builds the port, at the checkout's own paths, so that its docs and reports fit."""
    files = {}
    for folder, inner, names in os.walk(ROOT / port):
        unwanted = _NOT_SOURCES | _NOT_NEEDED
        inner[:] = sorted(name for name in inner if name not in unwanted and name[0] != ".")
        for path in (Path(folder, name) for name in sorted(names) if name[0] != "."):
            files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    return files


def spec_files() -> dict[str, bytes]:
    paths = [*sorted(ROOT.glob("docs/spec/*.md")), ROOT / "data/rules.toml"]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def task_files(assignment: Assignment) -> dict[str, bytes]:
    """What an exercise adds to a port, or changes in it."""
    texts = {
        assignment.path: assignment.source,
        TASK: describe(assignment),
        NOTE: Note(assignment.task.name, assignment.port).text(),
    }
    return {path: text.encode() for path, text in texts.items()}


def describe(assignment: Assignment) -> str:
    task, place = assignment.task, assignment.place
    lines = [f"# {task.kind}: {task.title}", "", task.text, ""]
    lines += [f"- Write it at: `{place}`"] if place else []
    lines += [f"- Specification: `docs/spec/{section}`" for section in task.spec]
    lines += [f"- Judged by: {', '.join(case.id for case in find_cases(task.cases))}"]
    return "\n".join(lines) + "\n"


def make_copy(assignment: Assignment, folder: Path) -> None:
    """Nothing that exists is ever replaced."""
    if folder.resolve().is_relative_to(ROOT):
        raise ConformError(
            f"{folder} is inside the checkout, which exercises leave alone; "
            f"choose a folder elsewhere, such as ~/{assignment.task.name}"
        )
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise ConformError(f"{folder} already exists and is not an empty folder; choose a new name")
    # The note comes last, so that a copy that was cut short is not taken for a whole one.
    for name, content in (
        port_files(assignment.port) | spec_files() | task_files(assignment)
    ).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
