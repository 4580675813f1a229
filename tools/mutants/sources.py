"""The reference's source files, read once so that an edit cannot disturb a run."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import tree_sitter_c
from tree_sitter import Language, Node, Parser

from tools.mutants.memory import digest

_NOT_THE_PROGRAM = ("build", "fuzz", "tests")
_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
_C = Language(tree_sitter_c.language())


class Sources:
    def __init__(self, folder: Path) -> None:
        names = sorted(path.relative_to(folder) for path in folder.rglob("*.[ch]"))
        self.texts = {
            name.as_posix(): without_comments((folder / name).read_bytes())
            for name in names
            if name.parts[0] not in _NOT_THE_PROGRAM
        }
        self.units = [file for file in self.texts if file.endswith(".c")]
        self.digest = digest(self.texts)

    def units_using(self, file: str) -> list[str]:
        return [unit for unit in self.units if file in self.parts[unit]]

    @cached_property
    def parts(self) -> dict[str, list[str]]:
        """For each `.c` file: itself, and the headers that it includes, directly or not."""
        parts = {unit: [unit] for unit in self.units}
        for files in parts.values():
            for file in files:
                included = _INCLUDE.findall(self.texts[file])
                files += [name for name in included if name in self.texts and name not in files]
        return parts


def parse(source: bytes) -> Node:
    return Parser(_C).parse(source).root_node


def without_comments(source: bytes) -> str:
    """Every line keeps its number. The mutator would pass over a line that holds a comment."""
    for comment in reversed(list(_comments(parse(source)))):
        gap = b"\n" * source.count(b"\n", comment.start_byte, comment.end_byte) or b" "
        source = source[: comment.start_byte] + gap + source[comment.end_byte :]
    return "".join(f"{line.rstrip()}\n" for line in source.decode().split("\n"))


def _comments(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.type == "comment":
            yield child
        else:
            yield from _comments(child)
