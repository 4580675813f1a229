"""Results kept between runs, each under a digest of everything that it depends on."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


class Memory:
    """Values are stored as JSON, so a tuple comes back as a list."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._database = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS results (key PRIMARY KEY, value) WITHOUT ROWID"
        )

    def recall(self, key: tuple[object, ...]) -> Any:
        """None if nothing is kept under `key`."""
        with self._lock:
            query = "SELECT value FROM results WHERE key = ?"
            row = self._database.execute(query, [digest(*key)]).fetchone()
        return row and json.loads(row[0])

    def keep(self, key: tuple[object, ...], value: object) -> None:
        with self._lock:
            query = "REPLACE INTO results VALUES (?, ?)"
            self._database.execute(query, [digest(*key), json.dumps(value)])

    def once(self, key: tuple[object, ...], compute: Callable[[], T]) -> T:
        value: T | None = self.recall(key)
        if value is None:
            value = compute()
            self.keep(key, value)
        return value
