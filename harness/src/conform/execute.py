"""Running a port in a fresh directory and gathering its outcome."""

import os
import signal
import subprocess
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from conform.cases import Case
from conform.errors import ConformError
from conform.outcome import Fault, Outcome
from conform.pipes import piped
from conform.ports import Port
from conform.process import Limits, run_process
from conform.scratch import scratch_folder
from conform.steps import Step
from conform.suite import Suite
from conform.surroundings import stand_in_script
from conform.trees import Executable, read_tree, write_tree
from conform.visible import visible

# What a shell, and so a launcher, returns when it cannot start the real program.
_LAUNCH_FAILURES = (126, 127)
# A shell adds this to the number of the signal that killed its command.
_SHELL_SIGNAL = 128


@dataclass(frozen=True)
class Conditions:
    """The surroundings of a run. In `env`, `None` removes a variable.

    `folder` is an empty folder to run in, where the caller wants the same path every time. The
    caller removes it, with the folder above. `prepare` is called once the given files are there.
    """

    env: Mapping[str, str | None] = field(default_factory=dict)
    wrapper: tuple[str, ...] = ()
    subdirectory: str = ""
    output_to_files: bool = False
    dribble_input: bool = False
    files_after_fault: bool = False
    folder: str = ""
    prepare: Callable[[str], None] = lambda _: None


ORDINARY = Conditions()


def run_case(suite: Suite, port: Port, case: Case, conditions: Conditions = ORDINARY) -> Outcome:
    """Run the commands of `case` on `port`, in a fresh folder. Every command runs cases so."""

    def is_expected(status: int) -> bool:
        return status == case.expected(port, needs_stdout=False).status

    return _Sitting(suite, port, conditions, is_expected).run(case.steps, case.given_files())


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
    return _Sitting(suite, port, conditions).run([Step(tuple(arguments), stdin)], given or {})


@dataclass(frozen=True)
class _Sitting:
    """Some commands in one folder. `is_expected` excuses a status that would be a fault."""

    suite: Suite
    port: Port
    conditions: Conditions
    is_expected: Callable[[int], bool] = lambda _: False

    def run(self, steps: Sequence[Step], given: Mapping[str, bytes]) -> Outcome:
        fixed = self.conditions.folder
        with nullcontext(fixed) if fixed else scratch_folder() as scratch:
            directory = scratch
            if self.conditions.subdirectory:
                directory = os.path.join(scratch, self.conditions.subdirectory)
                os.makedirs(directory)
            write_tree(directory, given)
            self.conditions.prepare(directory)
            room = self.suite.max_output + sum(map(len, given.values()))
            outcome = self._run_step(steps[0], directory, room)
            for step in steps[1:]:
                if not outcome.fault:
                    outcome = _joined(outcome, self._run_step(step, directory, room))
            if outcome.fault and not self.conditions.files_after_fault:
                return outcome
            return _with_files(self.suite, outcome, directory, given)

    def _run_step(self, step: Step, directory: str, room: int) -> Outcome:
        suite, port, conditions = self.suite, self.port, self.conditions
        changed = {**suite.environment.in_folder(directory), **port.env, **conditions.env}
        env = {name: text for name, text in changed.items() if text is not None} | {**step.env}
        command = [*port.command, *step.arguments]
        with ExitStack() as stack:
            if step.script:
                beside = conditions.folder and f"{conditions.folder}.bin"
                stand_in = beside or stack.enter_context(scratch_folder())
                write_tree(stand_in, {suite.program: Executable(stand_in_script(port.command))})
                env["PATH"] = f"{stand_in}:{env.get('PATH', os.defpath)}"
                command = ["/bin/sh", "-c", step.script]
            sink_count = 2 if conditions.output_to_files else 0
            outcome = run_process(
                [*conditions.wrapper, *command],
                directory=directory,
                env=env,
                stdin=_open_input(stack, step, dribble=conditions.dribble_input),
                limits=Limits(suite.timeout * port.slowdown, suite.max_output, room),
                sinks=[stack.enter_context(tempfile.TemporaryFile()) for _ in range(sink_count)],
                umask=suite.environment.umask,
            )
        for stray in () if outcome.fault else outcome.strays:
            message = f"stopped a child that outlived port {port.name}: {visible(stray)}"
            warnings.warn(message, RuntimeWarning, stacklevel=1)
        outcome = _with_reported_fault(suite, replace(outcome, folder=directory), step)
        by_status = outcome.fault in (Fault.SIGNAL, Fault.UNSTARTABLE) and outcome.status
        if by_status and self.is_expected(outcome.status):
            return replace(outcome, fault=None, detail="")
        return outcome


def _joined(earlier: Outcome, later: Outcome) -> Outcome:
    """The last status is the case's, so an earlier one that is not 0 shows in the output."""
    status = earlier.status if earlier.status >= 0 else _SHELL_SIGNAL - earlier.status
    note = b"[exit status %d]\n" % status if status else b""
    stdout, stderr = earlier.stdout + note + later.stdout, earlier.stderr + later.stderr
    return replace(later, stdout=stdout, stderr=stderr)


def _open_input(stack: ExitStack, step: Step, *, dribble: bool) -> IO[bytes] | int:
    if (stdin := step.stdin) is None:
        return subprocess.DEVNULL
    if dribble:
        from conform.dribble import dribbled

        data = stdin.read_bytes() if isinstance(stdin, Path) else stdin
        return stack.enter_context(dribbled(data))
    if step.piped:
        return stack.enter_context(piped(stdin.read_bytes() if isinstance(stdin, Path) else stdin))
    if isinstance(stdin, Path):
        return stack.enter_context(stdin.open("rb", buffering=0))
    file = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    file.write(stdin)
    file.seek(0)
    return file


def _with_reported_fault(suite: Suite, outcome: Outcome, step: Step) -> Outcome:
    if outcome.fault in (None, Fault.SIGNAL):
        for alarm in suite.alarms:
            if found := alarm.search(outcome.stderr):
                start = outcome.stderr.rfind(b"\n", 0, found.start()) + 1
                line = outcome.stderr[start : start + 200].partition(b"\n")[0]
                return replace(outcome, fault=Fault.ALARM, detail=line.decode(errors="replace"))
    if outcome.fault is None and outcome.status in _LAUNCH_FAILURES:
        detail = f"exit status {outcome.status}; is its toolchain missing?"
        return replace(outcome, fault=Fault.UNSTARTABLE, detail=detail)
    number = outcome.status - _SHELL_SIGNAL
    if outcome.fault is None and step.script and number in signal.valid_signals():
        detail = f"the shell's status {outcome.status} tells of signal {number}"
        return replace(outcome, fault=Fault.SIGNAL, detail=detail)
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
