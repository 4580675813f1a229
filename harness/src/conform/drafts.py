"""What a test's own text adds to its `[[inputs]]` table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from conform.allowances import Rule
from conform.steps import Step, parse_step


@dataclass
class Draft:
    """One case, as comments or a reader give it. `name` tells apart the cases of one file."""

    name: str = ""
    description: str = ""
    line: int = 1
    commands: list[str] = field(default_factory=list)
    arguments: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    stdin: bytes | None = None
    given: dict[str, bytes] = field(default_factory=dict)
    stated: dict[str, bytes] = field(default_factory=dict)
    stated_for_port: dict[str, dict[str, bytes]] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)

    def steps(self, program: str, substitutions: Mapping[str, str]) -> tuple[Step, ...]:
        """Its own commands, which replace the table's, with another runner's words translated."""
        lines = self.commands
        if lines and (words := sorted(filter(None, substitutions), key=len, reverse=True)):
            pattern = re.compile("|".join(map(re.escape, words)))
            lines = [pattern.sub(lambda found: substitutions[found[0]], line) for line in lines]
        return tuple(parse_step(line, program) for line in lines)


def encode(text: str | bytes) -> bytes:
    """UTF-8 that gives back the stray bytes of a text that was read with none lost."""
    return text if isinstance(text, bytes) else text.encode("utf-8", "surrogateescape")
