"""One edition's rules: checked against the schema, with every name resolved to an index."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.generate.schema import Cell, Field, Ids, Schema, load_schema
from tools.generate.source import DataError, blaming, check_known, read_toml

__all__ = ["DataError", "Rules", "Table", "build_rules", "load_rules", "read_toml"]

Source = dict[str, Any]  # rules.toml as it is written, with the commands among its tables


@dataclass(frozen=True)
class Table:
    """Rows with the same fields. A plain enum is a table whose only field is `id`."""

    name: str
    rows: list[dict[str, Any]]
    types: dict[str, Field]  # of each field but `id`
    fixed: bool  # the same in every edition, as an enum is

    @property
    def ids(self) -> list[str]:
        return [row["id"] for row in self.rows]

    @property
    def fields(self) -> dict[str, Cell]:
        """Each field but `id`, with the first row's value."""
        return {name: self.rows[0][name] for name in self.types}

    @property
    def plural(self) -> str:
        return re.sub("y$", "ie", self.name) + "s"

    def column(self, field: str) -> list[Any]:
        return [row[field] for row in self.rows]


@dataclass(frozen=True)
class Rules:
    number: int  # of the edition
    star_names: list[str]
    limits: dict[str, int]
    settings: dict[str, bool]
    constants: dict[str, int]
    lists: dict[str, list[int]]
    list_types: dict[str, Field]
    tables: dict[str, Table]


def read_first_edition(data: Path) -> Source:
    source = read_toml(data / "rules.toml")
    source["tables"] |= read_toml(data / "commands.toml")
    return source


def _list_ids(source: Source) -> Ids:
    ids: Ids = source["enums"] | {
        name: [row.get("id", "") for row in rows] for name, rows in source["tables"].items()
    }
    for name, members in ids.items():
        for member in members:
            if not re.fullmatch("[a-z][a-z0-9_]*", str(member)):
                raise DataError(f'{name} "{member}" needs an id of small letters, digits and _')
            if members.count(member) > 1:
                raise DataError(f'{name} "{member}" appears twice')
    # These index lists of numbers, but are not tables themselves.
    return ids | {
        "ship": [unit for unit in ids["unit"] if unit != "fort"],
        "want": [*ids["building"], "ships", "colony"],
        "stance": ["peaceful", "threatening"],
        "orbit": [f"{count + 1} planets" for count in range(source["limits"]["max_orbits"])],
    }


def _build_row(table: str, row: Source, types: dict[str, Field], ids: Ids) -> dict[str, Any]:
    built = {"id": row["id"]}
    with blaming(f'{table} "{row["id"]}"'):
        for name in row:
            check_known("field", name, ["id", *types])
        for name, field in types.items():
            if name not in row and field.default is None:
                raise DataError(f'"{name}" is missing')
            built[name] = field.resolve(name, row.get(name, field.default), ids)
    return built


def _resolve_all(values: Source, types: dict[str, Field], usual: Field, ids: Ids) -> Source:
    return {name: types.get(name, usual).resolve(name, values[name], ids) for name in values}


def build_rules(number: int, source: Source, schema: Schema) -> Rules:
    ids = _list_ids(source)
    tables = {
        name: Table(name, [{"id": member} for member in members], {}, fixed=True)
        for name, members in source["enums"].items()
    }
    for name, rows in source["tables"].items():
        check_known("table in schema.toml named", name, schema.tables)
        built = [_build_row(name, row, schema.tables[name], ids) for row in rows]
        tables[name] = Table(name, built, schema.tables[name], name in schema.fixed_tables)
    for command in tables["command"].rows:
        command["topic"] = command["topic"] or command["id"]
    for name in source["lists"]:
        check_known("list in schema.toml named", name, schema.lists)
    return Rules(
        number,
        source["star_names"].split(),
        _resolve_all(source["limits"], {}, Field(max=2**31 - 1), ids),
        _resolve_all(source["settings"], {}, Field("flag"), ids),
        _resolve_all(source["constants"], schema.constants, Field(), ids),
        _resolve_all(source["lists"], schema.lists, Field(), ids),
        schema.lists,
        tables,
    )


def load_rules(data: Path) -> Rules:
    """Edition 1."""
    return build_rules(1, read_first_edition(data), load_schema(data))
