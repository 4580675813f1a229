"""GitHub Actions: an annotation on each failing case's file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from conform.reports.text import failure_text, title
from conform.results import Run
from conform.visible import visible

# GitHub shows no more than this many errors for one step.
_MOST_ANNOTATIONS = 10


def annotations(run: Run) -> Iterator[str]:
    workspace = os.environ.get("GITHUB_WORKSPACE", ".")
    for result in run.failures[:_MOST_ANNOTATIONS]:
        file = _property(visible(os.path.relpath(result.case.path, workspace)))
        message = _message(failure_text(run.plan.suite, result))
        yield f"::error file={file},line=1,title={_property(title(result))}::{message}"


@contextmanager
def commands_suspended() -> Iterator[None]:
    """The runner obeys `::command::` lines in a log, and a port's output may hold some."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}")
    try:
        yield
    finally:
        print(f"::{token}::")


def _message(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")
