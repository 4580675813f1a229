"""The command lines that reports offer for repeating what they show."""

import glob
import os
import shutil
from pathlib import Path

from conform.findings import quote
from conform.ports import Port
from conform.results import Result
from conform.suite import Suite, enclosing_suite


def launcher() -> str:
    """The name by which the user can start `conform`."""
    path = os.environ.get("CONFORM_LAUNCHER", "conform")
    return "conform" if shutil.which("conform") == path else path


def conform_command(suite: Suite, *words: str) -> str:
    """The `conform` command line that does `words` on this suite, from where the user is."""
    implied = enclosing_suite(Path.cwd()) or os.environ.get("CONFORM_SUITE")
    named = not suite.installed and (implied is None or Path(implied).resolve() != suite.root)
    place = ["--suite", str(suite.root)] if named else []
    return " ".join(map(quote, [launcher(), *words[:1], *place, *words[1:]]))


def repeat_command(suite: Suite, result: Result) -> str:
    port = result.port
    return conform_command(
        suite, "run", *port.option, *known_failures_option(port), case_word(result.case.id)
    )


def known_failures_option(port: Port) -> list[str]:
    """Nothing for a list that came through a pipe, which cannot be read again."""
    listed = port.known_failures
    again = listed is not None and listed.is_file() and not listed.is_relative_to("/dev")
    return ["--known-failures", str(listed)] if again else []


def case_word(case: str) -> str:
    """A case's id as an argument. One that starts like an option becomes a glob."""
    return "[-]" + glob.escape(case[1:]) if case.startswith("-") else case
