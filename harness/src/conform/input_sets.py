"""An `[[inputs]]` table of the suite's file: which files are tests, and how to read them."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from conform.expectations import SUFFIXES, USUAL_NAMES, Expectation, parse_status
from conform.steps import Step, parse_step
from conform.table import Table
from conform.templates import places

_COMMENT_KEYS = ("stdout", "stderr", "status", "stdin", "arguments", "command", "skip")
_COMMAND_KEYS = {"stdin", "arguments", "command"}


@dataclass(frozen=True, eq=False)
class Comment:
    """What a line that matches `pattern` says: a template for each key of `says`."""

    pattern: re.Pattern[str]
    says: Mapping[str, str]
    ports: tuple[str, ...]


@dataclass(frozen=True)
class InputSet:
    where: str
    name: str
    globs: tuple[str, ...]
    exclude: tuple[str, ...]
    steps: tuple[Step, ...]
    given: tuple[str, ...]
    expectation: Expectation
    comments: tuple[Comment, ...]
    reader: str
    known: bool
    substitutions: Mapping[str, str]


def input_set_from(row: Table, program: str) -> InputSet:
    """Read one table, and refuse the keys that it should not have."""
    comments = tuple(map(_comment_from, row.tables("comments")))
    reader = row.text("reader", "")
    if comments and reader:
        raise row.error("give `comments` or `reader`, not both")
    if not (globs := row.one_or_more("glob")):
        raise row.error("`glob` is missing")
    takes_stdin = reader or any("stdin" in comment.says for comment in comments)
    lines = row.one_or_more("command") or [program if reader else f"{program} {{input}}"]
    try:
        steps = tuple(parse_step(line, program) for line in lines)
    except ValueError as error:
        raise row.error(f"`command`: {error}") from None
    if not takes_stdin and not comments and not any(map(places, lines)):
        raise row.error("`command` never uses the test: write {input} in it")
    spelled_out = bool(reader) or any({"stdout", "stderr"} & each.says.keys() for each in comments)
    inputs = InputSet(
        where=row.where,
        name=row.text("name", ""),
        globs=globs,
        exclude=row.one_or_more("exclude"),
        steps=steps,
        given=row.one_or_more("given"),
        expectation=_expectation(row, spelled_out=spelled_out),
        comments=comments,
        reader=reader,
        known=row.flag("known", default=False),
        substitutions=row.variables("substitute"),
    )
    row.finish()
    return inputs


def common_folder(root: Path, sets: Sequence[InputSet]) -> Path:
    """The deepest folder that holds all that the globs can match. Ids are relative to it."""
    folders = [
        os.path.normpath(root.joinpath(*takewhile(_is_fixed, Path(glob).parts[:-1])))
        for inputs in sets
        for glob in inputs.globs
    ]
    return Path(os.path.commonpath(folders))


def _is_fixed(name: str) -> bool:
    return not re.search(r"[*?\[]", name)


def _expectation(row: Table, *, spelled_out: bool) -> Expectation:
    names, stated = dict(USUAL_NAMES), {}
    for part in SUFFIXES:
        if part == "status" and type(row.values.get(part)) is int:
            stated[part] = row.text_or_number(part).encode()
            parse_status(stated[part], f"{row.where}: `status`")
        elif (files := row.one_or_more(part)) and files != ("",):
            if any(("port" in places(name)) == (name is files[-1]) for name in files):
                raise row.error(f"`{part}` lists files with {{port}} first, then one without")
            names[part] = files
        elif files or (spelled_out and part in ("stdout", "stderr", "status")):
            stated[part] = b""
    return Expectation(names, stated)


def _comment_from(row: Table) -> Comment:
    try:
        pattern = re.compile(row.text("pattern"))
    except re.error as error:
        raise row.error(f"`pattern` is a bad regular expression: {error}") from None
    texts = {key: row.text_or_number(key) for key in _COMMENT_KEYS}
    says = {key: text for key, text in texts.items() if key in row.values}
    comment = Comment(pattern, says, row.one_or_more("ports"))
    row.finish()
    if comment.ports and _COMMAND_KEYS & says.keys():
        raise row.error("all ports run the same command, so `ports` cannot go with this")
    for name in (name for text in says.values() for name in places(text)):
        if name.isdigit() and int(name) > pattern.groups:
            raise row.error(f"`pattern` has no group {name}")
    return comment
