"""Whole files, and logs that grow."""

import os
import re
from contextlib import suppress
from io import FileIO

from cosmos.cli.console import Console, write_all
from cosmos.cli.paths import can_write, raw_path
from cosmos.rules.limits_generated import MAX_SAVE_BYTES
from cosmos.save.slots import Reading, ReadResult

LOG_BUFFER_BYTES = 1 << 16
LEFTOVER = rb"(?:slot[0-3]|backup|game-[0-9]+-[0-9]+)\.sav\.([1-9][0-9]{0,8})\.tmp"


class FileError(Exception):
    """A file that stops the program: its name, and the reason in the game's words."""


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


def _make_directories(path: str) -> None:
    """A failure shows when the file in it is written. `os.makedirs` recurses, so has a limit."""
    parts = raw_path(path).split(b"/")
    for depth in range(1, len(parts) + 1):
        with suppress(OSError):
            os.mkdir(b"/".join(parts[:depth]))


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def _clear_leftovers(directory: str) -> None:
    """The temporary files of programs that were killed. Those of a running one are still in use."""
    with suppress(OSError), os.scandir(raw_path(directory)) as entries:
        for entry in entries:
            if (match := re.fullmatch(LEFTOVER, entry.name)) and not _is_running(int(match[1])):
                with suppress(OSError):
                    os.unlink(entry.path)


def replace_file(path: str, content: bytes) -> bool:
    """At every instant the path holds a whole file, the old or the new."""
    temporary = raw_path(f"{path}.{os.getpid()}.tmp")
    directory = os.path.dirname(path)
    _make_directories(directory)
    _clear_leftovers(directory)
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
        self._file: FileIO | None = None  # until it is opened, what is written waits

    def _refusal(self) -> FileError:
        return FileError(self._path, self._console.translate("file.unwritable"))

    def check_log(self) -> None:
        if not can_write(self._path):
            raise self._refusal()

    def open_log(self) -> None:
        try:
            self._file = FileIO(raw_path(self._path), "w")
        except OSError:
            raise self._refusal() from None

    def write_first(self, text: str) -> None:
        """Put the text before all that waits for the file to be opened."""
        self._pending[:0] = text.encode()

    def write(self, text: str) -> None:
        self._pending += text.encode()
        if len(self._pending) >= LOG_BUFFER_BYTES:
            self.flush_log()

    def flush_log(self) -> None:
        if self._file is None:
            return
        try:
            if not self._failed:
                write_all(self._file.fileno(), bytes(self._pending))
        except OSError:
            self._failed = True
        self._pending.clear()

    def close_log(self) -> None:
        if self._file is None:
            return
        self.flush_log()
        try:
            self._file.close()
        except OSError:
            self._failed = True
        if self._failed:
            self._console.refuse_file(*self._refusal().args)
