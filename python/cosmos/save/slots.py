"""The files that a game reads and writes, wherever they are kept."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from cosmos.core.unicode import as_text, clean_lines


class Slot(StrEnum):
    AUTO = "0"
    FIRST = "1"
    SECOND = "2"
    THIRD = "3"
    BACKUP = "backup"
    NAMED = "named"  # the file of --load or `doctrine`, which is only read


NUMBERED_SLOTS = (Slot.AUTO, Slot.FIRST, Slot.SECOND, Slot.THIRD)
SLOTS = (*NUMBERED_SLOTS, Slot.BACKUP)


class ReadResult(StrEnum):
    OK = "ok"
    MISSING = "missing"
    UNREADABLE = "unreadable"
    TOO_LARGE = "too_large"


class Reading(NamedTuple):
    result: ReadResult
    content: bytes = b""

    @property
    def ok(self) -> bool:
        return self.result is ReadResult.OK


class Storage(Protocol):
    def read_slot(self, slot: Slot, path: str | None = None) -> Reading:
        """The path is that of the named file, if it is not the one of --load."""

    def write_slot(self, slot: Slot, content: bytes) -> bool:
        """Replace the slot as a whole, or leave it as it was and return False."""


def back_up_autosave(storage: Storage) -> bool:
    """Return whether the autosave may now be overwritten."""
    autosave = storage.read_slot(Slot.AUTO)
    if autosave.ok:
        return storage.write_slot(Slot.BACKUP, autosave.content)
    return autosave.result is ReadResult.MISSING


def peek_summary(content: bytes) -> str | None:
    """The summary line's value, even if the rest of the save is broken."""
    for line in clean_lines(content):
        if line.startswith(b"summary=") and (text := as_text(line)):
            return text.removeprefix("summary=")
    return None
