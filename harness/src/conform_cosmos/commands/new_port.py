"""Set up a new port: its folder, a launcher to fill in, and its row in conform.toml.

Outside a checkout it first lays out the golden cases, the data and the specification in the
working directory.
"""

import argparse
import json
import os
import re
import shutil
import tomllib
from contextlib import ExitStack
from pathlib import Path
from string import Template

from conform.errors import AGREE, ConformError
from conform.reports.text import conform_command
from conform.suite import SUITE_FILE, Suite, load_suite
from conform.visible import printable
from conform_cosmos.course import GUIDE, from_here

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
_MATERIALS = ("golden", "data", "docs")
_ONLY_IN_A_CHECKOUT = ("ports", "reference", "guards")
_TEMPLATES = Path(__file__).parents[1] / "templates"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the port and its folder, such as go")


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    name: str = arguments.name
    if not _NAME.fullmatch(name):
        raise ConformError(
            f"{name!r} cannot name a port: use up to 32 small letters, digits, - and _, "
            "starting with a letter"
        )
    inside = not suite.installed and bool(arguments.suite or Path.cwd().is_relative_to(suite.root))
    root = suite.root if inside else Path.cwd()
    if inside and name in suite.ports:
        raise ConformError(f"{root / SUITE_FILE} already has a port named {name}")
    if not inside and name in _MATERIALS:
        raise ConformError(f"{name}/ is needed for the suite's own files; choose another name")
    made = [name] if inside else [name, SUITE_FILE, *_MATERIALS]
    if taken := [str(root / each) for each in made if os.path.lexists(root / each)]:
        raise ConformError(f"nothing was written, because this exists: {', '.join(taken)}")
    with ExitStack() as undo:
        if not inside:
            _lay_out(suite, root, undo)
        _write_folder(root / name, suite, undo)
        # Beside finished ports, an unfinished one must not fail everybody's `conform run`.
        _register(root / SUITE_FILE, name, default=not (inside and suite.reference))
        undo.pop_all()
    first = conform_command(load_suite(root), "run", "--port", name, "--stage", suite.stages[0])
    laid_out = "" if inside else f"Laid out {', '.join(f'{each}/' for each in _MATERIALS)}.\n"
    print(
        printable(
            f"{laid_out}Made {from_here(root / name)}/ and registered it in "
            f"{from_here(root / SUITE_FILE)}.\n"
            f"  read:    {from_here(root / GUIDE)}\n"
            f"  edit:    {from_here(root / name / 'run')}, so that it starts your program\n"
            f"  run:     {first}"
        )
    )
    return AGREE


def _lay_out(suite: Suite, root: Path, undo: ExitStack) -> None:
    for folder in _MATERIALS:
        undo.callback(shutil.rmtree, root / folder, ignore_errors=True)
        shutil.copytree(suite.root / folder, root / folder, copy_function=shutil.copyfile)
    # The cases hold every kind of line end, and Git must leave them alone.
    (root / "golden" / ".gitattributes").write_text("* -text\n", encoding="utf-8")
    settings = tomllib.loads((suite.root / SUITE_FILE).read_text(encoding="utf-8"))
    lines = [
        f"{key} = {_as_toml(value)}\n"
        for key, value in settings.items()
        if key not in _ONLY_IN_A_CHECKOUT
    ]
    undo.callback((root / SUITE_FILE).unlink, missing_ok=True)
    header = "# docs/harness.md describes every key.\n\n"
    (root / SUITE_FILE).write_text(header + "".join(lines), encoding="utf-8")


def _as_toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too; only a table is written otherwise."""
    if isinstance(value, dict):
        pairs = (f"{_as_toml(key)} = {_as_toml(each)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _write_folder(folder: Path, suite: Suite, undo: ExitStack) -> None:
    folder.mkdir()
    undo.callback(shutil.rmtree, folder, ignore_errors=True)
    for file in ("README.md", "run"):
        text = _filled(file, name=folder.name, stage=suite.stages[0])
        (folder / file).write_text(text, encoding="utf-8")
    (folder / "run").chmod(0o755)


def _register(path: Path, name: str, *, default: bool) -> None:
    row = _filled("row.toml", name=name, default=json.dumps(default))
    text = path.read_bytes().rstrip(b"\n") + b"\n\n" + row.encode()
    try:
        tomllib.loads(text.decode())
    except ValueError as error:
        raise ConformError(f"cannot add a row to the end of {path}: {error}") from None
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(text)
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _filled(template: str, **values: str) -> str:
    text = (_TEMPLATES / f"{template}.in").read_text(encoding="utf-8")
    return Template(text).safe_substitute(values)
