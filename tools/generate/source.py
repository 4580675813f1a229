"""Reading a file of data/, and the error that reports a mistake in one."""

import difflib
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


class DataError(Exception):
    """A mistake in data/, in words for the person who edited it."""


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise DataError(f"{path.name}: {error}") from error


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts a file or a row in front of any mistake that is found inside."""
    try:
        yield
    except DataError as error:
        raise DataError(f"{place}: {error}") from None


def check_known(what: str, name: object, known: Collection[str]) -> None:
    if not isinstance(name, str) or name not in known:
        nearest = difflib.get_close_matches(str(name), known, 1)
        hint = f'; did you mean "{nearest[0]}"?' if nearest else ""
        raise DataError(f'there is no {what} "{name}"{hint}')


def as_table(name: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise DataError(f'"{name}" takes keys and values, not {value!r}')
    return value
