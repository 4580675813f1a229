"""A line after each phase and command, to find the step at which two ports part."""

from cosmos.cli.console import Console
from cosmos.cli.files import Log
from cosmos.core.checksum import checksum
from cosmos.rules.tables_generated import Phase
from cosmos.rules.world import World
from cosmos.save.writer import write_state


def state_checksum(world: World) -> int:
    return checksum(write_state(world))


class Trace(Log):
    def __init__(self, console: Console, path: str, *, with_state: bool) -> None:
        super().__init__(console, path)
        self.game = 0
        self._with_state = with_state

    def _trace_step(self, world: World, turn: int, step: str) -> None:
        state = write_state(world)
        self.write(f"{self.game} {turn} {step} {world.dice.state} {checksum(state)}\n")
        if self._with_state:
            self.write(state)

    def trace_phase(self, world: World, turn: int, phase: Phase) -> None:
        self._trace_step(world, turn, phase.id)

    def trace_command(self, world: World) -> None:
        self._trace_step(world, world.turn, "command")
        self.flush_log()
