"""Folders as data: a mapping from each relative name to its bytes.

A value may be an `Executable` or a `Link`, and a name that ends in `/` is an empty folder.
"""

import fcntl
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from conform.errors import ConformError

_LITTER = re.compile(r"\.DS_Store|__MACOSX|Thumbs\.db|\._.+|\.#.+|#.+#|\..+\.sw[m-p]", re.DOTALL)


class Executable(bytes):
    """The content of a file that has its run bit."""


class Link(bytes):
    """The target of a symbolic link. It never equals a file that holds the same bytes."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Link) and bytes(self) == bytes(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = bytes.__hash__


def is_litter(name: str) -> bool:
    """Whether an editor or a file manager leaves files of this name beside the user's."""
    return _LITTER.fullmatch(name) is not None


def read_tree(folder: Path | str, limit: int = sys.maxsize) -> dict[str, bytes]:
    """Every file and link under `folder`, but for litter. A folder that is not there has none."""
    files: dict[str, bytes] = {}
    for name, entry in _walk(folder):
        if entry is not None:
            limit -= entry.stat(follow_symlinks=False).st_size
            if limit < 0:
                raise ConformError(f"the files exceed `max_output` at {name}")
            files[name] = _content(entry)
    return files


def read_given(folder: Path | str) -> dict[str, bytes]:
    """Like `read_tree`, with empty folders, and without an editor's `NAME~` beside `NAME`."""
    files = {name: b"" if entry is None else _content(entry) for name, entry in _walk(folder)}
    return {name: data for name, data in files.items() if name[-1] != "~" or name[:-1] not in files}


def write_tree(folder: Path | str, files: Mapping[str, bytes]) -> None:
    """Create `files` under `folder`, with their run bits, links and empty folders."""
    for name, data in files.items():
        path = os.path.join(folder, name)
        if "/" in name or not os.path.isdir(folder):
            os.makedirs(os.path.dirname(path), exist_ok=True)
        if isinstance(data, Link):
            os.symlink(bytes(data), path)
        elif not name.endswith("/"):
            mode = 0o777 if isinstance(data, Executable) else 0o666
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "wb") as file:
                file.write(data)
                if isinstance(data, Executable):
                    fcntl.flock(file, fcntl.LOCK_EX)
            if isinstance(data, Executable):
                _wait_for_writers(path)


def read_file(path: Path | str) -> bytes:
    """A file's content, as an `Executable` if it has its run bit."""
    with open(path, "rb", buffering=0) as file:
        data = file.readall()
        return Executable(data) if os.fstat(file.fileno()).st_mode & 0o100 else data


def tree_size(folder: str) -> int:
    """The bytes under a folder that a running program may be changing."""
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                size += os.lstat(os.path.join(parent, name)).st_size
    return size


def _walk(folder: Path | str) -> Iterator[tuple[str, os.DirEntry[str] | None]]:
    """What is not a folder, and with `None`, each empty folder."""
    pending = [(str(folder), "")] if os.path.isdir(folder) else []
    while pending:
        path, prefix = pending.pop()
        entries = [entry for entry in os.scandir(path) if not is_litter(entry.name)]
        if prefix and not entries:
            yield prefix, None
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                pending.append((entry.path, f"{prefix}{entry.name}/"))
            else:
                yield prefix + entry.name, entry


def _content(entry: os.DirEntry[str]) -> bytes:
    if entry.is_symlink():
        return Link(os.fsencode(os.readlink(entry.path)))
    if not entry.is_file():
        raise ConformError(f"{entry.path} is not a regular file")
    return read_file(entry.path)


def _wait_for_writers(path: str) -> None:
    """A process that another thread is starting may hold the file open, and then it cannot run."""
    with open(path, "rb", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_SH)
