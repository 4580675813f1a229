"""A sitting's commands: which one a step or a byte of output belongs to."""

import re
from dataclasses import dataclass

from conform.visible import decode
from conform_cosmos.invocation import Invocation

_ECHO = re.compile(rb"\n> (.*)\n")
_LONGEST_LINE = 4096


@dataclass(frozen=True)
class Command:
    number: int
    text: str
    offset: int
    """Where its echo starts in the output."""
    line: int | None
    """In the input; a replay has none."""

    @property
    def name(self) -> str:
        return self.text.partition(" ")[0]

    def __str__(self) -> str:
        text = f"`{self.text[:60]}`" if self.text else "an empty line"
        line = f", input line {self.line}" if self.line not in (None, self.number) else ""
        return f"command {self.number} ({text}{line})"


def commands_of(invocation: Invocation, stdout: bytes) -> list[Command]:
    """The game echoes each command that it obeys, and only those."""
    lines = [] if "replay" in invocation.options else invocation.lines
    obeyed = iter(number for number, line in enumerate(lines, 1) if _is_obeyed(line))
    return [
        Command(number, decode(echo[1]), echo.start(), next(obeyed, None))
        for number, echo in enumerate(_ECHO.finditer(stdout), 1)
    ]


def _is_obeyed(line: bytes) -> bool:
    try:
        text = line.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return False
    is_comment = text.lstrip(" \t\xa0\u202f").startswith("#")
    return not (is_comment or "\0" in text or len(line.rstrip(b"\r\n")) > _LONGEST_LINE)
