"""The command lines that reports offer for repeating what they show."""

import os
import shutil
from pathlib import Path

from conform.findings import quote
from conform.results import Result
from conform.suite import Suite, enclosing_suite


def conform_command(suite: Suite, *words: str) -> str:
    """The `conform` command line that does `words` on this suite, from where the user is."""
    launcher = os.environ.get("CONFORM_LAUNCHER", "conform")
    if shutil.which("conform") == launcher:
        launcher = "conform"
    implied = enclosing_suite(Path.cwd()) or os.environ.get("CONFORM_SUITE")
    named = not suite.installed and (implied is None or Path(implied).resolve() != suite.root)
    place = ["--suite", str(suite.root)] if named else []
    return " ".join(map(quote, [launcher, *words[:1], *place, *words[1:]]))


def repeat_command(suite: Suite, result: Result) -> str:
    port = result.port
    listed = ["--known-failures", str(port.known_failures)] if port.known_failures else []
    return conform_command(suite, "run", *port.option, *listed, result.case.id)
