"""Watching one child process: bounded in time and output, and leaving no child behind."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import IO

from conform.outcome import Fault, Outcome

_CHUNK = 1 << 16
_TICK_SECONDS = 0.05
_running: set[int] = set()


@dataclass(frozen=True)
class Limits:
    seconds: float
    output_bytes: int


def run_process(
    command: Sequence[str],
    *,
    directory: str,
    env: Mapping[str, str] | None,
    stdin: IO[bytes] | int,
    limits: Limits,
    sinks: Sequence[IO[bytes]] = (),
) -> Outcome:
    """Run `command`. Its two outputs are pipes, unless `sinks` gives two files for them."""
    stdout, stderr = sinks or (subprocess.PIPE, subprocess.PIPE)
    try:
        process = subprocess.Popen(
            # The cases' own bytes, whatever locale the harness runs in.
            [word.encode("utf-8", "surrogateescape") for word in command],
            bufsize=0,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=directory,
            env=env,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        return Outcome(fault=Fault.UNSTARTABLE, detail=f"{command[0]}: {error}")
    outputs = {pipe.fileno(): bytearray() for pipe in (process.stdout, process.stderr) if pipe}
    with process:
        _running.add(process.pid)
        ended = False
        try:
            fault = _watch(process, outputs, sinks, limits)
            ended = fault is None
        finally:
            _stop(process.pid, thoroughly=not ended)
            _running.discard(process.pid)
    captured = [os.pread(sink.fileno(), limits.output_bytes, 0) for sink in sinks]
    out, err = captured or [bytes(output) for output in outputs.values()]
    detail = ""
    if fault is Fault.TIMEOUT:
        detail = f"stopped after {limits.seconds:g} s"
    elif fault is Fault.FLOOD:
        detail = f"stopped after printing more than {limits.output_bytes} bytes"
    elif process.returncode < 0:
        number = -process.returncode
        fault, detail = Fault.SIGNAL, f"killed by signal {number} ({signal.strsignal(number)})"
    return Outcome(out, err, process.returncode, fault=fault, detail=detail)


def stop_all() -> None:
    """Stop what other threads are running; an interrupt reaches the main thread only."""
    for pid in list(_running):
        _stop(pid, thoroughly=True)


def _watch(
    process: subprocess.Popen[bytes],
    outputs: dict[int, bytearray],
    sinks: Sequence[IO[bytes]],
    limits: Limits,
) -> Fault | None:
    """Read until the outputs are closed and the process has ended, or a limit is passed."""
    deadline = time.monotonic() + limits.seconds
    with ExitStack() as stack:
        waiting = set(outputs)
        # Where the system has it, this wakes us at the exit; `Popen.wait` would sleep and poll.
        with suppress(AttributeError, OSError):
            exit_notice = os.pidfd_open(process.pid)
            stack.callback(os.close, exit_notice)
            waiting.add(exit_notice)
        poller = select.poll()
        for descriptor in waiting:
            poller.register(descriptor, select.POLLIN)
        while waiting or process.poll() is None:
            if time.monotonic() > deadline:
                return Fault.TIMEOUT
            for descriptor, _ in poller.poll(_TICK_SECONDS * 1000 if waiting else 1):
                if descriptor in outputs and (chunk := os.read(descriptor, _CHUNK)):
                    outputs[descriptor] += chunk
                else:
                    poller.unregister(descriptor)
                    waiting.remove(descriptor)
            if _printed(outputs, sinks) > limits.output_bytes:
                return Fault.FLOOD
    return Fault.FLOOD if _printed(outputs, sinks) > limits.output_bytes else None


def _printed(outputs: dict[int, bytearray], sinks: Sequence[IO[bytes]]) -> int:
    return sum(map(len, outputs.values())) + sum(os.fstat(sink.fileno()).st_size for sink in sinks)


def _stop(pid: int, *, thoroughly: bool) -> None:
    if thoroughly:
        import psutil

        # A child that made a group of its own is found only through its parent.
        with suppress(psutil.Error):
            for child in psutil.Process(pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
