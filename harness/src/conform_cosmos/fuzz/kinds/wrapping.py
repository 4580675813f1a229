"""Every screen and message, with parts of all widths, so that lines end near the margin."""

from collections.abc import Iterator

from conform_cosmos import vocabulary
from conform_cosmos.fuzz import states
from conform_cosmos.fuzz.games import saves_after, typed
from conform_cosmos.fuzz.mutations import seal, unseal
from conform_cosmos.fuzz.paths import odd_path
from conform_cosmos.fuzz.player import VIEWS
from conform_cosmos.fuzz.programs import doubtful_program, sound_program
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

STAGE = "play"
# The last is a combining accent, which counts like any other character.
_LETTERS = ("x", "X", "я", "ü", "\U0001f680", "界", "\u0301")
_TAKE_A_WORD = ("{}", "help {}", "r {}", "b {} 1", "ship {} 1 1", "sys {}", "war {}", "load {}")
_WORDS = 120
_LONGEST_WORD = 44


def generate(source: Source) -> Iterator[Invocation]:
    random = source.random
    lines = unseal(saves_after(source, (3, 35))[0])
    for edit in (states.add_news, states.add_offers, states.add_technologies):
        edit(source, lines)
    summary = _word(source, 70)
    slot = seal([f"summary={summary}" if line.startswith("summary=") else line for line in lines])
    start, sound, doubtful = (odd_path(source, end) for end in (".sav", ".good", ".bad"))
    given = {start: seal(lines), "saves/slot1.sav": slot, "saves/slot0.sav": slot}
    given |= {sound: sound_program(source), doubtful: doubtful_program(source)}
    commands = [*VIEWS, "help", *(f"help {name}" for name in vocabulary.commands())]
    commands += [random.choice(_TAKE_A_WORD).format(_word(source)) for _ in range(_WORDS)]
    commands += [f"doctrine {path}" for path in (doubtful, odd_path(source, ".absent"), sound)]
    commands += ["doctrine", "doctrine off", "doctrine", "peace b", "peace c", "emp"]
    commands += ["auto 10", *VIEWS, f"auto {vocabulary.constant('turn_limit')}", *VIEWS]
    color = random.choice(("always", "never"))
    arguments = (f"--load={start}", f"--lang={source.language}", f"--color={color}")
    yield Invocation(arguments, typed(commands), given)


def _word(source: Source, longest: int = _LONGEST_WORD) -> str:
    """A backtick in it changes where the rest of the message may break."""
    random = source.random
    letters = [random.choice(_LETTERS)] * random.randint(1, longest)
    if source.chance(20):
        letters[random.randrange(len(letters))] = "`"
    return "".join(letters)
