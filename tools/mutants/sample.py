"""Every mutant that universalmutator makes of the rules and the save code, in a seeded order."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from universalmutator.mutator import mutants_regexp  # type: ignore[import-untyped]

MUTATED = ("rules/*.c", "save/*.c")

# What the tool's own command takes for a C file.
_RULE_FILES = ["universal.rules", "c.rules", "c_like.rules"]


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    before: str
    after: str
    twin: int = 0
    """How many earlier lines of the file have the same text."""

    @property
    def id(self) -> str:
        """Free of the line's number, so that it outlasts edits elsewhere in the file."""
        return _digest(self.file, self.twin, self.before.strip(), self.after.strip())[:10]

    def applied_to(self, source: str) -> str:
        lines = source.splitlines(keepends=True)
        lines[self.line - 1] = self.after
        return "".join(lines)

    def __str__(self) -> str:
        before, after = (" ".join(text.split()) for text in (self.before, self.after))
        return f"{self.id} c/{self.file}:{self.line}\n  - {before}\n  + {after}"


def in_seeded_order(sources: Path, seed: int) -> list[Mutant]:
    """Each mutant's place comes from its own text, so an edit redraws only the edited lines."""
    paths = sorted(path for pattern in MUTATED for path in sources.glob(pattern))
    mutants = {
        mutant.id: mutant
        for path in paths
        for mutant in mutants_of(path.relative_to(sources).as_posix(), path.read_text("utf-8"))
    }
    return sorted(mutants.values(), key=lambda mutant: _digest(seed, mutant.id))


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    # The tool takes `{-` for the start of another language's comment, and would skip the rest.
    lines = source.replace("{-", "{ -").splitlines(keepends=True)
    seen: Counter[str] = Counter()
    twins = []
    for line in lines:
        twins.append(seen[line.strip()])
        seen[line.strip()] += 1
    with redirect_stdout(io.StringIO()):
        made = mutants_regexp(lines, _RULE_FILES, ignorePatterns=[], ignoreStringOnly=True)
    for number, after, *_ in made:
        yield Mutant(file, number, lines[number - 1], after, twins[number - 1])


def _digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()
