"""Golden cases: reading `NAME.cmd` and the files beside it, and finding all of a suite's."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from conform.errors import ConformError
from conform.outcome import Outcome
from conform.rewriting import finish_rewrite
from conform.suite import Suite
from conform.tags import read_comments
from conform.trees import is_litter, read_given, read_tree

EXPECTED_SUFFIXES = (".out", ".err", ".status", ".files")
_QUOTED = r"""\\.|'[^']*'|"(?:[^"\\]|\\.)*" """.strip()
_WORD = re.compile(rf"""<|(?:[^ \t<'"\\]|{_QUOTED})+""")
_SHELL_SYNTAX = re.compile(r"[|&;>()$`*?]|^[#~]")


@dataclass(frozen=True)
class Case:
    id: str
    path: Path
    description: str
    arguments: tuple[str, ...]
    stdin: Path | None
    given: Path | None
    tags: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)

    @property
    def stage(self) -> str:
        return self.id.partition("/")[0]

    @property
    def known(self) -> bool:
        """Whether the expected files are answers from outside, which nothing may rewrite."""
        return "known" in self.id.split("/")[:-1]

    def beside(self, suffix: str) -> Path:
        return self.path.with_suffix(suffix)

    def matches(self, pattern: str) -> bool:
        """A pattern is a case's id, a folder of cases, or a shell-style glob over ids."""
        inside = self.id.startswith(pattern.rstrip("/") + "/")
        return inside or self.id == pattern or fnmatchcase(self.id, pattern)

    def given_files(self) -> dict[str, bytes]:
        return read_given(self.given) if self.given else {}

    def expected(self) -> Outcome:
        stdout = _read(self.beside(".out"))
        if stdout is None:
            remedy = "write it" if self.known else f"run `conform bless {shlex.quote(self.id)}`"
            raise ConformError(f"{self.beside('.out')} is missing; {remedy}")
        status = (_read(self.beside(".status")) or b"0").strip()
        if not (status.isdigit() and len(status) <= 3 and int(status) <= 255):
            raise ConformError(f"{self.beside('.status')} must hold a number from 0 to 255")
        files = read_tree(self.beside(".files"))
        given = self.given_files() if files else {}
        changed = {name: data for name, data in files.items() if given.get(name) != data}
        return Outcome(stdout, _read(self.beside(".err")) or b"", int(status), changed)


def load_case(suite: Suite, path: Path) -> Case:
    lines = re.split(r"\r?\n", path.read_bytes().decode("utf-8-sig", "surrogateescape"))
    commands = [line for line in lines if line.strip() and not line.startswith("#")]
    try:
        if len(commands) != 1:
            raise ValueError(f"a case has one command line, and this has {len(commands)}")
        arguments, stdin = _parse_command(commands[0], suite.program)
        if stdin is not None and not (path.parent / stdin).is_file():
            raise ValueError(f"its input {stdin} is missing")
    except ValueError as error:
        raise ConformError(f"{path}: {error}") from None
    description, tags = read_comments(lines)
    return Case(
        id=str(path)[len(str(suite.cases_dir)) + 1 : -len(".cmd")],
        path=path,
        description=description,
        arguments=arguments,
        stdin=None if stdin is None else path.parent / stdin,
        given=_given_folder(path),
        tags=tags,
    )


def discover(suite: Suite, stages: Iterable[str] | None = None) -> list[Case]:
    """The cases of `stages` (by default all) in order. A file that checks nothing is an error."""
    if not suite.cases_dir.is_dir():
        raise ConformError(f"no cases: {suite.cases_dir} is missing")
    wanted = set(suite.stages if stages is None else stages)
    cases: list[Case] = []
    problems = list(_outside_stages(suite))
    for stage in filter(wanted.__contains__, suite.stages):
        found = list(_cases_under(suite, suite.cases_dir / stage, problems))
        if not found:
            problems.append(f"stage {stage} has no case in {suite.cases_dir / stage}")
        cases += found
    if problems:
        raise ConformError("\n".join(problems))
    return cases


def _outside_stages(suite: Suite) -> Iterator[str]:
    for path in sorted(suite.cases_dir.iterdir()):
        if path.name in suite.stages or is_litter(path.name):
            continue
        if path.suffix in (".cmd", *EXPECTED_SUFFIXES) or any(path.glob("**/*.cmd")):
            yield f"{path} is in none of the stages ({', '.join(suite.stages)})"


def _cases_under(suite: Suite, folder: Path, problems: list[str]) -> Iterator[Case]:
    if not folder.is_dir():
        return
    finish_rewrite(folder)
    entries = [entry for entry in os.scandir(folder) if not is_litter(entry.name)]
    entries.sort(key=lambda entry: entry.name)
    stems = {entry.name[: -len(".cmd")] for entry in entries if entry.name.endswith(".cmd")}
    cases = []
    for stem in sorted(stems):
        try:
            cases.append(load_case(suite, folder / f"{stem}.cmd"))
        except ConformError as error:
            problems.append(str(error))
    yield from cases
    inputs = {path.name for case in cases for path in (case.stdin, case.given) if path}
    for entry in entries:
        stem, suffix = os.path.splitext(entry.name)
        if suffix in (*EXPECTED_SUFFIXES, ".given"):
            if stem not in stems and entry.name not in inputs:
                problems.append(f"{entry.path} belongs to no case: there is no {stem}.cmd")
        elif entry.is_dir():
            yield from _cases_under(suite, folder / entry.name, problems)


def _parse_command(line: str, program: str) -> tuple[tuple[str, ...], str | None]:
    if _WORD.sub("", line).strip():
        raise ValueError("a quote is not closed, or the line ends in a backslash")
    words: list[str] = _WORD.findall(line)
    stdin = None
    if words[-2:-1] == ["<"] and words[-1] != "<":
        words, stdin = words[:-2], _unquote(words[-1])
    if "<" in words:
        raise ValueError("`< FILE` must come once, at the end")
    if words[:1] != [program]:
        raise ValueError(f"the command must start with `{program}`")
    return tuple(map(_unquote, words[1:])), stdin


def _unquote(word: str) -> str:
    if found := _SHELL_SYNTAX.search(re.sub(_QUOTED, "_", word)):
        raise ValueError(f"no shell runs a case, so quote the `{found[0]}` in {word}")
    return shlex.split(word)[0] if re.search(r"""['"\\]""", word) else word


def _given_folder(path: Path) -> Path | None:
    stem = path.stem
    while stem:
        if (folder := path.with_name(f"{stem}.given")).is_dir():
            return folder
        stem = stem.rpartition(".")[0]
    return None


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
