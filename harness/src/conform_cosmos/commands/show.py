"""Show one function in all five languages, or list the names."""

import argparse
import os
import shutil
import sys
import textwrap
from itertools import groupby

from conform.errors import AGREE, ConformError
from conform.suite import Suite
from conform.visible import visible
from conform_cosmos.sources import LANGUAGES, Function, Sources


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="in any spelling; FILE.NAME picks one file's")
    add(
        "--port",
        dest="ports",
        action="append",
        default=[],
        metavar="NAME",
        help=f"one of {', '.join(LANGUAGES)}; repeatable (default: all)",
    )
    add(
        "--color",
        choices=("auto", "always", "never"),
        default="auto",
        help="auto highlights on a terminal, unless NO_COLOR is set",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    sources = Sources(suite.root, arguments.ports or LANGUAGES)
    if not any((suite.root / LANGUAGES[port].folder).is_dir() for port in sources.ports):
        raise ConformError(
            "the ports' sources are not here; name a checkout of Epic Cosmos with --suite DIR"
        )
    if arguments.name is None:
        _list_names(sources)
        return AGREE
    if not (found := sources.find(arguments.name)):
        nearest = ", ".join(sources.nearest(arguments.name))
        advice = f"the nearest are: {nearest}" if nearest else "`conform show` lists the names"
        raise ConformError(f"no function is named {arguments.name!r}; {advice}")
    color = _wants_color(arguments.color)
    blocks = []
    for port in sources.ports:
        own = [_block(function, color=color) for function in found if function.port == port]
        blocks += own or [_heading(f"{LANGUAGES[port].title}: none of that name", color=color)]
    print("\n".join(blocks), end="")
    return AGREE


def _list_names(sources: Sources) -> None:
    """The names of the first port that has any: the others spell the same ones in their way."""
    functions = next(filter(None, map(sources.functions, sources.ports)), [])
    width = min(shutil.get_terminal_size().columns, 100)
    for unit, members in groupby(functions, lambda function: function.unit):
        names = " ".join(dict.fromkeys(function.name for function in members))
        print(visible(unit))
        print(textwrap.indent(textwrap.fill(names, max(width - 4, 20)), "    "))


def _wants_color(choice: str) -> bool:
    if choice != "auto":
        return choice == "always"
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused


def _heading(text: str, *, color: bool) -> str:
    line = f"=== {visible(text)}"
    return f"\x1b[1m{line}\x1b[0m\n" if color else f"{line}\n"


def _block(function: Function, *, color: bool) -> str:
    language = LANGUAGES[function.port]
    place = f"{function.path}:{function.first_line}-{function.last_line}"
    text = "\n".join(map(visible, function.text.expandtabs(4).split("\n")))
    if color:
        from pygments import highlight
        from pygments.formatters import TerminalFormatter
        from pygments.lexers import get_lexer_by_name

        text = highlight(text, get_lexer_by_name(language.lexer), TerminalFormatter())
    return _heading(f"{language.title}: {place}", color=color) + text
