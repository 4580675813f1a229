"""Every mutant of the reference, in an order that a seed decides."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node
from universalmutator.mutator import mutants_regexp  # type: ignore[import-untyped]

from tools.mutants.memory import digest
from tools.mutants.sources import Sources, parse

# What the tool's own command takes for a C file.
_RULE_FILES = ["universal.rules", "c.rules", "c_like.rules"]
_NUMBER = re.compile(r"\b\d")
# A line that opens, closes or labels one of these also matters to runs that never enter it.
_BLOCKS = ("compound_statement", "case_statement", "labeled_statement")


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    before: str
    after: str
    function: str = ""
    twin: int = 0
    """How many earlier lines of the function have the same text."""
    spans: tuple[range, ...] = ()
    """The lines of each statement around the line, from the innermost out to the function."""

    @cached_property
    def id(self) -> str:
        """Free of the line's number and layout, so that it outlasts edits elsewhere in the file."""
        texts = ("".join(text.split()) for text in (self.before, self.after))
        return digest(self.file, self.function, self.twin, *texts)[:10]

    @property
    def place(self) -> str:
        return f"{self.file}:{self.function}"

    def applied_to(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.after.rstrip("\n")
        return "\n".join(lines)

    def __str__(self) -> str:
        before, after = (" ".join(text.split()) for text in (self.before, self.after))
        place = f"c/{self.file}:{self.line} {self.function}".strip()
        return f"{self.id} {place}\n  - {before}\n  + {after}"


def in_seeded_order(sources: Sources, seed: int) -> list[Mutant]:
    """Each mutant's place comes from its own text, so an edit redraws only the edited lines."""
    mutants = {
        mutant.id: mutant
        for file, text in sources.texts.items()
        if "generated" not in file
        for mutant in mutants_of(file, text)
        # The rest of a header only declares what a `.c` file defines.
        if file in sources.units or mutant.function or _NUMBER.search(mutant.before)
    }
    return sorted(mutants.values(), key=lambda mutant: digest(seed, mutant.id))


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    # The tool takes `{-` for the start of another language's comment, and would skip the rest.
    lines = [f"{line}\n" for line in source.replace("{-", "{ -").split("\n")]
    root = parse("".join(lines).encode())
    seen: Counter[tuple[str, str]] = Counter()
    places = []
    for row, line in enumerate(lines):
        function, spans = _surroundings(root, row, line.encode())
        places.append((function, seen[function, line.strip()], spans))
        seen[function, line.strip()] += 1
    with redirect_stdout(io.StringIO()):
        made = mutants_regexp(lines, _RULE_FILES, ignorePatterns=[], ignoreStringOnly=True)
    for number, after, *_ in made:
        yield Mutant(file, number, lines[number - 1], after, *places[number - 1])


def _surroundings(root: Node, row: int, line: bytes) -> tuple[str, tuple[range, ...]]:
    start, end = len(line) - len(line.lstrip()), len(line.rstrip())
    node = root.descendant_for_point_range((row, start), (row, end)) if end else None
    spans = []
    while node is not None:
        (first, _), (last, _) = node.start_point, node.end_point
        is_statement = node.type.endswith(("_statement", "declaration", "function_definition"))
        if is_statement and node.type not in _BLOCKS:
            spans.append(range(first + 1, last + 2))
        if node.type == "function_definition":
            return _declared_name(node), tuple(spans)
        node = node.parent
    return "", ()


def _declared_name(node: Node) -> str:
    while inner := node.child_by_field_name("declarator"):
        node = inner
    return (node.text or b"").decode()
