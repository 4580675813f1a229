"""Writes a game's options, its commands, and what a replay could not know of its files."""

from cosmos.cli.files import Log
from cosmos.cli.lines import Skip
from cosmos.cli.options import Options
from cosmos.cli.stores import MemoryStorage
from cosmos.rules.edition import Edition, format_version
from cosmos.save.slots import Reading, Slot, Storage

RECORDING_HEADER = "cosmos replay"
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

    def record_options(self, options: Options) -> None:
        for option in options.given:
            if option.recorded:
                self._record_line(option.id, options[option])

    def record_header(self, edition: Edition) -> None:
        """It comes first in the file, but a loaded game's edition is known only after the load."""
        version = format_version(edition)
        named = f"edition {edition.number}\n" if version > 1 else ""
        self.log.write_first(f"{RECORDING_HEADER} {version}\n{named}")

    def record_command(self, words: list[str]) -> None:
        """Flushed at once, so that a recording holds even the command that a game dies in."""
        self._record_line(">", *words)
        self.log.flush_log()

    def record_skip(self, skip: Skip) -> None:
        self._record_line("skipped", skip)
