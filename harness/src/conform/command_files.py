"""Cases written as `NAME.cmd`, with their files beside them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from conform.cases import EXPECTED_SUFFIXES, Case
from conform.errors import ConformError
from conform.rewriting import STAGING, finish_rewrite
from conform.steps import parse_step
from conform.suite import Suite
from conform.tags import read_comments
from conform.trees import is_litter


def read_command_file(suite: Suite, path: Path) -> Case:
    """Comment lines say what the case shows, and each other line is a command."""
    text = path.read_bytes().decode("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise ConformError(f"{path}: it holds zero bytes, as UTF-16 does; save it as UTF-8")
    lines = [line.rstrip("\r") for line in text.split("\n")]
    commands = [line for line in lines if line.strip() and not line.startswith("#")]
    try:
        if not commands:
            raise ValueError("a case needs a command line, and this has 0")
        steps = [parse_step(line, suite.program).anchored(path.parent) for line in commands]
    except ValueError as error:
        raise ConformError(f"{path}: {error}") from None
    description, tags = read_comments(lines)
    name = str(path)[len(str(suite.cases_dir)) + 1 : -len(".cmd")]
    given = _given_folder(path)
    return Case.of_steps(name, path, steps, description=description, given=given, tags=tags)


def outside_stages(suite: Suite) -> Iterator[str]:
    """A complaint about each thing in the cases' folder that no stage would run."""
    for path in sorted(suite.cases_dir.iterdir()):
        if path.name in suite.stages or is_litter(path.name):
            continue
        if path.suffix in (".cmd", *EXPECTED_SUFFIXES) or any(path.glob("**/*.cmd")):
            yield f"{path} is in none of the stages ({', '.join(suite.stages)})"


def cases_under(suite: Suite, folder: Path, problems: list[str]) -> Iterator[Case]:
    """The cases in and below `folder`. What is wrong there joins `problems`."""
    if not folder.is_dir():
        return
    finish_rewrite(folder)
    entries = [e for e in os.scandir(folder) if not is_litter(e.name) and e.name != STAGING]
    entries.sort(key=lambda entry: entry.name)
    stems = {entry.name[: -len(".cmd")] for entry in entries if entry.name.endswith(".cmd")}
    cases = []
    for stem in sorted(stems):
        try:
            cases.append(read_command_file(suite, folder / f"{stem}.cmd"))
        except ConformError as error:
            problems.append(str(error))
    yield from cases
    used = [*(case.given for case in cases), *(s.stdin for case in cases for s in case.steps)]
    inputs = {path.name for path in used if isinstance(path, Path)}
    for entry in entries:
        own = re.fullmatch(r"(.*\.\w+)@([\w.+-]+)", entry.name)
        stem, ending = os.path.splitext(own[1] if own else entry.name)
        if ending not in (*EXPECTED_SUFFIXES, ".given"):
            yield from cases_under(suite, folder / entry.name, problems) if entry.is_dir() else ()
        elif entry.name in inputs:
            continue
        elif stem not in stems:
            problems.append(f"{entry.path} belongs to no case: there is no {stem}.cmd")
        elif own and own[2] not in suite.ports and not suite.installed:
            problems.append(f"{entry.path} belongs to no port: there is no [ports.{own[2]}]")


def _given_folder(path: Path) -> Path | None:
    stem = path.stem
    while stem:
        if os.path.isdir(folder := os.path.join(os.path.dirname(path), f"{stem}.given")):
            return Path(folder)
        stem = stem.rpartition(".")[0]
    return None
