"""Finding the functions of one source file. The parsers are loaded only when first used."""

import importlib
import os
import re
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import TYPE_CHECKING

from conform.errors import ConformError
from conform.sources.grammars import Grammar, known_grammars

if TYPE_CHECKING:
    from tree_sitter import Node, Parser, Query

_TAG = re.compile(r"@definition\.(?:function|method)\b")
_WRAPPERS = ("decorated_definition", "export_statement")


def fold(name: str) -> str:
    """What all spellings of a name share: `kind_lost`, `_kind_lost`, `kindLost`, `KindLost`."""
    return "".join(filter(str.isalnum, name)).lower()


@dataclass(frozen=True)
class Function:
    """`path` is from the suite's folder. Lines count from 1 and take in the leading comment."""

    port: str
    name: str
    path: PurePosixPath
    first_line: int
    last_line: int
    comment: str
    code: str

    @property
    def key(self) -> str:
        return fold(self.name)

    @property
    def room(self) -> str:
        return self.path.parent.name.lower()

    @property
    def unit(self) -> str:
        """The file's name in every port, such as `rules/battle`."""
        return f"{self.room}/{fold(self.path.stem)}".removeprefix("/")

    @property
    def text(self) -> str:
        """The comment and the code, less the indentation that they share."""
        return self.comment + self.code


def read_functions(port: str, grammar: Grammar, root: Path, path: Path) -> list[Function]:
    """Every function and method with a body, in the file's order."""
    source = path.read_bytes()
    lines = source.decode("utf-8", "replace").replace("\r\n", "\n").split("\n")
    place = PurePosixPath(os.path.relpath(path, root))
    functions = []
    for name, node in definitions(grammar, source):
        start, end = node.start_point[0], _last_row(node)
        first = _first_comment_row(node, lines)
        text = textwrap.dedent("\n".join(lines[first : end + 1])).split("\n")
        comment, code = _joined(text[: start - first]), _joined(text[start - first :])
        functions.append(Function(port, name, place, first + 1, end + 1, comment, code))
    return functions


def _module(name: str, grammar: Grammar) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        advice = f"run `pip install {name.replace('_', '-')}` in the harness's environment"
        if name == "tree_sitter" or grammar in known_grammars().values():
            advice = (
                "run `make pip-show` in the checkout, or install the harness with its extra, "
                "`pip install './harness[show]'`"
            )
        raise ConformError(f"reading {grammar.title} needs the package {name}: {advice}") from None


@cache
def _tools(grammar: Grammar) -> "tuple[Parser, Query]":
    tree_sitter, package = _module("tree_sitter", grammar), _module(grammar.module, grammar)
    # A package with several dialects names each after its language.
    load = getattr(package, "language", None) or getattr(package, f"language_{grammar.lexer}")
    query = grammar.query or _TAG.sub("@function", getattr(package, "TAGS_QUERY", None) or "")
    if not query:
        raise ConformError(f"the package {grammar.module} does not say what a function looks like")
    syntax = tree_sitter.Language(load())
    return tree_sitter.Parser(syntax), tree_sitter.Query(syntax, query)


def definitions(grammar: Grammar, source: bytes) -> "list[tuple[str, Node]]":
    """Each function's name and its node, which takes in a decorator or an `export`."""
    parser, query = _tools(grammar)
    from tree_sitter import QueryCursor

    found = {}
    for _, captures in QueryCursor(query).matches(parser.parse(source).root_node):
        if "function" not in captures:
            continue
        (name,), (node,) = captures["name"], captures["function"]
        while node.parent and node.parent.type in _WRAPPERS:
            node = node.parent
        found[name.start_byte] = (source[name.start_byte : name.end_byte].decode(), node)
    return [found[start] for start in sorted(found)]


def _last_row(node: "Node") -> int:
    row, column = node.end_point
    return row if column else row - 1


def _first_comment_row(node: "Node", lines: list[str]) -> int:
    """The comments directly above count, unless one trails other code."""
    row = node.start_point[0]
    # Python's grammar puts a comment above a class's first method outside the class's block.
    above = node.prev_sibling or (node.parent.prev_sibling if node.parent else None)
    while above and above.type.endswith("comment") and _last_row(above) == row - 1:
        start, column = above.start_point
        if lines[start].encode()[:column].strip():
            break
        row, above = start, above.prev_sibling
    return row


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
