"""Mutated, resealed saves: a batch through `--verify-save`, then play from those accepted."""

from collections.abc import Iterator

from conform_cosmos.fuzz.games import saves_after, typed
from conform_cosmos.fuzz.mutations import mutate
from conform_cosmos.fuzz.player import VIEWS
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.sittings import narrow_sitting
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

STAGE = "saves"
_MUTANTS = 90
_SLOTS = (1, 2, 3)


def generate(source: Source) -> Iterator[Invocation]:
    # Early, in the middle, and late or over.
    originals = saves_after(source, (1, 12), (5, 30), (5, 60))
    mutants = {
        f"{n:02}.sav": mutate(source, source.random.choice(originals)) for n in range(_MUTANTS)
    }
    verify = Invocation((f"--lang={source.language}", "--verify-save", *mutants), given=mutants)
    yield verify
    verdicts = source.ask(verify.without("lang")).stdout.splitlines()
    accepted = [data for name, data in mutants.items() if f"{name}: ok".encode() in verdicts]
    if accepted:
        yield _play_on(source, accepted, source.random.choice(list(mutants.values())))


def narrow(shrinker: Shrinker) -> None:
    if "load" in shrinker.best.options:
        narrow_sitting(shrinker)


def _play_on(source: Source, accepted: list[bytes], any_mutant: bytes) -> Invocation:
    """Every slot holds a mutant, so that one start of a port plays several."""
    random = source.random
    names = ["start.sav", *(f"saves/slot{slot}.sav" for slot in _SLOTS)]
    given = {name: random.choice(accepted) for name in names} | {"saves/slot0.sav": any_mutant}
    commands = ["slots"]
    for slot in (*_SLOTS, "backup"):
        commands += [*random.sample(VIEWS, 4), "emp", "dump", f"peace {random.choice('bcd')}"]
        commands += [f"war {random.choice('bcd')}", "map", "end", f"auto {random.randint(1, 12)}"]
        commands += ["dump", f"load {slot}"]
    arguments = ("--load=start.sav", f"--lang={source.language}", "--trace=trace.txt")
    return Invocation(arguments, typed(commands), given)
