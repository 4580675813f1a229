"""GitHub Actions: annotations, and keeping all other text from acting as a workflow command."""

import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from conform.reports.from_run import report_of
from conform.reports.groups import group_failures
from conform.reports.model import Entry, Report
from conform.results import Run
from conform.visible import printable, visible

# GitHub shows no more than this many errors for one step.
_MOST_ANNOTATIONS = 10
# The runner obeys a line that starts with `::`, blanks aside, or has `##[` anywhere.
_COMMAND_MARK = re.compile(r"(?:\A|(?<=[\r\n]))[^\S\r\n]*::|##\[")


def in_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


class GuardedStream:
    """Writes the last character of a workflow command's mark as an escape, such as `:\\x3a`.

    `::stop-commands::` alone would not do: the runner reads the two streams in no fixed order.
    """

    def __init__(self, stream: TextIO) -> None:
        self.unguarded = stream
        self._line = ""

    def write(self, text: str) -> int:
        # A mark may begin in what was written before.
        whole = _COMMAND_MARK.sub(_defused, self._line + text)
        self.unguarded.write(whole[len(self._line) :])
        self._line = whole[max(whole.rfind("\n"), whole.rfind("\r")) + 1 :]
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unguarded, name)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within it, only `issue` can give the runner a command."""
    output, errors = (cast("TextIO", GuardedStream(each)) for each in (sys.stdout, sys.stderr))
    with redirect_stdout(output), redirect_stderr(errors):
        yield


def issue(command: str) -> None:
    """Print a workflow command that the runner is meant to obey."""
    print(command, file=getattr(sys.stdout, "unguarded", sys.stdout))


@contextmanager
def commands_suspended() -> Iterator[None]:
    """Tell the runner that what is printed meanwhile holds no command."""
    token = secrets.token_hex(16)
    issue(f"::stop-commands::{token}")
    try:
        yield
    finally:
        issue(f"::{token}::")


def annotations(run: Report | Run) -> Iterator[str]:
    """One for a refusal, then one for each difference, and then for further cases of each."""
    report = report_of(run) if isinstance(run, Run) else run
    if report.refusal:
        yield f"::error title={_property(report.title)}::{_message(printable(report.refusal))}"
    groups = group_failures(report.failures)
    chosen = [(group.first, len(group.entries) - 1) for group in groups]
    chosen += [(entry, 0) for group in groups for entry in group.entries[1:]]
    for entry, others in chosen[: _MOST_ANNOTATIONS - bool(report.refusal)]:
        title = f"{entry.heading}: {entry.title}" if entry.label else entry.title
        text = entry.text() + (f"\nsame difference in {others} more" if others else "")
        yield f"::error {_place(entry)}title={_property(title)}::{_message(text)}"


def _place(entry: Entry) -> str:
    if not entry.file:
        return ""
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE", "."))
    file = os.path.relpath(os.path.realpath(entry.file), workspace)
    return f"file={_property(visible(file))},line={entry.line},"


def _defused(mark: re.Match[str]) -> str:
    return f"{mark[0][:-1]}\\x{ord(mark[0][-1]):02x}"


def _message(text: str) -> str:
    escaped = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    return re.sub(r"##\[", _defused, escaped)


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")
