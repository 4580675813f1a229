"""Keeps what a write to the autosave or the backup would destroy.

It works beneath the recorder, to which its changes look like another program's, so a replay needs
none of this.
"""

from collections.abc import Callable
from itertools import count

from cosmos.cli.files import read_file, replace_file
from cosmos.save.lineage import continues, is_same_galaxy, is_same_game, peek_seed
from cosmos.save.slots import Reading, ReadResult, Slot, Storage


class Keeper:
    def __init__(
        self, storage: Storage, directory: str | None, origin: Callable[[], bytes]
    ) -> None:
        self._storage = storage
        self._directory = directory  # for games that are set aside; None if slots are in memory
        self._origin = origin  # gives the save that the running game was loaded from
        self._autosaved = b""

    def _set_aside(self, save: bytes) -> bool:
        seed = peek_seed(save)
        if self._directory is None or seed is None:
            return True
        paths = (f"{self._directory}/game-{seed}-{number}.sav" for number in count(1))
        return replace_file(next(path for path in paths if _is_free_for(save, path)), save)

    def _keep_save(self, save: bytes, running: bytes) -> bool:
        backup = self._storage.read_slot(Slot.BACKUP)
        if not backup.ok and backup.result is not ReadResult.MISSING:
            return False
        if backup.ok and backup.content == save:
            return True
        is_taken = peek_seed(backup.content) is not None and backup.content != self._origin()
        if is_taken and is_same_galaxy(save, running):
            return self._set_aside(save)
        is_free = continues(running, backup.content) or self._set_aside(backup.content)
        return is_free and self._storage.write_slot(Slot.BACKUP, save)

    def _is_full(self) -> bool:
        """In memory nothing can be set aside, so keeping one game would only cost another."""
        return (
            self._directory is None
            and self._storage.read_slot(Slot.BACKUP).result is not ReadResult.MISSING
        )

    def _make_room(self, running: bytes) -> bool:
        result, held = self._storage.read_slot(Slot.AUTO)
        if result is not ReadResult.OK:
            return result is ReadResult.MISSING
        # The running game may replace a later turn of its own, or the same turn with fewer orders.
        origin = self._origin()
        is_own = held == origin or (
            held == self._autosaved and (is_same_game(held, origin) or is_same_game(held, running))
        )
        return (
            is_own or continues(running, held) or self._is_full() or self._keep_save(held, running)
        )

    def _write_autosave(self, content: bytes) -> bool:
        if not self._make_room(content) or not self._storage.write_slot(Slot.AUTO, content):
            return False
        self._autosaved = content
        return True

    def read_slot(self, slot: Slot, path: str | None = None) -> Reading:
        return self._storage.read_slot(slot, path)

    def write_slot(self, slot: Slot, content: bytes) -> bool:
        if slot is Slot.AUTO:
            return self._write_autosave(content)
        if slot is Slot.BACKUP:
            return self._keep_save(content, self._origin())
        return self._storage.write_slot(slot, content)


def _is_free_for(save: bytes, path: str) -> bool:
    held = read_file(path)
    return held.result is ReadResult.MISSING or continues(save, held.content)
