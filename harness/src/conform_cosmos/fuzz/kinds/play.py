"""Whole games, from the first screen to the last, by a player who mostly keeps to the rules.

The reference plays along, from save to save. Its `dump` suggests commands, and its trace tells
which of them were legal: those that changed the state.
"""

import json
from collections.abc import Iterator
from itertools import pairwise

from conform.errors import ConformError
from conform_cosmos.fuzz.noise import garbled
from conform_cosmos.fuzz.player import Player
from conform_cosmos.fuzz.sittings import TURN_LIMIT, narrow_sitting
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.trace import COMMAND, parse_trace

STAGE = "play"
narrow = narrow_sitting

_MOST_STEPS = 30
_REFUSED_KEPT_PERCENT = 12
_CARRIED = "saves/slot3.sav"
_FLAG_PERCENTS = {
    "--trace=trace.txt": 60,
    "--record=game.rec": 25,
    "--memory-saves": 25,
    "--color=always": 25,
    "--plain": 20,
}


def generate(source: Source) -> Iterator[Invocation]:
    galaxy = source.galaxy()
    flags = [flag for flag, percent in _FLAG_PERCENTS.items() if source.chance(percent)]
    line_end = b"\r\n" if source.chance(10) else b"\n"
    stdin = b"".join(line + line_end for line in _Game(source, galaxy).commands())
    yield Invocation((*galaxy, f"--lang={source.language}", f"--fog={source.fog}", *flags), stdin)


class _Game:
    def __init__(self, source: Source, galaxy: tuple[str, ...]) -> None:
        self._source = source
        self._start = galaxy
        self._files: dict[str, bytes] = {}
        self._player = self._play([])[1]

    def commands(self) -> Iterator[bytes]:
        source, random = self._source, self._source.random
        # Left alone, an empire dies early; the autopilot carries it to the late game.
        autopilot = random.choice((15, 60, 90))
        if source.chance(30):
            yield from self._step([], f"auto {random.randint(20, 50)}")
        for _ in range(_MOST_STEPS):
            if self._player.is_over:
                break
            by_hand = random.choice(("end", "end", f"wait {random.randint(1, 6)}"))
            advance = f"auto {random.randint(1, 8)}" if source.chance(autopilot) else by_hand
            if source.chance(12):
                advance = random.choice(
                    ("save 1", "save 2", "save 1", "load 1", "load 2", "load 0")
                )
            actions = [self._player.action() for _ in range(random.randint(2, 10))]
            yield from self._step(actions, advance)
        ending = [f"auto {TURN_LIMIT}", self._player.action(), "history", "emp", "save 2"]
        ending += [self._player.view(), "load backup", "load 2", "load 1", "end"]
        yield from map(str.encode, [*ending, *random.choice(([], ["quit", "map"], ["", "dump"]))])

    def _step(self, actions: list[str], advance: str) -> Iterator[bytes]:
        source, before = self._source, self._player
        changed, self._player = self._play([*actions, advance])
        for action, legal in zip(actions, changed, strict=False):
            if legal or source.chance(_REFUSED_KEPT_PERCENT):
                yield action.encode()
        yield advance.encode()
        yield from (before.view().encode() for _ in range(source.random.randint(0, 2)))
        # On the end screen, a line garbled into a blank would end the sitting.
        if source.chance(25) and not self._player.is_over:
            yield garbled(source, source.random.choice((before.view(), before.action())))

    def _play(self, commands: list[str]) -> tuple[list[bool], Player]:
        """Whether each command changed the state, and the player's view afterwards."""
        stdin = "".join(f"{line}\n" for line in ("slots", *commands, "save 3", "dump")).encode()
        arguments = (*self._start, "--fog=off", "--trace=trace.txt")
        outcome = self._source.ask(Invocation(arguments, stdin, self._files))
        self._files |= {n: data for n, data in outcome.files.items() if n.startswith("saves/")}
        self._start = (f"--load={_CARRIED}",)
        steps = [s for s in parse_trace(outcome.files.get("trace.txt", b"")) if s.phase == COMMAND]
        try:
            player = Player(self._source, json.loads(outcome.stdout.splitlines()[-1]))
        except (IndexError, KeyError, TypeError, ValueError):
            raise ConformError("the reference did not answer `dump` with a game's JSON") from None
        return [old.checksum != new.checksum for old, new in pairwise(steps)], player
