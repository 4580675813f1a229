"""Running a port in a fresh directory and gathering its outcome."""

import os
import subprocess
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from conform.cases import Case
from conform.errors import ConformError
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.process import Limits, run_process
from conform.scratch import scratch_folder
from conform.suite import Suite
from conform.surroundings import caller_environment
from conform.trees import read_tree, write_tree
from conform.visible import visible

# What a shell, and so a launcher, returns when it cannot start the real program.
_LAUNCH_FAILURES = (126, 127)


@dataclass(frozen=True)
class Conditions:
    """The surroundings of a run. In `env`, `None` removes a variable."""

    env: Mapping[str, str | None] = field(default_factory=dict)
    wrapper: tuple[str, ...] = ()
    subdirectory: str = ""
    output_to_files: bool = False
    dribble_input: bool = False
    files_after_fault: bool = False


ORDINARY = Conditions()


def run_case(suite: Suite, port: Port, case: Case, conditions: Conditions = ORDINARY) -> Outcome:
    return execute(
        suite,
        port,
        case.arguments,
        stdin=case.stdin,
        given=case.given_files(),
        conditions=conditions,
    )


def execute(
    suite: Suite,
    port: Port,
    arguments: Sequence[str],
    *,
    stdin: Path | bytes | None = None,
    given: Mapping[str, bytes] | None = None,
    conditions: Conditions = ORDINARY,
) -> Outcome:
    """Run `port` among the `given` files; `Outcome.files` holds those it wrote or changed."""
    given = given or {}
    with ExitStack() as stack:
        directory = stack.enter_context(scratch_folder())
        if conditions.subdirectory:
            directory = os.path.join(directory, conditions.subdirectory)
            os.makedirs(directory)
        write_tree(directory, given)
        room = suite.max_output + sum(map(len, given.values()))
        sink_count = 2 if conditions.output_to_files else 0
        outcome = run_process(
            [*conditions.wrapper, *port.command, *arguments],
            directory=directory,
            env=_environment({"PWD": directory, **port.env, **conditions.env}),
            stdin=_open_input(stack, stdin, dribble=conditions.dribble_input),
            limits=Limits(suite.timeout * port.slowdown, suite.max_output, room),
            sinks=[stack.enter_context(tempfile.TemporaryFile()) for _ in range(sink_count)],
        )
        for stray in () if outcome.fault else outcome.strays:
            message = f"stopped a child that outlived port {port.name}: {visible(stray)}"
            warnings.warn(message, RuntimeWarning, stacklevel=1)
        outcome = _with_reported_fault(suite, replace(outcome, folder=directory))
        if outcome.fault and not conditions.files_after_fault:
            return outcome
        return _with_files(suite, outcome, directory, given)


def _environment(changes: Mapping[str, str | None]) -> dict[str, str]:
    variables = {**caller_environment(), **changes}
    return {name: text for name, text in variables.items() if text is not None}


def _open_input(stack: ExitStack, stdin: Path | bytes | None, *, dribble: bool) -> IO[bytes] | int:
    if stdin is None:
        return subprocess.DEVNULL
    if dribble:
        from conform.dribble import dribbled

        data = stdin.read_bytes() if isinstance(stdin, Path) else stdin
        return stack.enter_context(dribbled(data))
    if isinstance(stdin, Path):
        return stack.enter_context(stdin.open("rb", buffering=0))
    file = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    file.write(stdin)
    file.seek(0)
    return file


def _with_reported_fault(suite: Suite, outcome: Outcome) -> Outcome:
    if outcome.fault in (None, Fault.SIGNAL):
        for alarm in suite.alarms:
            if found := alarm.search(outcome.stderr):
                start = outcome.stderr.rfind(b"\n", 0, found.start()) + 1
                line = outcome.stderr[start : start + 200].partition(b"\n")[0]
                return replace(outcome, fault=Fault.ALARM, detail=line.decode(errors="replace"))
    if outcome.fault is None and outcome.status in _LAUNCH_FAILURES:
        detail = f"exit status {outcome.status}; is its toolchain missing?"
        return replace(outcome, fault=Fault.UNSTARTABLE, detail=detail)
    return outcome


def _with_files(
    suite: Suite, outcome: Outcome, directory: str, given: Mapping[str, bytes]
) -> Outcome:
    try:
        after = read_tree(directory, suite.max_output + sum(map(len, given.values())))
    except (ConformError, OSError) as error:
        if outcome.fault:
            return outcome
        return replace(outcome, fault=Fault.BAD_FILE, detail=str(error))
    if after == given:
        return outcome
    return replace(
        outcome,
        files={name: data for name, data in after.items() if given.get(name) != data},
        deleted=tuple(sorted(name for name in given.keys() - after.keys() if name[-1] != "/")),
    )
