"""Whether a port's program was built from the files that are there now."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

_RECORD_LINE = re.compile(r"([0-9a-f]{64}) [ *](.+)")


def is_stray(path: Path) -> bool:
    """Whether an editor, a file manager or Python left this among the sources."""
    return any(
        part.startswith((".", "#")) or part.endswith("~") or part == "__pycache__"
        for part in path.parts
        if part != ".."
    )


def against_record(root: Path, record: str, files: Iterable[Path]) -> str | None:
    """The first difference from the digests that the build wrote down, as sha256sum does."""
    try:
        lines = os.fsdecode((root / record).read_bytes()).splitlines()
    except FileNotFoundError:
        return f"no finished build has written {record}"
    recorded = {}
    for number, line in enumerate(lines, 1):
        if found := _RECORD_LINE.fullmatch(line):
            recorded[os.path.relpath(root / found[2], root)] = found[1]
        elif line and not line.startswith("#"):
            return f"line {number} of {record} is not one that sha256sum prints"
    if not recorded:
        return f"{record} lists no file"
    return _difference(recorded, _digests(root, [*files, *(root / name for name in recorded)]))


def against_memory(root: Path, port: str, built: Path, files: list[Path]) -> str | None:
    """For a build that leaves no record: by the times, and by its sources when first seen."""
    facts = built.stat()
    newest = max(files, key=lambda path: path.stat().st_mtime_ns)
    if newest.stat().st_mtime_ns > facts.st_mtime_ns:
        return f"{newest.relative_to(root)} is newer than {built.name}"
    # The time of the last change tells builds apart even if a build sets the other time.
    build, present = [facts.st_ctime_ns, facts.st_size], _digests(root, files)
    memory = _memory_file(root, port)
    with suppress(OSError, ValueError):
        seen_build, seen_sources = json.loads(memory.read_bytes())
        if seen_build == build:
            return _difference(seen_sources, present)
    # Where nothing can be kept, the times are all that there is to go by.
    with suppress(OSError):
        memory.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=memory.parent, delete=False) as draft:
            json.dump([build, present], draft)
        os.replace(draft.name, memory)
    return None


def _memory_file(root: Path, port: str) -> Path:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(cache, "conform", "builds", hashlib.sha256(os.fsencode(root / port)).hexdigest())


def _digests(root: Path, files: Iterable[Path]) -> dict[str, str]:
    return {
        os.path.relpath(path, root): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in set(files)
        if path.is_file()
    }


def _difference(then: Mapping[str, str], now: Mapping[str, str]) -> str | None:
    for name in sorted(then.keys() | now.keys()):
        if then.get(name) != now.get(name):
            event = "added" if name not in then else "changed" if name in now else "deleted"
            return f"{name} was {event} after it"
    return None
