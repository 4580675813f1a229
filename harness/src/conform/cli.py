"""The `conform` command: finds the suite, then hands over to one command's module."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from conform import __version__
from conform.errors import UNABLE, ConformError
from conform.extensions import add_options, command_modules
from conform.suite import Suite, find_suite
from conform.visible import printable

_EPILOG = "Exit status: 0 all agree, 1 a difference, 2 it could not do what was asked."


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    # Being ended must stop the ports too, and an interrupt already does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ConformError, OSError) as error:
        for line in printable(str(error)).split("\n"):
            print(f"conform: {line}", file=sys.stderr)
    except KeyboardInterrupt:
        print("conform: interrupted", file=sys.stderr)
    except Exception:  # noqa: BLE001
        # Python's own status for a crash is 1, which here would claim a difference.
        sys.excepthook(*sys.exc_info())
    return UNABLE


def _dispatch(argv: list[str]) -> int:
    common = argparse.ArgumentParser(prog="conform", add_help=False, allow_abbrev=False)
    common.add_argument("--suite", metavar="DIR", help="the folder of another conform.toml")
    early, rest = common.parse_known_args(argv)
    suite: Suite | None = None
    try:
        suite = find_suite(early.suite)
    except ConformError:
        if rest and not {"-h", "--help", "--version"} & set(rest):
            raise
    modules = command_modules(suite)
    if not rest or rest[0] not in modules:
        _overview(common, modules).parse_args(rest)
        return UNABLE
    module = importlib.import_module(modules[rest[0]])
    parser = argparse.ArgumentParser(
        prog=f"conform {rest[0]}",
        description=module.__doc__,
        epilog=_EPILOG,
        parents=[common],
        allow_abbrev=False,
    )
    module.configure(parser)
    added = add_options(suite, rest[0], parser)
    arguments = parser.parse_args(rest[1:], argparse.Namespace(suite=early.suite))
    arguments.extension_options = {name: vars(arguments).get(name) for name in added}
    status: int = module.main(arguments, suite)
    return status


def _overview(common: argparse.ArgumentParser, modules: dict[str, str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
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
