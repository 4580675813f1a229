"""The options that ask for reports, and writing a `Report` to wherever they point."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from conform.errors import ConformError
from conform.reports import github, terminal
from conform.reports.model import Report
from conform.suite import user_path
from conform.visible import printable

_FILE_OPTIONS = {
    "junit": "write a JUnit XML report",
    "html": "write a self-contained HTML report",
    "json": "write the results as JSON, which `conform merge` reads",
}


def add_report_options(parser: argparse.ArgumentParser, *, lenient: bool = False) -> None:
    """`lenient` lets a file's name be missing, for a command line that will be refused anyway."""
    for name, purpose in _FILE_OPTIONS.items():
        count = "?" if lenient else None
        parser.add_argument(f"--{name}", type=user_path, nargs=count, metavar="FILE", help=purpose)
    parser.add_argument(
        "--junit-port-names",
        action="store_true",
        help="name the JUnit test of a .cmd case by its port alone, and not by case and port",
    )
    parser.add_argument(
        "--github",
        action=argparse.BooleanOptionalAction,
        default=github.in_actions(),
        help="print GitHub annotations and write a step summary (the default in GitHub Actions)",
    )


def publish(report: Report, arguments: argparse.Namespace) -> int:
    """Write the files and annotations that `arguments` ask for; returns the exit status."""
    _write_files(report, arguments)
    _tell_github(report, arguments)
    return report.exit_status


def present(report: Report, arguments: argparse.Namespace, advice: Sequence[str] = ()) -> int:
    """`publish`, and print the failures, the table, the lines of `advice` and the totals."""
    # The files come first, so that a reader who closes the pipe does not cost them.
    try:
        _write_files(report, arguments)
    finally:
        with github.commands_suspended() if arguments.github and report.failures else nullcontext():
            for line in terminal.failure_lines(report, verbose=arguments.verbose):
                print(line)
        _tell_github(report, arguments)
        if report.entries:
            print(*terminal.table_lines(report), *advice, *report.closing_lines(), sep="\n")
        for line in printable(report.refusal).splitlines():
            print(f"conform: {line}", file=sys.stderr)
    return report.exit_status


def prepare(command: str, arguments: argparse.Namespace, words: Sequence[str]) -> None:
    """Fail before the work and not after it, and leave no earlier report to be taken for this one.

    `words` are the rest of the command line. A file among them is never written over.
    """
    named = {os.path.realpath(user_path(word.rpartition("=")[2])) for word in words}
    taken = set(filter(os.path.isfile, named))
    # A pipe or a device cannot take back what it was given, so it gets only the final report.
    files = {kind: path for kind, path in _files(arguments).items() if not _is_stream(path)}
    clashes = []
    for kind, path in files.items():
        if os.path.realpath(path) in taken:
            setattr(arguments, kind, None)
            clashes.append(f"--{kind} would write over {path}, which is named twice")
        taken.add(os.path.realpath(path))
    if clashes:
        raise ConformError("\n".join(clashes))
    for kind, path in files.items():
        stopped = Report(command, "", refusal="it was stopped before its end")
        _write(path, _render(kind, stopped, arguments))


def refuse(command: str, suite: str, reason: str, arguments: argparse.Namespace) -> None:
    """Say in every report that can still be written why there are no verdicts."""
    report = Report(command, suite, refusal=reason)
    with suppress(ConformError):
        _write_files(report, arguments)
    with suppress(OSError):
        _tell_github(report, arguments)


def _is_stream(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def _files(arguments: argparse.Namespace) -> dict[str, Path]:
    return {kind: path for kind in _FILE_OPTIONS if (path := getattr(arguments, kind, None))}


def _write_files(report: Report, arguments: argparse.Namespace) -> None:
    problems = []
    for kind, path in _files(arguments).items():
        try:
            _write(path, _render(kind, report, arguments))
        except ConformError as error:
            problems.append(str(error))
    if problems:
        raise ConformError("\n".join(problems))


def _render(kind: str, report: Report, arguments: argparse.Namespace) -> str:
    """Each view is imported on demand, so that a plain run pays for none."""
    if kind == "junit":
        from conform.reports.junit import render_junit

        return render_junit(report, port_names=getattr(arguments, "junit_port_names", False))
    if kind == "html":
        from conform.reports.html import render_page

        return render_page(report)
    from conform.reports.stored import render_json

    return render_json(report)


def _write(path: Path, text: str, mode: str = "w") -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
    except OSError as error:
        raise ConformError(f"cannot write the report {path}: {error.strerror}") from None


def _tell_github(report: Report, arguments: argparse.Namespace) -> None:
    if not arguments.github:
        return
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        from conform.reports.summary import render_summary

        try:
            _write(Path(summary), render_summary(report), "a")
        except ConformError as error:
            # Nobody asked for it: a container often has the variable but not the folder.
            print(f"conform: {error}", file=sys.stderr)
    for annotation in github.annotations(report):
        github.issue(annotation)
