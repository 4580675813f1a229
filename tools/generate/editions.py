"""Lays each file of data/editions/ over the edition that it starts from."""

import copy
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.generate.schema import Schema
from tools.generate.soundness import check_soundness
from tools.generate.source import DataError, as_table, blaming, check_known, read_toml
from tools.generate.tables import Rules, Source, build_rules, read_first_edition

VALUE_SECTIONS = ("settings", "constants", "lists")


@dataclass(frozen=True)
class Edition:
    file: str
    rules: Rules
    base: int | None
    messages: dict[str, Any]  # those that its own file gives anew: section, name, language


def _find_files(data: Path) -> dict[int, Path]:
    files = {}
    for path in (data / "editions").glob("[!.]*.toml"):
        if not re.fullmatch("[1-9][0-9]{0,5}", path.stem) or path.stem == "1":
            raise DataError(f"editions/{path.name}: its name must be a number from 2 to 999999")
        files[int(path.stem)] = path
    return dict(sorted(files.items()))


def _change_rows(name: str, rows: list[Source], changes: Any) -> None:
    """The changes are rows as rules.toml writes them, or tables named by their ids."""
    if isinstance(changes, list):
        changes = {as_table(name, row).get("id"): row for row in changes}
    by_id = {row["id"]: row for row in rows}
    for row_id, fields in as_table(name, changes).items():
        check_known(name, row_id, by_id)
        by_id[row_id] |= as_table(row_id, fields) | {"id": row_id}


def _apply(base: Source, differences: Source, schema: Schema) -> Source:
    source = copy.deepcopy(base)
    for section in differences:
        check_known("section", section, ["base", *VALUE_SECTIONS, "tables", "messages"])
    for section in VALUE_SECTIONS:
        for name, value in as_table(section, differences.get(section, {})).items():
            check_known(f"key in [{section}] named", name, source[section])
            source[section][name] = value
    for name, changes in as_table("tables", differences.get("tables", {})).items():
        check_known("table", name, source["tables"])
        if name in schema.fixed_tables:
            raise DataError(f'the table "{name}" is the same in every edition')
        _change_rows(name, source["tables"][name], changes)
    return source


def _build(number: int, source: Source, schema: Schema) -> Rules:
    rules = build_rules(number, source, schema)
    check_soundness(rules)
    return rules


def load_editions(data: Path, schema: Schema) -> list[Edition]:
    """Every edition, the oldest first."""
    sources = {1: read_first_edition(data)}
    with blaming("rules.toml or commands.toml"):
        editions = [Edition("rules.toml", _build(1, sources[1], schema), None, {})]
        if turned_on := [name for name, on in editions[0].rules.settings.items() if on]:
            raise DataError(f'the setting "{turned_on[0]}" must be false in edition 1')
    for number, path in _find_files(data).items():
        differences, file = read_toml(path), f"editions/{path.name}"
        with blaming(file):
            base = differences.get("base")
            if type(base) is not int or base not in sources:
                earlier = ", ".join(map(str, sources))
                raise DataError(f'"base" must name an earlier edition, one of: {earlier}')
            sources[number] = _apply(sources[base], differences, schema)
            messages = as_table("messages", differences.get("messages", {}))
            editions.append(Edition(file, _build(number, sources[number], schema), base, messages))
    return editions
