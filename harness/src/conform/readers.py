"""Reading the cases of a file through the suite's own function, which yields dictionaries."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from conform.allowances import rule_from
from conform.drafts import Draft, encode
from conform.errors import ConformError
from conform.glue import describe_error, load_function
from conform.suite import Suite
from conform.table import Table


def read_with_function(suite: Suite, reader: str, path: Path) -> list[Draft]:
    """A case with no `name` is named by its `line`, else by its number if it is not alone."""
    function = load_function(suite.root, reader)
    try:
        records = list(function(path))
    except Exception as error:  # noqa: BLE001
        raise ConformError(f"{path}: {reader}: {describe_error(error, suite.root)}") from None
    drafts = []
    for number, record in enumerate(records, 1):
        where = f"{path}: case {number} from {reader}"
        if not isinstance(record, Mapping):
            raise ConformError(f"{where} must be a dictionary, not {type(record).__name__}")
        row = Table({key: value for key, value in record.items() if value is not None}, where)
        drafts.append(_draft(row, str(record.get("line") or (number if records[1:] else ""))))
        if unknown := {*drafts[-1].rules[0].ports} - {*suite.ports} if drafts[-1].rules else ():
            raise row.error(f"there is no row [ports.{min(unknown)}]")
    return _told_apart(drafts)


def _told_apart(drafts: list[Draft]) -> list[Draft]:
    """A project's own runner seldom needs the names in one file to differ."""
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[draft.name] += 1
        if seen[draft.name] > 1:
            draft.name += f"-{seen[draft.name]}"
    return drafts


def _draft(row: Table, default_name: str) -> Draft:
    given = row.table("given")
    for name in map(PurePosixPath, given.values):
        if name.is_absolute() or ".." in name.parts:
            raise row.error(f"the given file {name} would lie outside the run's folder")
    texts = {key: _bytes(row, key) for key in ("stdin", "stdout", "stderr")}
    status = row.text_or_number("status")
    draft = Draft(
        name=row.text_or_number("name") or default_name,
        description=row.text("description", ""),
        line=int(row.number("line", 1)),
        commands=list(row.one_or_more("command")),
        arguments=row.texts("arguments"),
        env=row.variables("env"),
        stdin=texts.pop("stdin"),
        given={name: _bytes(given, name) or b"" for name in given.values},
        stated={part: text for part, text in texts.items() if text is not None},
    )
    if status:
        draft.stated["status"] = status.encode()
    rule = rule_from(row)
    draft.rules += [rule] if rule.has_effect else []
    return draft


def _bytes(row: Table, key: str) -> bytes | None:
    value: Any = row.anything(key)
    if value is not None and not isinstance(value, str | bytes):
        raise row.error(f"`{key}` must be a string or bytes")
    return None if value is None else encode(value)
