"""Which exercises a learner has solved. Each is an empty file, so two checks at once lose none."""

import os
from pathlib import Path


def _mark(name: str, port: str) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state"
    return Path(state, "epic-cosmos/solved", port, name)


def is_solved(name: str, port: str) -> bool:
    return os.path.exists(_mark(name, port))


def mark_solved(name: str, port: str) -> None:
    mark = _mark(name, port)
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.touch()
