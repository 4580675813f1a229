"""Where each part of a case's expected outcome comes from: a file, or the test's own text."""

import os
import signal
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.errors import ConformError
from conform.templates import fill, places

SUFFIXES = {
    "stdout": ".out",
    "stderr": ".err",
    "status": ".status",
    "files": ".files",
    "deleted": ".deleted",
}
"""The parts of an outcome, with the endings of the files that usually hold them."""

USUAL_NAMES: Mapping[str, tuple[str, ...]] = {
    part: (f"{{stem}}{suffix}",) for part, suffix in SUFFIXES.items()
}


@dataclass(frozen=True)
class Expectation:
    """`names` gives each part's possible files, of which the last is shared by all ports."""

    names: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: USUAL_NAMES)
    stated: Mapping[str, bytes] = field(default_factory=dict)
    """Parts that the test or the suite's file spells out, which `bless` cannot rewrite."""
    stated_for_port: Mapping[str, Mapping[str, bytes]] = field(default_factory=dict)

    def filled(self, values: Mapping[str, str]) -> "Expectation":
        """With these places in the files' names filled in."""
        if not any(values.keys() & places(n) for names in self.names.values() for n in names):
            return self
        names = {part: tuple(fill(n, values) for n in own) for part, own in self.names.items()}
        return replace(self, names=names)

    def sources(self, test: Path, port: str = "") -> dict[str, "Source"]:
        """By part, what `port` is held to in the case whose file is `test`."""
        folder, name = os.path.split(test)
        values = {"stem": test.stem, "input": name, "port": port}
        own_text = self.stated_for_port.get(port, {})
        sources = {}
        for part, templates in self.names.items():
            *others, shared = [os.path.join(folder, fill(each, values)) for each in templates]
            if own := port and next(filter(_exists, [*others, f"{shared}@{port}"]), ""):
                sources[part] = Source(file=own, own=True)
            elif part in own_text:
                sources[part] = Source(text=own_text[part], own=True)
            elif part in self.stated:
                sources[part] = Source(text=self.stated[part])
            else:
                sources[part] = Source(file=shared)
        return sources


@dataclass(frozen=True)
class Source:
    """One expected part: a `file`, or else `text`. It is `own` if other ports have another."""

    file: str = ""
    text: bytes = b""
    own: bool = False

    def read(self) -> bytes | None:
        """`None` if the file is not there."""
        if not self.file:
            return self.text
        try:
            with open(self.file, "rb", buffering=0) as file:
                return file.readall()
        except FileNotFoundError:
            return None


def parse_status(text: bytes, where: object) -> int:
    """An exit status, or for a name such as `SIGABRT`, the negative number of that signal."""
    word = text.decode("utf-8-sig", "replace").strip()
    if word in signal.Signals.__members__:
        return -signal.Signals[word]
    if not (word.isascii() and word.isdigit() and len(word) <= 3 and int(word) <= 255):
        raise ConformError(f"{where} must hold a number from 0 to 255, or a signal such as SIGABRT")
    return int(word)


def status_text(status: int) -> str:
    """The inverse of `parse_status`."""
    return signal.Signals(-status).name if -status in list(signal.Signals) else str(status)


def _exists(path: str) -> bool:
    return os.access(path, os.F_OK)
