"""What the lab's script works on. site/browser/lab/material.js gives the types."""

from pathlib import Path
from typing import Any

from conform.cases import Case
from conform_cosmos.locate.fields import STATE_PARTS
from conform_cosmos.locate.places import PHASES
from conform_cosmos.sources import LANGUAGES, ROOMS
from cosmos_site.errors import BuildError
from cosmos_site.exercises.judging import cosmos, table
from cosmos_site.workshop.assignments import Assignment
from cosmos_site.workshop.catalogue import find_cases, load_tasks
from cosmos_site.workshop.copies import port_files, spec_files, task_files

# Quick cases of the first edition, for the whole port. They run in this order.
WHOLE_PORT_CASES = (
    *("dice", "checksum", "galaxy/smallest", "galaxy/crowded", "galaxy/default", "battle", "turn"),
    *("saves/known", "saves/ordinary", "saves/corrupted", "saves/impossible-plans"),
    *("play/economy", "play/diplomacy", "play/war", "play/events", "play/endings"),
    "play/screens/first-turn",
    "doctrine/shipped.fight",
)
BALANCE_GAMES = (50, 200, 1000)
BALANCE_OPTIONS = ("--seed=1", "--format=csv")


def lab_cases() -> dict[str, list[Case]]:
    """By exercise. The empty name is the whole port."""
    patterns = {name: task.cases for name, task in load_tasks().items()} | {"": WHOLE_PORT_CASES}
    return {name: find_cases(each) for name, each in patterns.items()}


def gather(assignments: dict[str, list[Assignment]], js_worker: str) -> dict[str, Any]:
    """`assignments` holds every task for each port of the lab."""
    cases = lab_cases()
    return {
        "ports": {port: _port(port, tasks) for port, tasks in assignments.items()},
        "spec": _texts(spec_files()),
        "cases": {case.id: _case(case) for each in cases.values() for case in each},
        "casesOf": {name: [case.id for case in each] for name, each in cases.items()},
        "stateParts": {key: parts.split(",") for key, parts in STATE_PARTS.items()},
        "phaseFunctions": {phase: place.function for phase, place in PHASES.items()},
        "balance": {
            "options": BALANCE_OPTIONS,
            "games": cosmos(f"--simulate={max(BALANCE_GAMES)}", *BALANCE_OPTIONS),
        },
        "jsWorker": js_worker,
        "pythonDriver": Path(__file__).with_name("inside_pyodide.py").read_text(encoding="utf-8"),
    }


def priced_items() -> list[str]:
    return [row["id"] for name in ("building", "unit") for row in table(name) if any(row["price"])]


def _port(port: str, assignments: list[Assignment]) -> dict[str, Any]:
    files = _texts(port_files(port))
    language = LANGUAGES[port]
    return {
        "files": files,
        "editable": [
            path
            for layer in ROOMS
            for path, text in files.items()
            if path.startswith(f"{language.folder}/{layer}/")
            and path.endswith(language.suffixes)
            # The lab calls the program itself, so an edit of its entry would do nothing.
            and not text.startswith("#!")
        ],
        "tasks": {
            each.task.name: {
                "files": _texts(task_files(each)),
                "place": {"path": each.path, "line": each.line} if each.line else None,
            }
            for each in assignments
        },
    }


def _case(case: Case) -> dict[str, Any]:
    expected = case.expected()
    if case.full_steps or expected.deleted or case.tags.get("edition"):
        raise BuildError(f"the lab takes single commands of the first edition, unlike {case.id}")
    return {
        "args": case.arguments,
        "stdin": _binary(case.input_bytes() or b""),
        "given": {name: _binary(data) for name, data in case.given_files().items()},
        "stdout": _binary(expected.stdout),
        "stderr": _binary(expected.stderr),
        "status": expected.status,
        "written": {name: _binary(data) for name, data in expected.files.items()},
    }


def _texts(files: dict[str, bytes]) -> dict[str, str]:
    return {path: data.decode() for path, data in files.items()}


def _binary(data: bytes) -> str:
    return data.decode("latin-1")
