"""Files by their paths. A path is UTF-8 whatever the locale, so the system is given its bytes."""

import os
from contextlib import suppress
from io import FileIO

from cosmos.cli.console import Console, write_all
from cosmos.save.slots import MAX_SAVE_BYTES, Reading, ReadResult

LOG_BUFFER_BYTES = 1 << 16


class FileError(Exception):
    """A file that stops the program: its name, and the reason in the game's words."""


def raw_path(path: str) -> bytes:
    return path.encode("utf-8", "surrogateescape")


def open_file(path: str) -> FileIO | ReadResult:
    if not os.path.exists(raw_path(path)):
        return ReadResult.MISSING
    try:
        return FileIO(raw_path(path))
    except OSError:
        return ReadResult.UNREADABLE


def read_file(path: str) -> Reading:
    file = open_file(path)
    if isinstance(file, ReadResult):
        return Reading(file)
    content = bytearray()
    try:
        with file:
            while len(content) <= MAX_SAVE_BYTES and (chunk := file.read(1 << 16)):
                content += chunk
    except OSError:
        return Reading(ReadResult.UNREADABLE)
    if len(content) > MAX_SAVE_BYTES:
        return Reading(ReadResult.TOO_LARGE)
    return Reading(ReadResult.OK, bytes(content))


def make_directories(path: str) -> None:
    """A failure shows when the file in it is written. `os.makedirs` recurses, so has a limit."""
    parts = raw_path(path).split(b"/")
    for depth in range(1, len(parts) + 1):
        with suppress(OSError):
            os.mkdir(b"/".join(parts[:depth]))


def replace_file(path: str, content: bytes) -> bool:
    """At every instant the path holds a whole file, the old or the new."""
    temporary = raw_path(f"{path}.{os.getpid()}.tmp")
    try:
        with FileIO(temporary, "w") as file:
            write_all(file.fileno(), content)
            os.fsync(file.fileno())
        os.replace(temporary, raw_path(path))
    except OSError:
        with suppress(OSError):
            os.unlink(temporary)
        return False
    return True


class Log:
    """A trace or a recording. A failed write does not stop the game, and is told on closing."""

    def __init__(self, console: Console, path: str) -> None:
        self._console = console
        self._path = path
        self._pending = bytearray()
        self._failed = False
        try:
            self._file = FileIO(raw_path(path), "w")
        except OSError:
            raise FileError(path, console.translate("file.unwritable")) from None

    def write(self, text: str) -> None:
        self._pending += text.encode()
        if len(self._pending) >= LOG_BUFFER_BYTES:
            self.flush_log()

    def flush_log(self) -> None:
        try:
            if not self._failed:
                write_all(self._file.fileno(), bytes(self._pending))
        except OSError:
            self._failed = True
        self._pending.clear()

    def close_log(self) -> None:
        self.flush_log()
        try:
            self._file.close()
        except OSError:
            self._failed = True
        if self._failed:
            self._console.refuse_file(self._path, self._console.translate("file.unwritable"))
