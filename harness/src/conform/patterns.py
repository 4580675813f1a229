"""Finding the cases that ids, folders and globs name, without trying each on every case."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import translate
from pathlib import Path

from conform.cases import Case

_WILDCARD = re.compile(r"[*?\[]")


class CaseIndex:
    """A name that is a case's id or folder means just that; only other names are globs."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self._named: dict[str, list[str]] = defaultdict(list)
        self._cases = list(cases)
        for case in self._cases:
            name = case.id
            while name:
                self._named[name].append(case.id)
                name = name.rpartition("/")[0]
        self._ids = sorted(name for name, ids in self._named.items() if name in ids)
        self._reversed = sorted(name[::-1] for name in self._ids)

    def has(self, name: str) -> bool:
        """Whether `name` is a case's id."""
        return name in self._named.get(name, ())

    def id_at(self, path: Path) -> str | None:
        """The id of the first case in the file `path`."""
        return next((case.id for case in self._cases if case.path == path), None)

    def find(self, pattern: str) -> list[str]:
        """The ids of the cases that `pattern` names."""
        if literal := self._named.get(pattern.rstrip("/")):
            return literal
        if not _WILDCARD.search(pattern):
            return []
        head, tail = _WILDCARD.split(pattern)[0], re.split(r"[*?\]]", pattern)[-1]
        by_head, by_tail = _span(self._ids, head), _span(self._reversed, tail[::-1])
        if len(by_head) <= len(by_tail):
            candidates = [self._ids[at] for at in by_head]
        else:
            candidates = [self._reversed[at][::-1] for at in by_tail]
        return list(filter(re.compile(translate(pattern)).match, candidates))


def _span(names: list[str], start: str) -> range:
    """Where the sorted `names` that begin with `start` lie."""
    return range(bisect_left(names, start), bisect_left(names, start + "\U0010ffff"))
