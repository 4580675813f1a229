"""Looking functions up by name across the ports of a checkout."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from conform.errors import ConformError
from conform_cosmos.sources.functions import Function, fold, read_functions
from conform_cosmos.sources.languages import LANGUAGES, ROOMS, Language

_SUGGESTIONS = 6


class Sources:
    """The sources of `ports` (by default all five) under `root`, each read once."""

    def __init__(self, root: Path, ports: Iterable[str] = LANGUAGES) -> None:
        self.root = root
        self.ports = tuple(dict.fromkeys(ports))
        self._read: dict[str, list[Function]] = {}
        for port in self.ports:
            if port not in LANGUAGES:
                known = ", ".join(LANGUAGES)
                raise ConformError(f"cannot read the sources of {port!r}, only of: {known}")

    def functions(self, port: str) -> list[Function]:
        """By room, then by file, then in the file's order."""
        if port not in self._read:
            language = LANGUAGES[port]
            self._read[port] = [
                function
                for path in self._files(language)
                for function in read_functions(language, self.root, path)
            ]
        return self._read[port]

    def find(self, name: str) -> list[Function]:
        """Every function so named, by port. `battle.muster` or `rules/battle.muster` narrows it."""
        file, _, bare = name.rpartition(".")
        ending = "/" + "/".join(map(fold, file.split("/")))
        return [
            function
            for function in self._all()
            if function.key == fold(bare) and (not file or f"/{function.unit}".endswith(ending))
        ]

    def nearest(self, name: str) -> list[str]:
        """Names that `name` may be a slip for, or a part of, as the first port spells them."""
        spellings = {function.key: function.name for function in reversed(self._all())}
        key = fold(name.rpartition(".")[2])
        close = difflib.get_close_matches(key, spellings, _SUGGESTIONS, cutoff=0.7)
        longer = sorted(other for other in spellings if key and key in other)
        return [spellings[each] for each in dict.fromkeys(close + longer)][:_SUGGESTIONS]

    def _all(self) -> list[Function]:
        return [function for port in self.ports for function in self.functions(port)]

    def _files(self, language: Language) -> list[Path]:
        paths = sorted((self.root / language.folder).glob("*/*"))
        return [
            path
            for room in ROOMS
            for path in paths
            if path.parent.name.lower() == room
            and path.suffix in language.suffixes
            and "generated" not in path.name.lower()
        ]
