"""Scratch folders and the list of running ports, cleared away however this process ends.

All folders lie in one. A waiting shell holds a pipe from this process. If the pipe closes
unannounced, as after SIGKILL, the shell runs this module to do the clearing.
"""

import atexit
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from conform.family import stop_family

_LEDGER = ".running"
_lock = threading.Lock()


class _Keeper:
    def __init__(self) -> None:
        self.root = os.path.realpath(tempfile.mkdtemp(prefix="conform-"))
        self.numbers = itertools.count()
        self.running: dict[int, str] = {}
        self.cut_short = False
        self.ledger = os.open(f"{self.root}/{_LEDGER}", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        heir = [sys.executable, "-P", "-m", "conform.scratch", self.root]
        self.watchman = subprocess.Popen(
            ["/bin/sh", "-c", 'read -r line || exec "$@"', "sh", *heir],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        atexit.register(self._close)

    def _close(self) -> None:
        # An interrupt may have come between starting a port and noting it.
        with suppress(OSError):
            if self.running or self.cut_short or os.listdir(self.root) != [_LEDGER]:
                stop_family(list(self.running), self.root, everywhere=True)
        remove_folder(self.root)
        self.watchman.communicate(b"\n")


_keepers: dict[int, _Keeper] = {}


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A new, empty folder, by its real path."""
    keeper = _keeper()
    folder = f"{keeper.root}/{next(keeper.numbers):08}"
    os.mkdir(folder, 0o700)
    try:
        yield folder
    except KeyboardInterrupt:
        keeper.cut_short = True
        raise
    finally:
        remove_folder(folder)


def note_running(pid: int, folder: str) -> None:
    """Have the port `pid` stopped by `stop_all`, and when this process ends."""
    keeper = _keeper()
    keeper.running[pid] = folder
    os.write(keeper.ledger, b"%d\n" % pid)


def note_gone(pid: int) -> None:
    """Say that nothing is left of the port `pid`."""
    keeper = _keeper()
    os.write(keeper.ledger, b"-%d\n" % pid)
    keeper.running.pop(pid, None)


def stop_all() -> None:
    """Stop what other threads are running; an interrupt reaches the main thread only."""
    if keeper := _keepers.get(os.getpid()):
        for pid, folder in keeper.running.copy().items():
            stop_family([pid], folder)


def remove_folder(folder: str) -> None:
    """Remove a folder with all that it holds, also where a port took permissions away."""
    with suppress(OSError):
        # Most hold only a few files, for which `rmtree` costs twice as much.
        opened = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            for name in os.listdir(opened):
                os.unlink(name, dir_fd=opened)
        finally:
            os.close(opened)
        os.rmdir(folder)
        return
    shutil.rmtree(folder, ignore_errors=True)
    if os.path.isdir(folder) and not os.path.islink(folder):
        os.chmod(folder, 0o700)
        for parent, names, _ in os.walk(folder):
            for path in (os.path.join(parent, name) for name in names):
                if not os.path.islink(path):
                    os.chmod(path, 0o700)
        shutil.rmtree(folder, ignore_errors=True)


def _keeper() -> _Keeper:
    with _lock:
        if (pid := os.getpid()) not in _keepers:
            _keepers[pid] = _Keeper()
        return _keepers[pid]


def _clear_after_death(root: str) -> None:
    running = set()
    with open(f"{root}/{_LEDGER}", "rb") as ledger:
        for pid in map(int, ledger):
            running.add(pid) if pid > 0 else running.discard(-pid)
    stop_family(list(running), root, everywhere=True)
    remove_folder(root)


if __name__ == "__main__":
    _clear_after_death(sys.argv[1])
