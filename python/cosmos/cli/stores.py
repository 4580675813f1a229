"""Two places to keep the slots: a directory, and memory."""

from cosmos.cli.files import read_file, replace_file
from cosmos.cli.paths import slot_path
from cosmos.save.slots import Reading, ReadResult, Slot, Storage


class DiskStorage:
    def __init__(self, directory: str, named_file: str | None) -> None:
        self._directory = directory
        self._named_file = named_file

    def _slot_path(self, slot: Slot) -> str:
        if slot is Slot.NAMED:
            return self._named_file or ""
        return slot_path(self._directory, slot)

    def read_slot(self, slot: Slot, path: str | None = None) -> Reading:
        return read_file(path or self._slot_path(slot))

    def write_slot(self, slot: Slot, content: bytes) -> bool:
        return replace_file(self._slot_path(slot), content)


class MemoryStorage:
    def __init__(self, outside: Storage | None = None) -> None:
        self._outside = outside  # where the named file is, if it is not in memory
        self.files = dict.fromkeys(Slot, Reading(ReadResult.MISSING))
        self.unwritable: set[Slot] = set()  # how a replay repeats a failed write

    def read_slot(self, slot: Slot, path: str | None = None) -> Reading:
        if slot is Slot.NAMED and self._outside:
            return self._outside.read_slot(slot, path)
        return self.files[slot]

    def write_slot(self, slot: Slot, content: bytes) -> bool:
        if slot in self.unwritable:
            return False
        self.files[slot] = Reading(ReadResult.OK, content)
        return True
