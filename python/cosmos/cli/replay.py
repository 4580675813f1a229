"""Reads a recording. It looks one line ahead, since a step's directives follow the step."""

from collections.abc import Iterator
from contextlib import suppress
from io import FileIO

from cosmos.cli.console import Console
from cosmos.cli.files import FileError, open_file
from cosmos.cli.lines import LineReader, Skip
from cosmos.cli.options import Options, UsageError, option_value
from cosmos.cli.options_generated import OPTIONS, Option
from cosmos.cli.recording import RECORDING_HEADER
from cosmos.cli.stores import MemoryStorage
from cosmos.core.words import after_first_word, is_comment, split_words
from cosmos.rules.edition import Edition, find_edition, first_edition, format_version
from cosmos.rules.limits_generated import MAX_LINE_BYTES, MAX_SAVE_BYTES
from cosmos.save.slots import Reading, ReadResult, Slot
from cosmos.ui.screen import quoted

_HEX_DIGITS = frozenset("0123456789abcdef")


class Replay:
    def __init__(self, console: Console, path: str, file: FileIO) -> None:
        self.path = path
        self.storage = MemoryStorage()
        self._console = console
        self._file = file
        self._reader = LineReader(file.fileno(), MAX_LINE_BYTES + len("> "))
        self._ahead: list[str] | None = None  # no words for a refused line, and None at the end
        self._typed = ""  # the same line, in which a path keeps its case and spaces

    def _error(self, key: str, *values: object) -> FileError:
        return FileError(self.path, self._console.translate(key, *values))

    def _look_ahead(self) -> None:
        for line in self._reader:
            if isinstance(line, Skip):
                self._ahead = []
                return
            self._typed, self._ahead = line, split_words(line)
            if self._ahead and not is_comment(self._ahead):
                return
        self._ahead = None

    def _step_ahead(self) -> str | Skip | None:
        match self._ahead:
            case [">", *_]:
                return after_first_word(self._typed)
            case ["skipped", reason] if reason in list(Skip):
                return Skip(reason)
            case _:
                return None

    def _read_data(self) -> bytes:
        content = bytearray()
        while True:
            match self._ahead:
                case ["data", digits] if (
                    len(digits) % 2 == 0
                    and _HEX_DIGITS.issuperset(digits)
                    and len(content) + len(digits) // 2 <= MAX_SAVE_BYTES
                ):
                    content += bytes.fromhex(digits)
                    self._look_ahead()
                case _:
                    return bytes(content)

    def _read_directives(self) -> None:
        self.storage.unwritable.clear()
        while True:
            match self._ahead:
                case ["file", slot, result] if slot in list(Slot) and result in list(ReadResult):
                    self._look_ahead()
                    content = self._read_data() if result == ReadResult.OK else b""
                    self.storage.files[Slot(slot)] = Reading(ReadResult(result), content)
                case ["unwritable", slot] if slot in list(Slot):
                    self._look_ahead()
                    self.storage.unwritable.add(Slot(slot))
                case _:
                    break
        if self._ahead is not None and self._step_ahead() is None:
            raise self._error("usage.bad_replay", self._reader.number)

    def _read_option(self, edition: Edition, recorded: dict[Option, object]) -> bool:
        for option in OPTIONS.values():
            if option.id == "difficulty" and not edition.skilled_rivals:
                continue
            match self._ahead:
                case [option.id, text] if option.recorded and option not in recorded:
                    with suppress(UsageError):
                        recorded[option] = option_value(option, text)
                        return True
        return False

    def _read_edition(self) -> Edition:
        self._look_ahead()
        header = " ".join(self._ahead or ())
        if header == f"{RECORDING_HEADER} 1":
            return first_edition()
        if header == f"{RECORDING_HEADER} 2":
            self._look_ahead()
            match self._ahead:
                case ["edition", number]:
                    edition = find_edition(number)
                    if edition is None:
                        raise self._error("fault.edition", quoted(number))
                    if format_version(edition) == 2:
                        return edition
        raise self._error(self._reader.failure or "usage.not_replay")

    def read_header(self, options: Options) -> None:
        """Its edition replaces the command line's. Its other options fill what that leaves open."""
        edition = self._read_edition()
        options.edition = str(edition.number)
        options.discard(OPTIONS["--difficulty"])  # another would be another game
        recorded: dict[Option, object] = {}
        self._look_ahead()
        while self._read_option(edition, recorded):
            self._look_ahead()
        self._read_directives()
        if OPTIONS["--seed"] not in recorded and not self.storage.files[Slot.NAMED].ok:
            raise self._error("usage.not_replay")
        for option, value in recorded.items():
            if option not in options:
                options[option] = value

    def __iter__(self) -> Iterator[str | Skip]:
        while (step := self._step_ahead()) is not None:
            self._look_ahead()
            self._read_directives()
            yield step
        if self._reader.failure:
            raise self._error(self._reader.failure)

    def close_replay(self) -> None:
        self._file.close()


def open_replay(console: Console, path: str) -> Replay:
    file = open_file(path)
    if isinstance(file, ReadResult):
        raise FileError(path, console.translate(f"file.{file}"))
    return Replay(console, path, file)
