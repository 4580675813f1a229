"""Writes a game's options, its commands, and what a replay could not know of its files."""

from cosmos.cli.files import Log
from cosmos.cli.lines import Skip
from cosmos.cli.options import Options
from cosmos.cli.stores import MemoryStorage
from cosmos.save.slots import Reading, Slot, Storage

HEADER = "cosmos replay 1"
RECORDED_OPTIONS = ("seed", "systems", "empires", "fog", "lang", "color")
DATA_LINE_BYTES = 36


class Recorder:
    """It stands between the game and its storage."""

    def __init__(self, log: Log, storage: Storage) -> None:
        self.log = log
        self._storage = storage
        self._known = MemoryStorage()  # what a replay would hold by now

    def _record_line(self, *words: object) -> None:
        self.log.write(" ".join(map(str, words)) + "\n")

    def _record_content(self, content: bytes) -> None:
        for start in range(0, len(content), DATA_LINE_BYTES):
            self._record_line("data", content[start : start + DATA_LINE_BYTES].hex())

    def read_slot(self, slot: Slot, path: str | None = None) -> Reading:
        reading = self._storage.read_slot(slot, path)
        if reading != self._known.files[slot]:
            self._known.files[slot] = reading
            self._record_line("file", slot, reading.result)
            self._record_content(reading.content)
        return reading

    def write_slot(self, slot: Slot, content: bytes) -> bool:
        if self._storage.write_slot(slot, content):
            return self._known.write_slot(slot, content)
        self._record_line("unwritable", slot)
        return False

    def start_recording(self, options: Options) -> None:
        self._record_line(HEADER)
        for name in RECORDED_OPTIONS:
            if f"--{name}" in options:
                self._record_line(name, options[f"--{name}"])

    def record_command(self, words: list[str]) -> None:
        """Flushed at once, so that a recording holds even the command that a game dies in."""
        self._record_line(">", *words)
        self.log.flush_log()

    def record_skip(self, skip: Skip) -> None:
        self._record_line("skipped", skip)
