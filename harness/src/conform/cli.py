"""The `conform` command: finds the suite, then hands over to one command's module."""

import argparse
import gc
import importlib
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from types import ModuleType
from typing import NoReturn

from conform import __version__
from conform.errors import UNABLE, ConformError
from conform.extensions import add_options, command_modules
from conform.process import take_charge
from conform.reports import github, publishing
from conform.suite import Suite, find_suite
from conform.visible import printable

_EPILOG = "Exit status: 0 all agree, 1 a difference, 2 it could not do what was asked."
# Named here, since their reports are owed even when the suite that defines commands is unreadable.
_REPORTING_COMMANDS = ("run", "shake", "fuzz", "merge")


class _UsageError(ConformError):
    """A bad command line, which argparse has already explained."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        print(f"{self.prog}: error: {printable(message)}", file=sys.stderr)
        raise _UsageError(message)


class _Request:
    """A command line, read as far as it can be without the suite or the command's own options."""

    def __init__(self, argv: list[str]) -> None:
        split = argv.index("--") if "--" in argv else len(argv)
        self.own, self.after_dashes = argv[:split], argv[split:]
        self.command = ""
        self.suite_name = ""
        self.reports = argparse.Namespace(github=False)

    def carry_out(self) -> int:
        common = _Parser(prog="conform", add_help=False, allow_abbrev=False)
        common.add_argument("--suite", metavar="DIR", help="the folder of another conform.toml")
        asks_for_help = bool({"-h", "--help", "--version"} & set(self.own))
        if not asks_for_help:
            self._prepare_reports()
        early, rest = common.parse_known_args(self.own)
        suite, problem = _suite_or_problem(early.suite)
        modules = command_modules(suite)
        if not rest or rest[0] not in modules:
            if problem and rest and not asks_for_help:
                raise problem
            if rest and not rest[0].startswith("-"):
                raise ConformError(
                    f"there is no command {rest[0]!r} here, only: {', '.join(sorted(modules))}\n"
                    "any other comes from the `extension` that a suite's file names"
                )
            _overview(common, modules).parse_args(rest)
            return UNABLE
        module = importlib.import_module(modules[rest[0]])
        arguments = self._parse(module, common, rest, suite)
        arguments.suite = early.suite
        has_program = getattr(module, "TAKES_PROGRAM", False) and arguments.program
        if problem and (
            early.suite or not (has_program or getattr(module, "SUITE_OPTIONAL", False))
        ):
            raise problem
        self.suite_name = suite.name if suite else ""
        status: int = module.main(arguments, suite)
        return status

    def refuse(self, reason: str) -> None:
        publishing.refuse(self.command, self.suite_name, reason, self.reports)

    def _prepare_reports(self) -> None:
        parser = _Parser(prog="conform", add_help=False, allow_abbrev=False)
        parser.add_argument("--suite", nargs="?")
        words = parser.parse_known_args(self.own)[1]
        if words and words[0] in _REPORTING_COMMANDS:
            self.command = words[0]
            publishing.add_report_options(parser, lenient=True)
            others = parser.parse_known_args(words[1:], self.reports)[1]
            publishing.prepare(self.command, self.reports, [*others, *self.after_dashes])

    def _parse(
        self,
        module: ModuleType,
        common: argparse.ArgumentParser,
        words: list[str],
        suite: Suite | None,
    ) -> argparse.Namespace:
        parser = _Parser(
            prog=f"conform {words[0]}",
            description=module.__doc__,
            epilog=_EPILOG,
            parents=[common],
            allow_abbrev=False,
        )
        module.configure(parser)
        added = add_options(suite, words[0], parser)
        if getattr(module, "TAKES_PROGRAM", False):
            arguments = parser.parse_args(words[1:])
            arguments.program = self.after_dashes[1:]
        else:
            arguments = parser.parse_args([*words[1:], *self.after_dashes])
        arguments.extension_options = {name: vars(arguments).get(name) for name in added}
        return arguments


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out one command line, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    take_charge()
    # The modules live to the end, so the collector need not walk them again and again.
    gc.freeze()
    warnings.formatwarning = lambda message, *_, **__: f"conform: {message}\n"
    request = _Request(list(sys.argv[1:] if argv is None else argv))
    guarded = github.in_actions() or "--github" in request.own
    with github.guarded_streams() if guarded else nullcontext():
        return _answer(request)


def _answer(request: _Request) -> int:
    try:
        return request.carry_out()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except _UsageError as error:
        request.refuse(str(error))
    except (ConformError, OSError, KeyboardInterrupt) as error:
        reason = "interrupted" if isinstance(error, KeyboardInterrupt) else str(error)
        request.refuse(reason)
        for line in printable(reason).split("\n"):
            print(f"conform: {line}", file=sys.stderr)
    except Exception as error:  # noqa: BLE001
        # Python's own status for a crash is 1, which here would claim a difference.
        sys.excepthook(*sys.exc_info())
        request.refuse(f"conform crashed: {type(error).__name__}: {error}")
    return UNABLE


def _suite_or_problem(directory: str | None) -> tuple[Suite | None, ConformError | None]:
    try:
        return find_suite(directory), None
    except ConformError as error:
        return None, error


def _overview(common: argparse.ArgumentParser, modules: dict[str, str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="conform",
        description="Hold several programs to the same bytes.",
        epilog=_EPILOG,
        parents=[common],
    )
    parser.add_argument("--version", action="version", version=f"conform {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in sorted(modules):
        summary = (importlib.import_module(modules[name]).__doc__ or "").partition("\n")[0]
        commands.add_parser(name, help=summary.replace("%", "%%"))
    return parser
