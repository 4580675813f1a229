"""The game's ids, commands and options, as data/ gives them."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from conform_cosmos import INSTALLED_SUITE

_CHECKOUT = Path(__file__).parents[3]
DATA = (INSTALLED_SUITE if INSTALLED_SUITE.is_dir() else _CHECKOUT) / "data"


@dataclass(frozen=True)
class Option:
    """`takes` is `nothing`, `number`, `choice`, `path` or `files`."""

    name: str
    takes: str
    lowest: int = 0
    highest: int = 0
    choices: tuple[str, ...] = ()
    is_mode: bool = False
    is_recorded: bool = False
    needs: str = ""


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / name).read_text(encoding="utf-8"))


def rows(table: str) -> list[dict[str, Any]]:
    """The rows of one of the rule tables."""
    found: list[dict[str, Any]] = _read("rules.toml")["tables"][table]
    return found


def ids(name: str) -> tuple[str, ...]:
    """The ids of a table or an enumeration, in order."""
    enums = _read("rules.toml")["enums"]
    return tuple(enums[name] if name in enums else (row["id"] for row in rows(name)))


def all_ids() -> list[tuple[str, ...]]:
    """The ids of each table and enumeration."""
    rules = _read("rules.toml")
    return [ids(name) for name in (*rules["tables"], *rules["enums"])]


def constant(name: str) -> int:
    """One of the rules' numbers."""
    return int(_read("rules.toml")["constants"][name])


def commands() -> tuple[str, ...]:
    """The words for the player's commands in the first edition."""
    return tuple(word for row in _read("commands.toml")["command"] for word in row.get("words", ()))


def _changes(edition: int) -> list[dict[str, Any]]:
    """The files of differences that lead to an edition, the oldest first."""
    if edition == 1:
        return []
    own = _read(f"editions/{edition}.toml")
    return [*_changes(own["base"]), own]


def newest_command_words() -> dict[str, list[str]]:
    """The words of each command of the newest edition, by the command's id."""
    words = {row["id"]: row.get("words", []) for row in _read("commands.toml")["command"]}
    for changes in _changes(max(map(int, _choices("edition")))):
        for command, row in changes.get("tables", {}).get("command", {}).items():
            words[command] = row.get("words", words[command])
    return {command: own for command, own in words.items() if own}


def title(language: str, table: str, row_id: str) -> str:
    """What the screens call a row of a table."""
    return str(_read(f"messages/{language}.toml")[table][row_id])


@cache
def options() -> dict[str, Option]:
    """The program's options, by their names without the leading dashes."""
    return {option.name: option for option in map(_option, _read("options.toml")["option"])}


def _option(row: dict[str, Any]) -> Option:
    limits = _read("rules.toml")["limits"]
    lowest, highest = (limits.get(bound, bound) for bound in (row.get("min", 0), row.get("max", 0)))
    return Option(
        name=row["id"].replace("_", "-"),
        takes=row.get("takes", "nothing"),
        lowest=lowest,
        highest=highest,
        choices=_choices(row.get("choices", [])),
        is_mode=row.get("mode", False),
        is_recorded=row.get("recorded", False),
        needs=row.get("needs", "").replace("_", "-"),
    )


def _choices(named: str | list[str]) -> tuple[str, ...]:
    if named == "language":
        others = sorted(path.stem for path in (DATA / "messages").glob("*.toml"))
        return tuple(dict.fromkeys(["en", *others]))
    if named == "edition":
        return tuple(sorted({"1", *(path.stem for path in (DATA / "editions").glob("*.toml"))}))
    return ids(named) if isinstance(named, str) else tuple(named)
