"""A save as keys and values, before any of them means anything."""

from collections.abc import Mapping, Sequence
from typing import Self, TypeVar

from cosmos.core.checksum import checksum
from cosmos.core.ids import by_id
from cosmos.core.unicode import as_text, clean_lines, looks_like_utf16
from cosmos.core.words import parse_number
from cosmos.rules.edition import Edition, find_edition, first_edition, format_version
from cosmos.rules.limits import SHIP_KINDS, Project
from cosmos.rules.tables_generated import Building

HEADER = "format=COSMOS"
NOTHING = "-"
NOBODY = -1
PROJECTS: Mapping[str, Project] = {**by_id(Building), **by_id(SHIP_KINDS)}

_Choice = TypeVar("_Choice")


class SaveError(Exception):
    """Why a save is refused: the name of a message in the section `fault`, and its values."""

    def __init__(self, fault: str, *values: object) -> None:
        super().__init__(fault, *values)
        self.fault = fault
        self.values = values

    @property
    def is_too_new(self) -> bool:
        """Whether a later release may be able to load it."""
        return self.fault in ("later_version", "edition")


class Value:
    """The parts of one value, taken from the left. Any mistake is blamed on its key.

    A `with` block around the taking makes sure that no part is left over.
    """

    def __init__(self, key: str, parts: list[str]) -> None:
        self._key = key
        self._parts = parts[::-1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            self.require(not self.has_more())

    def refusal(self) -> SaveError:
        return SaveError("value", self._key)

    def require(self, condition: bool) -> None:
        if not condition:
            raise self.refusal()

    def has_more(self) -> bool:
        return bool(self._parts)

    def _take_part(self) -> str:
        self.require(self.has_more())
        return self._parts.pop()

    def take_item(self) -> "Value":
        """A part that has parts of its own."""
        return Value(self._key, self._take_part().split(":"))

    def take_number(self, lowest: int, highest: int) -> int:
        number = parse_number(self._take_part(), lowest, highest)
        if number is None:
            raise self.refusal()
        return number

    def take_numbers(self, count: int, highest: int) -> tuple[int, ...]:
        return tuple(self.take_number(0, highest) for _ in range(count))

    def take_index(self, choices: Sequence[object]) -> int:
        return self.take_number(0, len(choices) - 1)

    def take_one_of(self, choices: Sequence[_Choice]) -> _Choice:
        return choices[self.take_index(choices)]

    def take_flag(self) -> bool:
        return self.take_number(0, 1) == 1

    def take_name(self, choices: Mapping[str, _Choice]) -> _Choice:
        name = self._take_part()
        self.require(name in choices)
        return choices[name]


class Document:
    """Each key can be taken once, so those left at the end are the unknown ones."""

    def __init__(self, entries: dict[str, str]) -> None:
        self._entries = entries

    def has_key(self, key: str) -> bool:
        return key in self._entries

    def take_entry(self, key: str) -> str:
        if key not in self._entries:
            raise SaveError("missing", key)
        return self._entries.pop(key)

    def open_value(self, key: str) -> Value:
        return Value(key, self.take_entry(key).split(","))

    def open_list(self, key: str) -> Value:
        text = self.take_entry(key)
        return Value(key, [] if text == NOTHING else text.split(","))

    def read_number(self, key: str, lowest: int, highest: int) -> int:
        with self.open_value(key) as value:
            return value.take_number(lowest, highest)

    def refuse_unused_keys(self) -> None:
        if self._entries:
            raise SaveError("value", next(iter(self._entries)))


def _cut_entries(lines: list[bytes]) -> list[tuple[str, str]]:
    entries = []
    for number, line in enumerate(lines, start=1):
        text = as_text(line)
        if text is None:
            raise SaveError("encoding", number)
        key, equals, value = text.partition("=")
        if not key or not equals:
            raise SaveError("shape", number)
        entries.append((key, value))
    return entries


def _refuse_repeated_keys(entries: list[tuple[str, str]]) -> None:
    seen: set[str] = set()
    for key, _ in entries:
        if key in seen:
            raise SaveError("repeated", key)
        seen.add(key)


def _read_edition(document: Document) -> Edition:
    """Every version after the first names its edition, so a file without one must be version 1."""
    version = document.take_entry("version")
    if version == "1":
        return first_edition()
    if not document.has_key("edition"):
        raise SaveError("version", version)
    if version != "2":
        raise SaveError("later_version", version)
    number = document.take_entry("edition")
    edition = find_edition(number)
    if edition is None:
        raise SaveError("edition", number)
    if str(format_version(edition)) != version:
        raise SaveError("value", "edition")
    return edition


def _check_checksum(document: Document, lines: list[bytes]) -> None:
    if not lines[-1].startswith(b"checksum="):
        raise SaveError("missing", "checksum")
    stored = document.take_entry("checksum")
    computed = checksum(b"\n".join([*lines[:-1], b""]).decode())
    if stored != str(computed):
        raise SaveError("checksum", stored, computed)


def open_document(content: bytes) -> tuple[Document, Edition]:
    if looks_like_utf16(content):
        raise SaveError("utf16")
    lines = clean_lines(content)
    if lines[:1] != [HEADER.encode()]:
        raise SaveError("header")
    entries = _cut_entries(lines)
    _refuse_repeated_keys(entries)
    document = Document(dict(entries[1:]))
    edition = _read_edition(document)
    _check_checksum(document, lines)
    document.take_entry("summary")
    return document, edition
