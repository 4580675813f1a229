"""Show one function as each port has it, or list the names."""

import argparse
import os
import shutil
import sys
import textwrap
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from conform.errors import AGREE, ConformError
from conform.extensions import answers
from conform.sources.catalogue import Catalogue
from conform.sources.functions import Function
from conform.sources.grammars import grammar_for
from conform.suite import SUITE_FILE, Suite
from conform.visible import visible


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="in any spelling; FILE.NAME picks one file's")
    add(
        "--port",
        dest="ports",
        action="append",
        default=[],
        metavar="NAME",
        help="only this port; repeatable (default: all)",
    )
    add(
        "--color",
        choices=("auto", "always", "never"),
        default="auto",
        help="auto highlights on a terminal, unless NO_COLOR is set",
    )


def main(arguments: argparse.Namespace, suite: Suite) -> int:
    files = _source_files(suite, arguments.ports)
    sources = Catalogue(suite.root, files)
    if arguments.name is None:
        _list_names(sources)
        return AGREE
    unread = _unreadable(sources)
    readable = {port: paths for port, paths in files.items() if port not in unread}
    if not unread:
        _show(sources, files, arguments)
        return AGREE
    # The name may be one that only an unread port has.
    with suppress(ConformError):
        _show(Catalogue(suite.root, readable), readable, arguments)
    raise ConformError("\n".join(dict.fromkeys(unread.values())))


def _unreadable(sources: Catalogue) -> dict[str, str]:
    """By port, why it cannot be read. One missing parser must not hide the other ports."""
    reasons = {}
    for port in sources.ports:
        try:
            sources.functions(port)
        except ConformError as error:
            reasons[port] = str(error)
    return reasons


def _show(sources: Catalogue, files: dict[str, list[Path]], arguments: argparse.Namespace) -> None:
    if not (found := sources.find(arguments.name)):
        nearest = ", ".join(sources.nearest(arguments.name))
        advice = f"the nearest are: {nearest}" if nearest else "`conform show` lists the names"
        raise ConformError(f"no function is named {arguments.name!r}; {advice}")
    color = _wants_color(arguments.color)
    blocks = []
    for port, title in _titles(files).items():
        own = [_block(title, each, color=color) for each in found if each.port == port]
        blocks += own or [_heading(f"{title}: none of that name", color=color)]
    print("\n".join(blocks), end="")


def _source_files(suite: Suite, wanted: list[str]) -> dict[str, list[Path]]:
    """By port. Of several rows that are built from the same files, the first stands for all."""
    files: dict[str, list[Path]] = next(iter(answers(suite, "source_files")), {})
    for port in () if files else suite.ports.values():
        scripts = [Path(word) for word in port.command if os.path.isabs(word)]
        own = port.source_files() or [path for path in scripts if path.is_file()]
        own = [path for path in own if grammar_for(path.suffix)]
        if own and (port.name in wanted or own not in files.values()):
            files[port.name] = own
    if not files:
        raise ConformError(f"no port has source files: list them as `sources` in {SUITE_FILE}")
    if unknown := [name for name in wanted if name not in files]:
        raise ConformError(
            f"cannot read the sources of {unknown[0]!r}, only of: {', '.join(files)}"
        )
    chosen = {name: files[name] for name in wanted or files}
    if not any(chosen.values()):
        raise ConformError("the ports' sources are not here; name a checkout with --suite DIR")
    return chosen


def _titles(files: dict[str, list[Path]]) -> dict[str, str]:
    """A port goes by its language, unless another has the same."""
    grammars = {port: paths and grammar_for(paths[0].suffix) for port, paths in files.items()}
    titles = {port: grammar.title if grammar else port for port, grammar in grammars.items()}
    return titles if len(set(titles.values())) == len(titles) else {port: port for port in files}


def _list_names(sources: Catalogue) -> None:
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


def _block(title: str, function: Function, *, color: bool) -> str:
    place = f"{function.path}:{function.first_line}-{function.last_line}"
    text = "\n".join(map(visible, function.text.expandtabs(4).split("\n")))
    if color and (grammar := grammar_for(function.path.suffix)):
        from pygments import highlight
        from pygments.formatters import TerminalFormatter
        from pygments.lexers import get_lexer_by_name

        text = highlight(text, get_lexer_by_name(grammar.lexer), TerminalFormatter())
    return _heading(f"{title}: {place}", color=color) + text
