"""Watching one child process: bounded in time and output, and leaving no child behind."""

import os
import select
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import IO

from conform.errors import ConformError
from conform.family import adopt_orphans, has_survivors, reap_orphans, stop_family
from conform.outcome import Fault, Outcome
from conform.scratch import note_gone, note_running, stop_all
from conform.trees import tree_size

__all__ = ["Limits", "run_process", "signals_deferred", "stop_all", "take_charge"]

_CHUNK = 1 << 16
_TICK_SECONDS = 0.02
# Measuring the folder may take this share of the time, however many files it holds.
_MEASURING_SHARE = 0.05
# A helper such as `tee` may still be writing when its port has ended.
_GRACE_SECONDS = 2.0
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_interrupted: set[threading.Thread] = set()


@dataclass(frozen=True)
class Limits:
    seconds: float
    output_bytes: int
    folder_bytes: int = sys.maxsize


def take_charge() -> None:
    """Make an interrupt, SIGTERM or SIGHUP end every thread's work. Call it on the main thread."""
    for number in _ENDING_SIGNALS:
        # A background job ignores interrupts and `nohup` hang-ups, and both are meant to.
        if number == signal.SIGTERM or signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _interrupt)
    _keep_exit_statuses()


def _interrupt(*_: object) -> None:
    """The threads stop their own ports, so a second interrupt cannot cut the clean-up short."""
    _interrupted.update(set(threading.enumerate()) - {threading.main_thread()})
    raise KeyboardInterrupt


def _heed_interrupt() -> None:
    if _interrupted and threading.current_thread() in _interrupted:
        raise KeyboardInterrupt


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Let a short piece of work on the main thread finish before an interrupt takes effect."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: caught.append(number))
        for number in _ENDING_SIGNALS
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for arrived in caught:
            signal.raise_signal(arrived)


def run_process(
    command: Sequence[str],
    *,
    directory: str,
    env: Mapping[str, str] | None,
    stdin: IO[bytes] | int,
    limits: Limits,
    sinks: Sequence[IO[bytes]] = (),
    umask: int = -1,
) -> Outcome:
    """Run `command`. Its two outputs are pipes, unless `sinks` gives two files for them."""
    _keep_exit_statuses()
    _heed_interrupt()
    adopt_orphans()
    stdout, stderr = sinks or (subprocess.PIPE, subprocess.PIPE)
    try:
        process = subprocess.Popen(
            # The cases' own bytes, whatever locale the harness runs in.
            [word.encode("utf-8", "surrogateescape") for word in command],
            executable=_located(command[0], (env or {}).get("PATH", "")),
            bufsize=0,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=directory,
            env=env,
            start_new_session=True,
            umask=umask,
        )
    except (OSError, ValueError) as error:
        return Outcome(fault=Fault.UNSTARTABLE, detail=f"{command[0]}: {error}")
    outputs = {pipe.fileno(): bytearray() for pipe in (process.stdout, process.stderr) if pipe}
    strays: list[str] = []
    with process:
        try:
            note_running(process.pid, directory)
            fault = _watch(process, outputs, sinks, limits, directory)
        finally:
            if process.returncode is None or has_survivors(process.pid, directory):
                with signals_deferred():
                    strays = stop_family([process.pid], directory)
            # If an interrupt gets in before this, the port is stopped when this process ends.
            note_gone(process.pid)
    captured = [os.pread(sink.fileno(), limits.output_bytes, 0) for sink in sinks]
    out, err = captured or [bytes(output) for output in outputs.values()]
    if fault in (None, Fault.STRAY) and process.returncode < 0:
        fault = Fault.SIGNAL
    detail = _detail(fault, process.returncode, limits, strays) if fault else ""
    return Outcome(out, err, process.returncode, fault=fault, detail=detail, strays=tuple(strays))


@lru_cache
def _located(program: str, path: str) -> str | None:
    """Search `PATH` once and not for every case, unless the answer depends on the folder."""
    if "/" in program or not all(map(os.path.isabs, path.split(":"))):
        return None
    return shutil.which(program, path=path)


def _keep_exit_statuses() -> None:
    """While SIGCHLD is ignored the system discards them, and Python then reports 0."""
    if signal.getsignal(signal.SIGCHLD) is signal.SIG_IGN:
        if threading.current_thread() is not threading.main_thread():
            raise ConformError("SIGCHLD is ignored: call conform.process.take_charge() first")
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)


def _detail(fault: Fault, status: int, limits: Limits, strays: list[str]) -> str:
    match fault:
        case Fault.TIMEOUT:
            return f"stopped after {limits.seconds:g} s"
        case Fault.FLOOD:
            return f"stopped after printing more than {limits.output_bytes} bytes"
        case Fault.BAD_FILE:
            return f"stopped when its files exceeded `max_output`, {limits.output_bytes} bytes"
        case Fault.STRAY:
            return f"it kept the output open and was stopped: {', '.join(strays) or 'unknown'}"
        case _:
            return f"killed by signal {-status} ({signal.strsignal(-status)})"


def _watch(
    process: subprocess.Popen[bytes],
    outputs: dict[int, bytearray],
    sinks: Sequence[IO[bytes]],
    limits: Limits,
    directory: str,
) -> Fault | None:
    """Read until the outputs are closed and the process has ended, or a limit is passed."""
    now = time.monotonic()
    deadline, next_measure, ended = now + limits.seconds, now + _TICK_SECONDS, False
    adopted: set[int] = set()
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
            _heed_interrupt()
            if (now := time.monotonic()) > deadline:
                return Fault.STRAY if ended else Fault.TIMEOUT
            if now > next_measure:
                if tree_size(directory) > limits.folder_bytes:
                    return Fault.BAD_FILE
                reap_orphans(process.pid, directory, adopted)
                next_measure = now + max(_TICK_SECONDS, (time.monotonic() - now) / _MEASURING_SHARE)
                if not ended and (ended := process.poll() is not None):
                    deadline = min(deadline, now + _GRACE_SECONDS)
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
