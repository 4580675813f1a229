"""The game's ids, commands and options, as data/ gives them."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from conform_cosmos import INSTALLED_SUITE

_CHECKOUT = Path(__file__).parents[3]
DATA = (INSTALLED_SUITE if INSTALLED_SUITE.is_dir() else _CHECKOUT) / "data"
_OPTION = re.compile(r"^  --([a-z-]+)(?:=([A-Z]+)|( [A-Z][A-Z. ]*?))? +([a-z0-9].*)", re.MULTILINE)
# The usage text does not tell these.
_MODES = ("simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify-save")
_RECORDED = ("seed", "systems", "empires", "fog", "lang", "color")
_NEEDS = {"format": "simulate", "games": "arena", "trace-state": "trace"}
_MOST = 1_000_000_000


@dataclass(frozen=True)
class Option:
    """`takes` is `nothing`, `number`, `choice`, `path` or `files`."""

    name: str
    takes: str
    lowest: int = 1
    highest: int = _MOST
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
    """The names of the player's commands."""
    return tuple(_read("messages/en.toml")["help"])


@cache
def options() -> dict[str, Option]:
    """The program's options, by their names without dashes."""
    found = _OPTION.findall(_read("messages/en.toml")["usage"]["help"])
    plain = {name: Option(name, "nothing") for name in ("help", "version")}
    return plain | {
        name: replace(
            _option(name, *rest),
            is_mode=name in _MODES,
            is_recorded=name in _RECORDED,
            needs=_NEEDS.get(name, ""),
        )
        for name, *rest in found
    }


def _option(name: str, value: str, files: str, text: str) -> Option:
    if value == "N":
        span = re.search(r"(\d+) to (\d+)", text)
        lowest, highest = map(int, span.groups() if span else (name != "rng", _MOST))
        return Option(name, "number", lowest, highest)
    if value in ("FILE", "DIR"):
        return Option(name, "path")
    if value:
        return Option(name, "choice", choices=tuple(re.split(", | or ", text)))
    return Option(name, "files" if files else "nothing")
