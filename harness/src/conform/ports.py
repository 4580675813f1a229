"""A port: one program under test, from a row of the suite's file or from `--cmd`."""

import os
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from conform.errors import ConformError
from conform.options import option_words
from conform.shake.settings import SHAKE_KINDS as SHAKE_KINDS
from conform.shake.settings import ShakeSetting as ShakeSetting
from conform.shake.settings import read_shake_settings
from conform.staleness import against_memory, against_record, is_stray
from conform.table import Table


@dataclass(frozen=True)
class Port:
    name: str
    command: tuple[str, ...]
    root: Path
    registered: bool = True
    default: bool = True
    env: Mapping[str, str] = field(default_factory=dict)
    build: str = ""
    built: str = ""
    sources: tuple[str, ...] = ()
    not_sources: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    slowdown: float = 1
    known_failures: Path | None = None
    shake: Mapping[str, ShakeSetting] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)
    inputs: tuple[str, ...] = ()
    record: str = ""
    asked: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The values that the command line gave to the options of the suite's extension."""

    @property
    def option(self) -> list[str]:
        """The `conform` arguments that select this port, and hold it to the same cases."""
        words = ["--port", self.name] if self.registered else ["--cmd", shlex.join(self.command)]
        return [*words, *option_words(self.asked)]

    def problem(self) -> str | None:
        """Why this port cannot be trusted to run now: it is missing, or its build is stale."""
        reason = self._missing() or self._stale()
        if reason is None:
            return None
        advice = f"; run `{self.build}` in {self.root}" if self.build else ""
        return f"port {self.name}: {reason}{advice}"

    def require(self) -> None:
        if problem := self.problem():
            raise ConformError(problem)

    def source_files(self) -> list[Path]:
        return self._matching(self.sources)

    def _missing(self) -> str | None:
        program = self.command[0]
        if shutil.which(program) is None:
            if Path(program).is_file() and "/" in program:
                return f"{program} is not executable"
            return f"{program} is missing" + ("" if "/" in program else " from PATH")
        if self.built and not (self.root / self.built).exists():
            return f"{self.built} is missing"
        return None

    def _stale(self) -> str | None:
        sources = self.source_files()
        if self.sources and not sources:
            return f"`sources` matches no file ({', '.join(self.sources)})"
        files = sources + self._matching(self.inputs)
        if self.record:
            reason = against_record(self.root, self.record, files)
        elif files:
            built = self.root / (self.built or os.path.abspath(shutil.which(self.command[0]) or ""))
            reason = against_memory(self.root, self.name, built, files)
        else:
            return None
        return reason and f"stale build, {reason}"

    def _matching(self, patterns: tuple[str, ...]) -> list[Path]:
        found = {
            path
            for pattern in patterns
            for path in self.root.glob(pattern)
            # A pattern that spells out a hidden name means it.
            if is_stray(Path(pattern)) or not is_stray(path.relative_to(self.root))
        }
        return sorted(filter(self._is_source, found))

    def _is_source(self, path: Path) -> bool:
        name = path.relative_to(self.root).as_posix()
        return path.is_file() and not any(fnmatchcase(name, glob) for glob in self.not_sources)


def port_from_row(name: str, row: Table, root: Path) -> Port:
    known_failures = row.text("known_failures", "")
    port = Port(
        name=name,
        command=rooted(row.texts("command", required=True), root),
        root=root,
        default=row.flag("default", default=True),
        env={key: text.replace("{root}", str(root)) for key, text in row.variables("env").items()},
        build=row.text("build", ""),
        built=row.text("built", ""),
        sources=row.texts("sources"),
        not_sources=row.texts("not_sources"),
        inputs=row.texts("inputs"),
        record=row.text("record", ""),
        cases=row.texts("cases"),
        slowdown=row.number("slowdown", 1),
        known_failures=root / known_failures if known_failures else None,
        shake=read_shake_settings(row.table("shake"), lambda words: rooted(words, root)),
        extra=row.table("extra").values,
    )
    row.finish()
    for key, patterns in (("sources", port.sources), ("inputs", port.inputs)):
        if any(not glob or glob.startswith("/") for glob in patterns):
            raise row.error(f"`{key}` must be patterns relative to the suite's folder")
    return port


def port_from_command(command: str, name: str = "cmd") -> Port:
    """An unregistered port. Cases run elsewhere, so words that name files become absolute."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise ConformError(f"cannot read the command {command!r}: {error}") from None
    if not words:
        raise ConformError("the command is empty")
    program, *arguments = words
    if "/" in program or (shutil.which(program) is None and os.path.isfile(program)):
        program = os.path.abspath(program)
    return Port(name, (program, *map(_anchored, arguments)), Path.cwd(), registered=False)


def _anchored(word: str) -> str:
    names_path = os.path.isfile(word) or (("/" in word or word == ".") and os.path.exists(word))
    return os.path.abspath(word) if names_path else word


def rooted(command: tuple[str, ...], root: Path) -> tuple[str, ...]:
    """A command from the suite's file, made to work from any folder."""
    if not command:
        return ()
    program, *arguments = (word.replace("{root}", str(root)) for word in command)
    return (str(root / program) if "/" in program else program, *arguments)
