"""Reads data/rules.toml, checks it and resolves its names to indexes."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Cell = int | str | list[int]

STAR_NAME_COUNT = 199  # a prime, so that every stride visits every name
NEWS_ARGUMENTS = 5
STAR_NAME_WIDTH = 8  # what fits in a cell of the map


class DataError(Exception):
    """A mistake in data/, in words for the person who edited it."""


@dataclass(frozen=True)
class Table:
    """Rows with the same fields. A plain enum is a table whose only field is `id`."""

    name: str
    rows: list[dict[str, Cell]]

    @property
    def ids(self) -> list[str]:
        return [str(row["id"]) for row in self.rows]

    @property
    def fields(self) -> dict[str, Cell]:
        """Each field but `id`, with a sample value that shows its type."""
        return {name: value for name, value in self.rows[0].items() if name != "id"}


@dataclass(frozen=True)
class Rules:
    star_names: list[str]
    constants: dict[str, int]
    lists: dict[str, list[int]]
    tables: dict[str, Table]


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise DataError(f"{path.name}: {error}") from error


def index_of(ids: dict[str, list[str]], table: str, name: str) -> int:
    if name not in ids[table]:
        raise DataError(f'rules.toml: there is no {table} "{name}"')
    return ids[table].index(name)


def parse_roll(notation: object) -> list[int]:
    """2d4+1 becomes [2, 4, 1]. Single digits keep a battle's products within 32 bits."""
    match = re.fullmatch(r"([1-3])d([1-9])(?:\+([0-9]))?", str(notation))
    if match is None:
        raise DataError(f'rules.toml: "{notation}" is not a roll from 1d1 to 3d9+9')
    return [int(part or 0) for part in match.groups()]


def resolve(ids: dict[str, list[str]], field: str, value: Any) -> Cell:
    """`requires` becomes a bit mask, and any other reference an index (-1 for none)."""
    if field == "id":
        return str(value)
    if field == "requires":
        return sum(1 << index_of(ids, "tech", name) for name in value)
    if field == "arguments":
        padded = value + ["none"] * (NEWS_ARGUMENTS - len(value))
        return [index_of(ids, "argument", name) for name in padded]
    if field == "foils":
        return index_of(ids, "tactic", value)
    if field == "roll":
        return parse_roll(value)
    if field == "needs":
        return index_of(ids, "tech", value) if value else -1
    if field in ids and isinstance(value, str):
        return index_of(ids, field, value)
    check_numbers(field, value)
    return list(value) if isinstance(value, list) else int(value)


def check_numbers(name: str, value: object) -> None:
    numbers = value if isinstance(value, list) else [value]
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise DataError(f'rules.toml: "{name}" takes whole numbers from 0, not {value!r}')


def check_shape(table: Table) -> None:
    def shape(row: dict[str, Cell]) -> list[tuple[str, int]]:
        return [(name, len(cell) if isinstance(cell, list) else -1) for name, cell in row.items()]

    for row in table.rows:
        if shape(row) != shape(table.rows[0]):
            raise DataError(f'rules.toml: {table.name} "{row["id"]}" differs from the first row')
        if table.ids.count(str(row["id"])) > 1:
            raise DataError(f'rules.toml: {table.name} "{row["id"]}" appears twice')


def check_star_names(names: list[str]) -> None:
    if len(set(names)) != STAR_NAME_COUNT or len(names) != STAR_NAME_COUNT:
        raise DataError(f"rules.toml: star_names needs {STAR_NAME_COUNT} different names")
    for name in names:
        if len(name) > STAR_NAME_WIDTH or not name.isascii():
            raise DataError(f'rules.toml: "{name}" is not at most {STAR_NAME_WIDTH} ASCII letters')


def load_rules(data: Path) -> Rules:
    source = read_toml(data / "rules.toml")
    rows = {name: [{"id": id_} for id_ in ids] for name, ids in source["enums"].items()}
    rows |= source["tables"]
    ids = {name: [row["id"] for row in table] for name, table in rows.items()}
    tables = {
        name: Table(name, [{key: resolve(ids, key, row[key]) for key in row} for row in table])
        for name, table in rows.items()
    }
    for table in tables.values():
        check_shape(table)
    for name, value in (source["constants"] | source["lists"]).items():
        check_numbers(name, value)
    star_names = source["star_names"].split()
    check_star_names(star_names)
    return Rules(star_names, source["constants"], source["lists"], tables)
