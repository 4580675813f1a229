"""Typed access to one TOML table. A mistyped key must not switch a check off."""

from collections.abc import Mapping
from typing import Any, TypeVar

from conform.errors import ConformError

T = TypeVar("T")


class Table:
    """Remembers the keys that were read, so that `finish` can refuse the others."""

    def __init__(self, values: Mapping[str, Any], where: str) -> None:
        self.values = values
        self.where = where
        self._known: set[str] = set()

    def error(self, message: str) -> ConformError:
        return ConformError(f"{self.where}: {message}")

    def _get(self, key: str, kind: type[T], default: T | None, noun: str) -> T:
        self._known.add(key)
        value = self.values.get(key, default)
        if value is None:
            raise self.error(f"`{key}` is missing")
        if not isinstance(value, kind):
            raise self.error(f"`{key}` must be {noun}")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        return self._get(key, str, default, "a string")

    def flag(self, key: str, *, default: bool) -> bool:
        return self._get(key, bool, default, "true or false")

    def number(self, key: str, default: float) -> float:
        self._known.add(key)
        value = self.values.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < 1e12:
            raise self.error(f"`{key}` must be a positive number")
        return value

    def texts(self, key: str, *, required: bool = False) -> tuple[str, ...]:
        values: list[Any] = self._get(key, list, None if required else [], "a list of strings")
        if not all(isinstance(value, str) for value in values):
            raise self.error(f"`{key}` must be a list of strings")
        if required and not values:
            raise self.error(f"`{key}` must not be empty")
        return tuple(values)

    def one_or_more(self, key: str) -> tuple[str, ...]:
        """A list of strings, or one string that stands for such a list."""
        if isinstance(self.values.get(key), str):
            return (self.text(key),)
        return self.texts(key, required=key in self.values)

    def text_or_number(self, key: str) -> str:
        """A string, or a whole number as its digits; empty if absent."""
        value = self.anything(key)
        if not (value is None or isinstance(value, str) or type(value) is int):
            raise self.error(f"`{key}` must be a string or a whole number")
        return "" if value is None else str(value)

    def anything(self, key: str) -> Any:
        """The value as it is, or `None`."""
        self._known.add(key)
        return self.values.get(key)

    def tables(self, key: str) -> list["Table"]:
        """The tables written as `[[key]]`."""
        noun = f"a list of tables, as [[{key}]] makes"
        rows: list[Any] = self._get(key, list, [], noun)
        if not all(isinstance(row, dict) for row in rows):
            raise self.error(f"`{key}` must be {noun}")
        return [Table(row, f"{self.where}: {key} {number}") for number, row in enumerate(rows, 1)]

    def table(self, key: str) -> "Table":
        return Table(self._get(key, dict, {}, "a table"), f"{self.where}: {key}")

    def variables(self, key: str) -> dict[str, str]:
        table = self.table(key)
        return {name: table.text(name) for name in table.values}

    def finish(self) -> None:
        for key in self.values:
            if key not in self._known:
                raise self.error(f"unknown key `{key}`; known: {', '.join(sorted(self._known))}")
