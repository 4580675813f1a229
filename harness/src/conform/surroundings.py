"""The environment that a port gets: the caller's, with nothing that the way here has added."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from conform.table import Table
from conform.templates import fill

SHELL_BOOKKEEPING = ("OLDPWD", "SHLVL", "_")
"""What each shell on the way rewrites, so that no two ways of running a case would agree."""

_ADDED = (
    *SHELL_BOOKKEEPING,
    "CONFORM_LAUNCHER",
    "CONFORM_SUITE",
    "PYTEST_CURRENT_TEST",
    "PYTEST_VERSION",
    "PYTEST_XDIST_TESTRUNUID",
    "PYTEST_XDIST_WORKER",
    "PYTEST_XDIST_WORKER_COUNT",
)
# Started in the C locale, Python sets LC_CTYPE to one of these (PEP 538).
_COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")
_adopted: list[dict[str, str]] = []


@dataclass(frozen=True)
class Environment:
    """What the suite's `[environment]` declares. A `umask` below 0 leaves the caller's."""

    clean: bool = False
    keep: tuple[str, ...] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    umask: int = -1

    def in_folder(self, folder: str) -> dict[str, str]:
        """The variables for a run in `folder`, before the port's and the case's own."""
        inherited = caller_environment()
        if self.clean:
            inherited = {name: inherited[name] for name in self.keep if name in inherited}
        declared = {name: text.replace("{folder}", folder) for name, text in self.variables.items()}
        return {**inherited, "PWD": folder, **declared}


def environment_from(row: Table, root: Path) -> Environment:
    """Read the table `[environment]`."""
    clean, keep = row.flag("clean", default=False), row.texts("keep")
    variables = {
        name: fill(text, {"root": str(root)}) for name, text in row.variables("set").items()
    }
    umask = row.text("umask", "")
    row.finish()
    if "keep" in row.values and not clean:
        raise row.error("`keep` does nothing without `clean = true`")
    for name in keep:
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise row.error(f"`keep` takes the names of variables, not {name!r}")
    if not re.fullmatch("(0?[0-7]{3})?", umask):
        raise row.error('`umask` must be three octal digits, such as "022"')
    kept = keep if "keep" in row.values else ("PATH",)
    return Environment(clean, kept, variables, int(umask or "-1", 8))


def stand_in_script(command: Sequence[str]) -> bytes:
    """What a case's shell line finds on `PATH` under the program's name: it runs the port."""
    # By its full path, or a port that has the program's name would find this script again.
    program = os.path.abspath(shutil.which(command[0]) or command[0])
    line = shlex.join([program, *command[1:]])
    return f'#!/bin/sh\nexec {line} "$@"\n'.encode("utf-8", "surrogateescape")


def caller_environment() -> dict[str, str]:
    """A copy of the variables that the user gave to `conform` or to pytest."""
    if _adopted:
        return dict(_adopted[-1])
    variables = dict(os.environ)
    for name in _ADDED:
        variables.pop(name, None)
    if variables.get("LC_CTYPE") in _COERCED_LOCALES:
        del variables["LC_CTYPE"]
        variables |= _locale_at_start()
    return variables


def adopt_environment(variables: Mapping[str, str]) -> None:
    """Take `variables` for the caller's from here on, whatever becomes of `os.environ`."""
    _adopted[:] = [dict(variables)]


@contextmanager
def environment_held() -> Iterator[None]:
    """Read `os.environ` once for many runs; reading it costs a tenth of a small case."""
    _adopted.append(caller_environment())
    try:
        yield
    finally:
        _adopted.pop()


@cache
def _locale_at_start() -> dict[str, str]:
    try:
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        return {"LC_CTYPE": os.environ["LC_CTYPE"]}
    pairs = (entry.partition("=") for entry in entries)
    return {name: text for name, _, text in pairs if name == "LC_CTYPE"}
