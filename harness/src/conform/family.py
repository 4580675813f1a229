"""Finding and stopping the processes that a port started, wherever they have gone.

A port leads a session of its own. A process is of its family if it is in that session, was started
with the port's folder as `PWD`, or descends from such a one.
"""

import os
import shlex
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import psutil

_PR_SET_CHILD_SUBREAPER = 36
_SECONDS_TO_DIE = 2


@cache
def adopt_orphans() -> None:
    """On Linux, become the parent of what a port leaves behind, which makes it cheap to find."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def has_survivors(leader: int, folder: str) -> bool:
    """Whether anything is left of a port that has ended and been waited for."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, 0)
        return True
    return any(_belongs(pid, [leader], folder) for pid in _own_children() or ())


def reap_orphans(leader: int, folder: str, adopted: set[int]) -> None:
    """Collect a running port's orphans as they end, since the port may wait for one to go.

    A process that has ended no longer shows whose it was, so `adopted` remembers them.
    """
    others = set(_own_children() or ()) - adopted - {leader}
    adopted.update(pid for pid in others if _belongs(pid, [leader], folder))
    for pid in list(adopted):
        with suppress(ChildProcessError):
            if not os.waitpid(pid, os.WNOHANG)[0]:
                continue
        adopted.remove(pid)


def stop_family(leaders: Sequence[int], folder: str, *, everywhere: bool = False) -> list[str]:
    """Kill these ports and their families, and return the command lines of the latter."""
    import psutil

    names = []
    seen: set[psutil.Process] = set()
    # A process may fork between being found and being killed.
    while found := _members(leaders, folder, everywhere=everywhere) - seen:
        seen |= found
        for process in found:
            with suppress(psutil.Error):
                if process.pid not in leaders and process.status() != psutil.STATUS_ZOMBIE:
                    names.append(shlex.join(process.cmdline())[:200] or process.name())
                process.kill()
    for leader in leaders:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
    # A leader's status belongs to the thread that started it.
    psutil.wait_procs([each for each in seen if each.pid not in leaders], _SECONDS_TO_DIE)
    return sorted(names)


def _members(leaders: Sequence[int], folder: str, *, everywhere: bool) -> set["psutil.Process"]:
    import psutil

    near = None if everywhere else _own_children()
    members = set()
    for pid in {*leaders, *(psutil.pids() if near is None else near)}:
        if _belongs(pid, leaders, folder):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                members |= {process, *process.children(recursive=True)}
    return members


def _own_children() -> list[int] | None:
    """The main thread's children, among them the adopted; `None` if the system does not tell."""
    try:
        with open(f"/proc/self/task/{os.getpid()}/children", "rb", buffering=0) as file:
            return [int(pid) for pid in file.readall().split()]
    except OSError:
        return None


def _belongs(pid: int, leaders: Sequence[int], folder: str) -> bool:
    try:
        if os.getsid(pid) in leaders:
            return True
        with open(f"/proc/{pid}/environ", "rb", buffering=0) as file:
            variables = b"\0" + file.readall()
    except OSError:
        return False
    mark = b"\0PWD=" + os.fsencode(folder)
    return mark + b"\0" in variables or mark + b"/" in variables
