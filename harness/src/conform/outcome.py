"""Everything observable about one run of a program, and how two such runs differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from conform.trees import read_tree, write_tree

__all__ = ["Difference", "Fault", "Outcome", "differences", "read_tree", "write_tree"]


class Fault(StrEnum):
    """Ways to end that are never a pass, whatever was printed."""

    UNSTARTABLE = "could not start"
    TIMEOUT = "time-out"
    FLOOD = "endless output"
    SIGNAL = "signal"
    ALARM = "checker report"
    BAD_FILE = "unreadable file"
    STRAY = "a child outlived the port"


@dataclass(frozen=True)
class Outcome:
    stdout: bytes = b""
    stderr: bytes = b""
    status: int = 0
    files: Mapping[str, bytes] = field(default_factory=dict)
    deleted: tuple[str, ...] = ()
    fault: Fault | None = None
    detail: str = field(default="", compare=False)
    strays: tuple[str, ...] = field(default=(), compare=False)
    """The command lines of the children that had to be stopped."""
    folder: str = field(default="", compare=False)
    """Where it ran."""


@dataclass(frozen=True)
class Difference:
    """One part that differs. `None` stands for a file that was not written."""

    part: str
    expected: bytes | None
    actual: bytes | None
    deleted: bool = False


def differences(expected: Outcome, actual: Outcome) -> list[Difference]:
    parts = [
        Difference("standard output", expected.stdout, actual.stdout),
        Difference("standard error", expected.stderr, actual.stderr),
        Difference("exit status", b"%d\n" % expected.status, b"%d\n" % actual.status),
    ]
    names = sorted({*expected.files, *actual.files} - {*actual.deleted})
    parts += [Difference(f"file {n}", expected.files.get(n), actual.files.get(n)) for n in names]
    deleted = sorted({*actual.deleted} ^ {*expected.deleted})
    return [
        *(part for part in parts if part.expected != part.actual),
        *(Difference(f"file {name}", None, None, name in actual.deleted) for name in deleted),
    ]
