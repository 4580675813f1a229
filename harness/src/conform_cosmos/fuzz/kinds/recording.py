"""A game that reads and writes many files is recorded, and then replayed whole and edited."""

from collections.abc import Iterator
from dataclasses import replace

from conform.errors import ConformError
from conform_cosmos import vocabulary
from conform_cosmos.fuzz.games import saves_after, typed
from conform_cosmos.fuzz.noise import BAD_BYTES, garbled, resaved
from conform_cosmos.fuzz.paths import odd_path
from conform_cosmos.fuzz.player import VIEWS
from conform_cosmos.fuzz.programs import doubtful_program, sound_program
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

STAGE = "cli"
_EDITED = 4
_RECORDING = "game.rec"
_SLOTS = ("0", "1", "2", "3", "backup")
_FILES = (*_SLOTS, "named", "4", "01")
_RESULTS = ("ok", "ok", "missing", "unreadable", "too_large", "fine")
_LONGEST_LINE = 4098


def generate(source: Source) -> Iterator[Invocation]:
    game = _game(source)
    yield game
    if (recording := source.ask(game).files.get(_RECORDING)) is None:
        raise ConformError(f"the reference did not write {_RECORDING}")
    yield _replay(source, recording)
    for _ in range(_EDITED):
        yield _replay(source, _edited(source, recording))


def narrow(shrinker: Shrinker) -> None:
    whole = shrinker.best
    if recording := whole.given.get(_RECORDING):
        lines = recording.splitlines(keepends=True)
        shrinker.drop(lines, lambda kept: replace(whole, given={_RECORDING: b"".join(kept)}))


def _game(source: Source) -> Invocation:
    random = source.random
    (save,) = saves_after(source, (1, 4))
    plan = odd_path(source, ".doctrine")
    given = {plan: sound_program(source), "bad.doctrine": doubtful_program(source)}
    for slot in random.sample(_SLOTS, random.randint(0, 4)):
        name = f"saves/{slot if slot == 'backup' else f'slot{slot}'}.sav"
        # A folder in a slot's place can be neither read nor written.
        name += "/within" if source.chance(25) else ""
        given[name] = random.choice((save, save, b"", b"x" * random.choice((35, 36, 37, 72))))
    choices = (
        *(f"load {slot}" for slot in _SLOTS),
        *("save 1", "save 2", "slots", "slots", "end", "END", "wait  2", "", "# aside"),
        *(f"Doctrine  {plan} ", "doctrine bad.doctrine", "doctrine absent", "doctrine OFF"),
        *(random.choice(VIEWS), "x" * random.randint(4095, 4097), "\0", "> end"),
    )
    commands = [*random.choices(choices, k=random.randint(4, 14)), "slots", "dump"]
    start = source.galaxy()
    if source.chance(30):
        start, given["start.sav"] = ("--load=start.sav",), save
    flags = [f"--record={_RECORDING}", *_display_options(source)]
    flags += ["--memory-saves", "--saves=saves"][: random.choice((0, 0, 1, 2))]
    return Invocation((*start, *flags), typed(commands), given)


def _display_options(source: Source) -> list[str]:
    options = vocabulary.options()
    names = [name for name in ("lang", "fog", "color") if source.chance(35)]
    return [f"--{name}={source.random.choice(options[name].choices)}" for name in names]


def _replay(source: Source, recording: bytes) -> Invocation:
    outputs = [flag for flag in ("--record=again.rec", "--trace=trace.txt") if source.chance(50)]
    arguments = (f"--replay={_RECORDING}", *_display_options(source), *outputs)
    return Invocation(arguments, given={_RECORDING: recording})


def _edited(source: Source, recording: bytes) -> bytes:
    random, lines = source.random, recording.split(b"\n")[:-1]
    for _ in range(random.choice((1, 1, 2, 4))):
        # A kind of line first, or `data` would take nearly all edits.
        kind = random.choice(list(dict.fromkeys(line[:4] for line in lines)))
        at = random.choice([at for at, line in enumerate(lines) if line[:4] == kind])
        lines[at : at + 1] = _in_place_of(source, lines[at])
        lines = lines or [b""]
    edited = b"".join(line + b"\n" for line in lines)
    return resaved(random, edited) if source.chance(20) else edited


def _in_place_of(source: Source, line: bytes) -> list[bytes]:
    random = source.random
    made_up = _made_up_lines(source)
    harmless = ([line.upper()], [b" " + line.replace(b" ", b"\t ")], [line, b"", b" # note"])
    slips: tuple[list[bytes], ...] = (
        [],
        [line, line],
        [line[:-1]],
        [line + b" 1"],
        [line.replace(b" ", b"", 1)],
        [line + random.choice(BAD_BYTES)],
        [line.ljust(_LONGEST_LINE + random.randint(-2, 1))],
        [garbled(source, line.decode(errors="surrogateescape"))],
    )
    edits = (random.choice(harmless), random.choice(slips), [line, *made_up])
    return random.choices(edits, (25, 35, 40))[0]


def _made_up_lines(source: Source) -> list[bytes]:
    random = source.random
    options = vocabulary.options().values()
    # The input must suit a port of the first edition.
    option = random.choice(
        [each for each in options if each.is_recorded and each.name != "difficulty"]
    )
    value = random.choice(option.choices or (option.lowest, f"0{option.lowest}", option.lowest - 1))
    data = f"data {random.choice(('300A', '6a616d0a', '6', 'zz', '', 'ff' * 40))}"
    slot = random.choice(_FILES)
    lines = random.choice(
        (
            [f"{option.name} {value}"],
            [f"file {slot} {random.choice(_RESULTS)}", *[data] * random.randint(0, 2), "> slots"],
            ["> doctrine My  Plan", f"file named {random.choice(_RESULTS)}", data, "> doctrine"],
            [f"> {random.choice(('save 1', 'end'))}", f"unwritable {slot}", "> save 1", "> slots"],
            [f"skipped {random.choice(('too_long', 'not_text', 'nothing'))}"],
            [data],
            ["> quit", "anything"],
            ["> # no comment", ">"],
        )
    )
    return [line.encode() for line in lines]
