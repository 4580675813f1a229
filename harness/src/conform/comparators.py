"""Asking a suite's own function or program whether two texts agree."""

import inspect
import subprocess
from collections.abc import Callable
from functools import cache
from typing import Any

from conform.cases import Case
from conform.errors import ConformError
from conform.glue import describe_error, load_function
from conform.outcome import Fault
from conform.process import Limits, run_process
from conform.scratch import scratch_folder
from conform.suite import Suite
from conform.surroundings import caller_environment
from conform.templates import fill
from conform.trees import write_tree
from conform.visible import decode


def objection(
    comparator: str | tuple[str, ...],
    suite: Suite,
    case: Case | None,
    expected: bytes,
    actual: bytes,
) -> str | None:
    """Why the comparator rejects `actual`, or `None` if it accepts it."""
    if isinstance(comparator, tuple):
        return _ask_program(comparator, suite, case, expected, actual)
    function = load_function(suite.root, comparator)
    try:
        answer = function(expected, actual, **({"case": case} if _takes_case(function) else {}))
    except Exception as error:  # noqa: BLE001
        # Most often the port printed something that the function cannot parse.
        return f"{comparator} raised {describe_error(error, suite.root)}"
    if not isinstance(answer, bool | str):
        raise ConformError(f"{comparator} must return True, False or a reason, not {answer!r}")
    return None if answer is True else answer or f"{comparator} rejects it"


@cache
def _takes_case(function: Callable[..., Any]) -> bool:
    return "case" in inspect.signature(function).parameters


def _ask_program(
    command: tuple[str, ...], suite: Suite, case: Case | None, expected: bytes, actual: bytes
) -> str | None:
    with scratch_folder() as folder:
        write_tree(folder, {"expected": expected, "actual": actual})
        values = {name: f"{folder}/{name}" for name in ("expected", "actual")}
        values |= {"root": str(suite.root), "path": str(case.path) if case else "/dev/null"}
        program, *arguments = (fill(word, values) for word in command)
        outcome = run_process(
            [str(suite.root / program) if "/" in program else program, *arguments],
            directory=folder,
            env={**caller_environment(), "PWD": folder},
            stdin=subprocess.DEVNULL,
            limits=Limits(suite.timeout, suite.max_output),
        )
    if outcome.fault or outcome.status in (126, 127):
        fault = outcome.fault or Fault.UNSTARTABLE
        raise ConformError(f"the comparator {command[0]}: {fault}: {outcome.detail}")
    said = decode(outcome.stderr + outcome.stdout).replace(f"{folder}/", "").strip()
    return f"{command[0]} rejects it\n{said}".strip() if outcome.status else None
