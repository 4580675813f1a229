"""Saves from the reference, for the kinds that need a game under way."""

from collections.abc import Iterable

from conform.errors import ConformError
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation


def typed(commands: Iterable[str]) -> bytes:
    """Commands as standard input."""
    return "".join(f"{command}\n" for command in commands).encode()


def saves_after(source: Source, *spans: tuple[int, int]) -> list[bytes]:
    """One game, saved after each of up to three spans of turns under the autopilot."""
    steps = dict(enumerate((source.random.randint(*span) for span in spans), 1))
    stdin = typed(f"auto {turns}\nsave {slot}" for slot, turns in steps.items())
    game = Invocation((*source.galaxy(), f"--lang={source.language}", f"--fog={source.fog}"), stdin)
    files = source.ask(game).files
    try:
        return [files[f"saves/slot{slot}.sav"] for slot in steps]
    except KeyError as error:
        raise ConformError(f"the reference did not write {error.args[0]}") from None
