"""Writing a new suite, and checking that it loads."""

import glob
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.starter.layout import Inputs, also_matched, files_under, find_inputs
from conform.starter.programs import AS_ARGUMENT, ON_STANDARD_INPUT, Program, read_programs
from conform.starter.trying import Fit, fit_of_ports
from conform.starter.writing import suite_text
from conform.suite import SUITE_FILE, Suite, load_suite

_USUAL_FOLDERS = ("golden", "tests", "test", "testdata", "cases", "fixtures", "spec", "examples")
_FIRST_CASE = "basic/first.cmd"


@dataclass(frozen=True)
class NewSuite:
    """What was found and written. `unrecorded` counts the cases that expect nothing yet."""

    suite: Suite
    programs: list[Program]
    kinds: list[Inputs]
    cases: int
    unrecorded: int
    written: list[str]
    unused: list[Path]


def found_suite(root: Path, folder: Path | None, commands: Sequence[str]) -> NewSuite:
    """Write `root`'s conform.toml. If the suite would not load, the file is not left behind."""
    programs = read_programs(commands, root)
    folder = folder or _usual_folder(root)
    try:
        return _write_suite(root, folder, programs)
    except BaseException:
        (root / SUITE_FILE).unlink(missing_ok=True)
        raise


def _usual_folder(root: Path) -> Path:
    folders = [root / name for name in _USUAL_FOLDERS]
    return next((folder for folder in folders if files_under(folder)), folders[0])


def _write_suite(root: Path, folder: Path, programs: list[Program]) -> NewSuite:
    name = re.sub(r"[^\w.+-]+", "-", root.name).strip("-.") or "program"
    place = os.path.relpath(folder, root)
    own = {root / word.removeprefix("{root}/") for program in programs for word in program.words}
    files = [path for path in files_under(folder) if path not in own]
    prefix = "" if place == "." else glob.escape(place) + "/"

    def write(top: dict[str, object], kinds: list[Inputs], ports: list[Program]) -> Suite:
        (root / SUITE_FILE).write_text(suite_text(top, prefix, kinds, ports), encoding="utf-8")
        return load_suite(root)

    written: list[str] = []
    kinds: list[Inputs] = []
    unused: list[Path] = []
    if not files:
        files = [_write_first_case(folder, name)]
        written = [os.path.relpath(files[0], root)]
    if commands := [path for path in files if path.suffix == ".cmd"]:
        top: dict[str, object] = {"program": _program_of(commands) or name, "cases": place}
    else:
        top = {"program": name}
        kinds, unused = find_inputs(files)
        for kind in kinds:
            kind.exclude += also_matched(folder, kind)
        if not all(program.tail for program in programs):
            fits = {
                tail: fit_of_ports(
                    write(top, kinds, [replace(p, tail=tail) for p in programs if not p.tail])
                )
                for tail in (AS_ARGUMENT, ON_STANDARD_INPUT)
            }
            programs = _with_best_tails(programs, fits)
    suite = write(top, kinds, programs)
    cases = discover(suite)
    unrecorded = sum(map(_is_unrecorded, cases))
    return NewSuite(suite, programs, kinds, len(cases), unrecorded, written, unused)


def _with_best_tails(programs: list[Program], fits: dict[str, dict[str, Fit]]) -> list[Program]:
    """A port that does as well either way, or could not be tried, follows the others."""
    best = {}
    for name, as_argument in fits[AS_ARGUMENT].items():
        if as_argument != (on_input := fits[ON_STANDARD_INPUT][name]):
            best[name] = AS_ARGUMENT if as_argument > on_input else ON_STANDARD_INPUT
    votes = Counter(program.tail or best.get(program.name) for program in programs)
    usual = max((AS_ARGUMENT, ON_STANDARD_INPUT), key=votes.__getitem__)
    return [replace(each, tail=each.tail or best.get(each.name, usual)) for each in programs]


def _write_first_case(folder: Path, program: str) -> Path:
    path = folder / _FIRST_CASE
    path.parent.mkdir(parents=True, exist_ok=True)
    text = f"# Say here what the case shows. `< FILE` at the end gives it input.\n{program}\n"
    path.write_text(text, encoding="utf-8")
    return path


def _program_of(cases: list[Path]) -> str:
    """The word with which most of their command lines begin."""
    texts = (path.read_text(encoding="utf-8-sig", errors="replace") for path in cases)
    words = Counter(
        word for text in texts for word in re.findall(r"^[\w.+-]+(?!\S)", text, re.MULTILINE)
    )
    return max(words, key=words.__getitem__, default="")


def _is_unrecorded(case: Case) -> bool:
    try:
        case.expected()
    except ConformError:
        return True
    return False
