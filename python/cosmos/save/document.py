"""A save as keys and values, before any of them means anything."""

from codecs import BOM_UTF8
from collections.abc import Sequence
from typing import Self

from cosmos.core.checksum import checksum
from cosmos.core.unicode import as_text, fold_line_ends, looks_like_utf16
from cosmos.core.words import parse_number
from cosmos.save.writer import HEADER, NOTHING, VERSION


class SaveError(Exception):
    """Why a save is refused: the name of a message in the section `fault`, and its values."""

    def __init__(self, fault: str, *values: object) -> None:
        super().__init__(fault, *values)
        self.fault = fault
        self.values = values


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

    def take_flag(self) -> bool:
        return self.take_number(0, 1) == 1

    def take_name(self, names: Sequence[str]) -> int:
        name = self._take_part()
        self.require(name in names)
        return names.index(name)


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


def normalise_save(content: bytes) -> list[bytes]:
    """The lines, with what editors and other systems do to a file undone."""
    folded = fold_line_ends(content.removeprefix(BOM_UTF8))
    lines = [line.rstrip(b" \t") for line in folded.split(b"\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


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


def _check_version(document: Document) -> None:
    version = document.take_entry("version")
    if version != VERSION:
        raise SaveError("version", version)


def _check_checksum(document: Document, lines: list[bytes]) -> None:
    if not lines[-1].startswith(b"checksum="):
        raise SaveError("missing", "checksum")
    stored = document.take_entry("checksum")
    computed = checksum(b"\n".join([*lines[:-1], b""]).decode())
    if stored != str(computed):
        raise SaveError("checksum", stored, computed)


def open_document(content: bytes) -> Document:
    if looks_like_utf16(content):
        raise SaveError("utf16")
    lines = normalise_save(content)
    if lines[:1] != [HEADER.encode()]:
        raise SaveError("header")
    entries = _cut_entries(lines)
    _refuse_repeated_keys(entries)
    document = Document(dict(entries[1:]))
    _check_version(document)
    _check_checksum(document, lines)
    document.take_entry("summary")
    return document
