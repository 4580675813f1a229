"""The two lists that explain survivors: the equivalent, and those that no golden case can reach."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from pathlib import Path

import tomlkit

from conform.errors import ConformError
from tools.mutants.sample import Mutant

FOLDER = Path(__file__).parent


class Excuse(StrEnum):
    EQUIVALENT = "equivalent"
    OUT_OF_REACH = "out of reach"

    @property
    def file(self) -> str:
        return f"{self.name.lower()}.toml"


class Reasons:
    """An entry's key is a mutant's id. Code out of reach may also be named by file or function."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = folder
        self._lists = {
            excuse: tomlkit.parse((folder / excuse.file).read_text(encoding="utf-8"))
            for excuse in Excuse
        }
        for excuse, entries in self._lists.items():
            if bare := [key for key, entry in entries.items() if not entry.get("reason")]:
                raise ConformError(f"{excuse.file} gives no reason for {', '.join(bare)}")

    def of(self, mutant: Mutant) -> tuple[Excuse, str] | None:
        for excuse, entries in self._lists.items():
            for key in _keys(excuse, mutant):
                if key in entries:
                    return excuse, entries.unwrap()[key]["reason"]
        return None

    def names(self, mutant: Mutant) -> bool:
        """Whether an entry is about this very mutant, and not only about the code around it."""
        return any(mutant.id in entries for entries in self._lists.values())

    def stale(self, mutants: Sequence[Mutant]) -> list[tuple[Excuse, str]]:
        """The entries that explain none of `mutants`."""
        live = {e: {key for mutant in mutants for key in _keys(e, mutant)} for e in Excuse}
        return [(e, key) for e in Excuse for key in self._lists[e] if key not in live[e]]

    def drop(self, entries: Collection[tuple[Excuse, str]]) -> None:
        for excuse, key in entries:
            del self._lists[excuse][key]
        for excuse, kept in self._lists.items():
            text = tomlkit.dumps(kept).rstrip("\n") + "\n"
            (self._folder / excuse.file).write_text(text, encoding="utf-8")

    def describe(self, excuse: Excuse, key: str) -> str:
        entry = self._lists[excuse].unwrap()[key]
        return f"{excuse.file} [{key}] {entry.get('change', '')}".strip()


def _keys(excuse: Excuse, mutant: Mutant) -> tuple[str, ...]:
    return (mutant.id,) if excuse is Excuse.EQUIVALENT else (mutant.id, mutant.place, mutant.file)
