"""Reading a trace: a line `GAME TURN PHASE RNG STATE` for each step, and perhaps its state."""

import re
from dataclasses import dataclass, field

from conform.locate.trace import first_parting
from conform.visible import decode
from conform_cosmos.locate.fields import parse_fields

__all__ = ["COMMAND", "Step", "commands_before", "first_parting", "parse_trace"]

COMMAND = "command"
_HEAD = re.compile(
    r"^(\d{1,10}) (\d{1,10}) ([a-z_]+) (-?\d{1,20}) (-?\d{1,20})\n", re.MULTILINE | re.ASCII
)


@dataclass(frozen=True)
class Step:
    game: int
    turn: int
    phase: str
    rng: int
    checksum: int
    state: str = field(default="", compare=False)

    @property
    def fields(self) -> dict[str, str]:
        return parse_fields(self.state.split("\n"))

    @property
    def label(self) -> tuple[int, int, str]:
        return self.game, self.turn, self.phase


def parse_trace(data: bytes) -> list[Step]:
    """Line ends and a byte order mark are let through here, to be reported as text."""
    text = decode(data).removeprefix("\ufeff").replace("\r\n", "\n")
    heads = list(_HEAD.finditer(text))
    ends = [*(head.start() for head in heads[1:]), len(text)]
    return [
        Step(int(h[1]), int(h[2]), h[3], int(h[4]), int(h[5]), text[h.end() : end])
        for h, end in zip(heads, ends, strict=False)
    ]


def commands_before(steps: list[Step], index: int) -> int:
    """A command's own step comes after those of the turns that it plays."""
    return sum(step.phase == COMMAND for step in steps[:index])
