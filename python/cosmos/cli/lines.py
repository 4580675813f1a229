"""Input a line at a time, with any line end, and never much more of it in memory than one line."""

import os
import select
from codecs import BOM_UTF8
from collections.abc import Iterator
from enum import StrEnum

from cosmos.cli.console import Console
from cosmos.core.unicode import as_text, fold_line_ends, looks_like_utf16
from cosmos.rules.limits_generated import MAX_LINE_BYTES


class Skip(StrEnum):
    """Why a line was refused. Reading goes on after it."""

    TOO_LONG = "too_long"
    NOT_TEXT = "not_text"


class LineReader:
    def __init__(self, descriptor: int, limit: int = MAX_LINE_BYTES) -> None:
        self.number = 0  # of the last line read
        self.failure: str | None = None  # the message that says why reading stopped early
        self._descriptor = descriptor
        self._limit = limit
        self._pending = bytearray()  # with every line end folded to LF
        self._after_cr = False
        self._in_long_line = False
        self._ended = False

    def __iter__(self) -> Iterator[str | Skip]:
        return iter(self.read_line, None)

    def _next_bytes(self) -> bytes:
        while True:
            try:
                return os.read(self._descriptor, 1 << 16)
            except BlockingIOError:
                select.select([self._descriptor], [], [])

    def _read_more(self) -> bool:
        chunk = b"" if self._ended else self._next_bytes()
        self._ended = not chunk
        self._pending += fold_line_ends(chunk.removeprefix(b"\n") if self._after_cr else chunk)
        self._after_cr = chunk.endswith(b"\r")
        return not self._ended

    def _drop_mark(self) -> bool:
        while self._pending != BOM_UTF8 and BOM_UTF8.startswith(self._pending):
            if not self._read_more():
                break
        has_mark = self._pending.startswith(BOM_UTF8)
        if has_mark:
            del self._pending[: len(BOM_UTF8)]
        return has_mark

    def _skip_rest_of_line(self) -> None:
        while b"\n" not in self._pending:
            self._pending.clear()
            if not self._read_more():
                return
        del self._pending[: self._pending.index(b"\n") + 1]

    def _take_line(self) -> bytes | None:
        """Of a line over the limit, only the start."""
        if self._in_long_line:
            self._skip_rest_of_line()
        while b"\n" not in self._pending and len(self._pending) <= self._limit:
            if not self._read_more():
                break
        if not self._pending:
            return None
        line = bytes(self._pending[: self._limit + 1]).partition(b"\n")[0]
        self._in_long_line = len(line) > self._limit
        if not self._in_long_line:
            del self._pending[: len(line) + 1]
        return line

    def read_line(self) -> str | Skip | None:
        """None when reading has stopped."""
        if self.failure:
            return None
        try:
            may_be_utf16 = self.number == 0 and not self._drop_mark()
            line = self._take_line()
        except OSError:
            self.failure = "file.unreadable"
            return None
        if line is None:
            return None
        self.number += 1
        if may_be_utf16 and looks_like_utf16(line):
            self.failure = "fault.utf16"
            return None
        if len(line) > self._limit:
            return Skip.TOO_LONG
        text = as_text(line)
        return Skip.NOT_TEXT if text is None else text


def finish_reading(console: Console, standard_input: LineReader) -> None:
    if failure := standard_input.failure:
        console.refuse_file(console.translate("usage.stdin"), console.translate(failure))
