"""Looking functions up by name across the ports of a suite."""

import difflib
from collections.abc import Mapping, Sequence
from pathlib import Path

from conform.sources.functions import Function, fold, read_functions
from conform.sources.grammars import grammar_for

_SUGGESTIONS = 6


class Catalogue:
    """The functions in each port's `files`, which lie under `root`. Each is read once."""

    def __init__(self, root: Path, files: Mapping[str, Sequence[Path]]) -> None:
        self.root = root
        self.ports = tuple(files)
        self._files = files
        self._read: dict[str, list[Function]] = {}

    def functions(self, port: str) -> list[Function]:
        """In the order of the files, and then in each file's."""
        if port not in self._read:
            self._read[port] = [
                function
                for path in self._files[port]
                if (grammar := grammar_for(path.suffix))
                for function in read_functions(port, grammar, self.root, path)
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
