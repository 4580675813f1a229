"""Generated doctrines, against each other in the arena and at war in a game."""

import re
from collections.abc import Iterator
from dataclasses import replace

from conform_cosmos.fuzz.programs import doubtful_program, sound_program
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import SEED_LIMIT, Invocation

STAGE = "doctrine"
_FIGHTS = (1, 12, 12)
_STEPS = 10
_DOUBTFUL_A_STEP = 2
_SUFFIX = ".doctrine"
_RECORDING = "game.rec"
_INSTRUCTION = re.compile(rb"(?:branch +\S+ +|(?:jump|if|store|recall) +)?\S+", re.IGNORECASE)


def generate(source: Source) -> Iterator[Invocation]:
    for fights in _FIGHTS:
        yield _arena(source, fights)
    game = _game(source)
    yield game
    if recording := source.ask(game).files.get(_RECORDING):
        yield Invocation((f"--replay={_RECORDING}",), given={_RECORDING: recording})


def narrow(shrinker: Shrinker) -> None:
    whole = shrinker.best
    if "arena" in whole.options:
        shrinker.lower(1, whole.number("games"), lambda games: whole.with_option("games", games))
    else:
        shrinker.cut_tail()
        shrinker.drop_lines()
        shrinker.drop_files()
    for name in [name for name in shrinker.best.given if name.endswith(_SUFFIX)]:
        _narrow_program(shrinker, name)


def _arena(source: Source, fights: int) -> Invocation:
    given = {
        f"{letter}{_SUFFIX}": (doubtful_program if source.chance(4) else sound_program)(source)
        for letter in "ab"
    }
    seed = SEED_LIMIT - 2 if source.chance(10) else source.random.randrange(SEED_LIMIT)
    options = (f"--games={fights}", f"--seed={seed}", f"--lang={source.language}")
    return Invocation(("--arena", *given, *options), given=given)


def _game(source: Source) -> Invocation:
    """The galaxy is small, so that the autopilot soon meets an enemy."""
    random = source.random
    given: dict[str, bytes] = {}
    commands = ["war b"]
    for _ in range(_STEPS):
        for write in (*[doubtful_program] * _DOUBTFUL_A_STEP, sound_program):
            # A path is the one part of a command that keeps its case and spaces.
            name = f"{random.choice(('plan', 'Plan', 'My  plan '))}{len(given)}{_SUFFIX}"
            given[name] = write(source)
            commands.append(f"doctrine {name}")
        aside = random.choice((["doctrine"], ["dump"], ["save 1", "load 1"], ["doctrine off"], []))
        commands += [f"auto {random.randint(1, 5)}", *aside, "battle"]
    galaxy = (f"--seed={random.randrange(SEED_LIMIT)}", f"--systems={random.randint(8, 14)}")
    flags = [flag for flag in (f"--record={_RECORDING}", "--memory-saves") if source.chance(30)]
    options = (f"--lang={source.language}", f"--fog={source.fog}", "--trace=trace.txt", *flags)
    return Invocation((*galaxy, *options), "".join(f"{c}\n" for c in commands).encode(), given)


def _narrow_program(shrinker: Shrinker, name: str) -> None:
    """Statements go first, and then single instructions, each with its names."""
    whole = shrinker.best

    def with_program(content: bytes) -> Invocation:
        return replace(whole, given={**whole.given, name: content})

    if shrinker.attempt(with_program(b"0\n")):
        return
    lines = whole.given[name].splitlines(keepends=True)
    shrinker.drop(lines, lambda kept: with_program(b"".join(kept)))
    bare = re.sub(rb"#[^\r\n]*", b"", shrinker.best.given[name])
    shrinker.drop(_INSTRUCTION.findall(bare), lambda kept: with_program(b" ".join(kept) + b"\n"))
