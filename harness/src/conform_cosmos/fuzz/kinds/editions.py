"""The newest edition: a game typed as a person would, a simulation, and mutated saves."""

import json
from collections.abc import Iterator
from dataclasses import replace

from conform.errors import ConformError
from conform_cosmos import vocabulary
from conform_cosmos.fuzz.games import typed
from conform_cosmos.fuzz.mutations import mutate
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.sittings import TURN_LIMIT, narrow_sitting
from conform_cosmos.fuzz.source import Source
from conform_cosmos.fuzz.typist import Typist
from conform_cosmos.invocation import Invocation

STAGE = "orders"
_STEPS = 8
_MUTANTS = 40
_SYSTEMS_IN_ALL = 90


def generate(source: Source) -> Iterator[Invocation]:
    options = vocabulary.options()
    edition = f"--edition={max(options['edition'].choices, key=int)}"
    level = f"--difficulty={source.random.choice(options['difficulty'].choices)}"
    start = Invocation((edition, level, *source.galaxy()))
    commands, saves = _play_along(source, start)
    game = start.with_option("lang", source.language).with_option("fog", source.fog)
    extra = source.random.choice(("--json", "--color=always", "--record=game.rec", "--trace=trace"))
    yield replace(game, arguments=(*game.arguments, extra), stdin=typed(commands))

    games = max(1, _SYSTEMS_IN_ALL // start.number("systems", 15))
    yield start.with_option("simulate", games).with_option("format", "csv")

    mutants = {f"{n:02}.sav": mutate(source, source.random.choice(saves)) for n in range(_MUTANTS)}
    yield Invocation((edition, "--verify-save", *mutants), given=mutants)


def narrow(shrinker: Shrinker) -> None:
    if shrinker.best.lines:
        narrow_sitting(shrinker)


def _play_along(source: Source, start: Invocation) -> tuple[list[str], list[bytes]]:
    """The commands of a game, and its save after each step. The reference shows what to name."""
    random = source.random
    commands: list[str] = []
    saves = []
    for _ in range(_STEPS):
        stdin = typed([*commands, "save 3", "dump"])
        outcome = source.ask(Invocation((*start.arguments, "--json"), stdin))
        try:
            typist = Typist(source, json.loads(outcome.stdout.splitlines()[-1]))
            saves.append(outcome.files["saves/slot3.sav"])
        except (LookupError, TypeError, ValueError):
            raise ConformError("the reference did not answer `save` and `dump` in JSON") from None
        commands += [typist.line() for _ in range(random.randint(5, 20))]
        commands.append(random.choice(("end", "wait 5", f"auto {random.randint(1, 12)}")))
    return [*commands, f"auto {TURN_LIMIT}", "fleets", "undo"], saves
