"""The kinds of value in data/schema.toml, and how each is checked and turned into numbers."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from tools.generate.source import DataError, check_known, read_toml

Cell = int | str | list[int] | list[str]
Ids = dict[str, list[str]]  # of each table, by the table's name

MAX_REFS = 5  # a list of references is padded to this length with index 0
ABSENT = -1


@dataclass(frozen=True)
class Field:
    """The type of a constant, a list or a column; data/schema.toml explains its members."""

    kind: Literal["number", "numbers", "flag", "text", "texts", "roll", "ref", "refs", "set"] = (
        "number"
    )
    of: str = ""
    min: int = 0
    max: int = 9999
    default: Any = None

    @property
    def optional(self) -> bool:
        return self.kind == "ref" and self.default == ""

    def resolve(self, name: str, value: Any, ids: Ids) -> Cell:
        """A reference becomes an index, a set a bit mask, and a roll its three numbers."""
        match self.kind:
            case "number":
                return self._number(name, value)
            case "numbers":
                return self._numbers(name, value, ids[self.of])
            case "flag" | "text":
                plain: Cell = _typed(name, value, bool if self.kind == "flag" else str)
                return plain
            case "texts":
                return [_typed(name, item, str) for item in _typed(name, value, list)]
            case "roll":
                return _parse_roll(value)
            case "ref":
                return ABSENT if self.optional and value == "" else self._index(value, ids)
            case "refs":
                indexes = [self._index(item, ids) for item in _typed(name, value, list)]
                if len(indexes) > MAX_REFS:
                    raise DataError(f'"{name}" takes at most {MAX_REFS} names')
                return indexes + [0] * (MAX_REFS - len(indexes))
            case "set":
                return sum({1 << self._index(item, ids) for item in _typed(name, value, list)})

    def _number(self, name: str, value: object) -> int:
        if type(value) is not int or not self.min <= value <= self.max:
            raise DataError(
                f'"{name}" takes whole numbers from {self.min} to {self.max}, not {value!r}'
            )
        return value

    def _numbers(self, name: str, value: object, members: list[str]) -> list[int]:
        if not isinstance(value, list) or len(value) != len(members):
            raise DataError(f'"{name}" takes a number for each of {", ".join(members)}')
        return [self._number(name, item) for item in value]

    def _index(self, name: Any, ids: Ids) -> int:
        check_known(self.of, name, ids[self.of])
        return ids[self.of].index(name)


def _typed(name: str, value: Any, expected: type) -> Any:
    if not isinstance(value, expected):
        wanted = {bool: "true or false", str: "text in quotes", list: "a list"}[expected]
        raise DataError(f'"{name}" takes {wanted}, not {value!r}')
    return value


def _parse_roll(notation: object) -> list[int]:
    """2d4+1 becomes [2, 4, 1]. Single digits keep a battle's products within 32 bits."""
    match = re.fullmatch(r"([1-3])d([1-9])(?:\+([0-9]))?", str(notation))
    if match is None:
        raise DataError(f'"{notation}" is not a roll from 1d1 to 3d9+9')
    return [int(part or 0) for part in match.groups()]


@dataclass(frozen=True)
class Schema:
    fixed_tables: list[str]
    constants: dict[str, Field]
    lists: dict[str, Field]
    tables: dict[str, dict[str, Field]]
    states_in_digits: dict[str, list[str]]
    states_in_words: dict[str, list[str]]


def load_schema(data: Path) -> Schema:
    def fields(entries: dict[str, Any]) -> dict[str, Field]:
        return {name: Field(**entry) for name, entry in entries.items()}

    source = read_toml(data / "schema.toml")
    return Schema(
        source["fixed_tables"],
        fields(source["constants"]),
        fields(source["lists"]),
        {name: fields(entries) for name, entries in source["tables"].items()},
        source["states_in_digits"],
        source["states_in_words"],
    )
