"""Command lines: good ones in every spelling, and others with one mistake or several."""

from collections.abc import Iterator
from dataclasses import replace

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.games import saves_after
from conform_cosmos.fuzz.noise import ODD_NUMBERS, ODD_WORDS
from conform_cosmos.fuzz.paths import odd_path
from conform_cosmos.fuzz.shrink import Shrinker
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import MODES, Invocation
from conform_cosmos.vocabulary import Option

STAGE = "cli"
_COMMAND_LINES = 7
_STDIN = b"end\nslots\n1 0 0 0 0 0 0 vs 0 1 0 0 0 0 0\n"
_ANSWERED_AT_ONCE = ("help", "version")
# These take as long as their numbers say.
_COSTLY = ("simulate", "rng", "games")
_OWN_FILES = {"load": "a.sav", "replay": "a.rec", "record": "b.rec", "trace": "t", "saves": "s/t"}


def generate(source: Source) -> Iterator[Invocation]:
    (save,) = saves_after(source, (1, 6))
    long_name = odd_path(source, ".sav")
    given = {
        "a.sav": save,
        long_name: save,
        "a.rec": b"cosmos replay 1\nseed 3\nlang de\n> end\n",
        "a.doctrine": b"random 6 %\n",
    }
    for _ in range(_COMMAND_LINES):
        yield Invocation(_Writer(source, list(given)).command_line(), _STDIN, given)


def narrow(shrinker: Shrinker) -> None:
    whole = shrinker.best
    shrinker.drop(whole.arguments, lambda kept: replace(whole, arguments=tuple(kept)))


class _Writer:
    def __init__(self, source: Source, files: list[str]) -> None:
        self._source = source
        self._random = source.random
        self._files = files
        self._slip_percent = source.random.choice((0, 0, 10, 40))

    def command_line(self) -> tuple[str, ...]:
        random, options = self._random, vocabulary.options()
        others = [name for name in options if name not in (*MODES, *_ANSWERED_AT_ONCE)]
        names = random.choices(others, k=random.randint(0, 4))
        modes = random.sample(MODES, random.choices((0, 1, 2), (45, 50, 5))[0])
        if self._source.chance(75):
            # Or a conflict would end nearly every line before its other checks.
            clashing = ("load", "replay", *(("record", "trace") if modes else ()))
            names = [name for name in names if name not in clashing]
            needed = [options[name].needs for name in names]
            modes = [name for name in needed if name in MODES][:1] or modes
            names += [name for name in needed if name in others]
        names += modes
        names += [name for name in _ANSWERED_AT_ONCE if self._source.chance(5)]
        names += ["lang"] * self._source.chance(60)
        groups = [self._spelled(options[name]) for name in random.sample(names, len(names))]
        # A game with none of these would pick its own seed.
        start = random.choices(("seed", "load", "replay"), (94, 3, 3) if modes else (2, 1, 1))[0]
        if not modes and self._source.chance(25):
            output = random.choice(("record", "trace"))
            groups.append([f"--{output}", random.choice(("", "./")) + _OWN_FILES.get(start, "t")])
        groups.insert(0, [f"--{start}={self._good_value(options[start])}"])
        return tuple(word for group in groups for word in group)

    def _spelled(self, option: Option) -> list[str]:
        flag = f"--{option.name}"
        if self._source.chance(self._slip_percent):
            return self._slip(option)
        if option.takes == "nothing":
            return [flag]
        values = [self._good_value(option)]
        if option.takes == "files":
            more = self._random.choices((0, 1, 2), (2, 6, 1))[0]
            values += [self._good_value(option) for _ in range(more)]
        return [flag, *values] if self._source.chance(40) else [f"{flag}={values[0]}", *values[1:]]

    def _good_value(self, option: Option) -> str:
        random = self._random
        if option.takes == "choice":
            return random.choice(option.choices)
        if option.takes == "number":
            highest = 3 if option.name in _COSTLY else option.highest
            number = random.choice((option.lowest, highest, random.randint(option.lowest, highest)))
            return str(number).zfill(random.choice((1, 1, 1, 2, 10)))
        usual = _OWN_FILES.get(option.name, "a.doctrine" if option.name == "arena" else "a.sav")
        odd = (*self._files, "./a.sav", "absent", "absent/too", "-", "t", "a=b")
        return usual if self._source.chance(70) else random.choice(odd)

    def _slip(self, option: Option) -> list[str]:
        random, flag = self._random, f"--{option.name}"
        misnamed = (flag.upper(), flag[1:], flag[:-1], f"{flag}s=1", "--", "-h", "", "x" * 41)
        slips = [[random.choice(misnamed)], [f"{flag}="], [flag, "--plain"], [flag, ""]]
        if option.takes == "number":
            beyond = (option.lowest - 1, option.highest + 1, str(option.lowest).zfill(11))
            bad = [text for text in ODD_NUMBERS if not (text.isascii() and text.isdigit())]
            slips += [[f"{flag}={random.choice(each)}"] for each in (beyond, beyond, bad, bad)]
            slips.append([f"{flag}={option.highest}", "--version"])
        elif option.takes == "choice":
            near = random.choice(option.choices)
            wrong = (near.upper(), near[:-1], f"{near} ", f"{near}={near}", *ODD_WORDS[::3])
            slips += [[f"{flag}={random.choice(wrong)}"]] * 4
        elif option.takes == "nothing":
            slips += [[f"{flag}=1"], [flag, "1"]]
        return random.choice(slips)
