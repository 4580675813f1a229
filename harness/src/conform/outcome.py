"""Everything observable about one run of a program, and how two such runs differ."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from conform.errors import ConformError


class Fault(StrEnum):
    """Ways to end that are never a pass, whatever was printed."""

    UNSTARTABLE = "could not start"
    TIMEOUT = "time-out"
    FLOOD = "endless output"
    SIGNAL = "signal"
    ALARM = "checker report"
    BAD_FILE = "unreadable file"


@dataclass(frozen=True)
class Outcome:
    stdout: bytes = b""
    stderr: bytes = b""
    status: int = 0
    files: Mapping[str, bytes] = field(default_factory=dict)
    deleted: tuple[str, ...] = ()
    fault: Fault | None = None
    detail: str = field(default="", compare=False)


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
        *(Difference(f"file {name}", None, None, deleted=True) for name in deleted),
    ]


def read_tree(folder: Path | str, limit: int = sys.maxsize) -> dict[str, bytes]:
    """Every file under `folder`, by relative name. A folder that is not there has none."""
    files: dict[str, bytes] = {}
    pending = [(str(folder), "")] if os.path.isdir(folder) else []
    while pending:
        path, prefix = pending.pop()
        for entry in list(os.scandir(path)):
            name = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                pending.append((entry.path, name + "/"))
                continue
            if not entry.is_file(follow_symlinks=False):
                raise ConformError(f"{entry.path} is not a regular file")
            limit -= entry.stat().st_size
            if limit < 0:
                raise ConformError(f"the files exceed `max_output` at {name}")
            with open(entry.path, "rb", buffering=0) as file:
                files[name] = file.readall()
    return files


def write_tree(folder: Path | str, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)
