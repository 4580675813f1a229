"""Doctrine programs, with a statement on each line.

Only the chosen tactic shows in the output, so most values are folded into the register `sum`, and
most programs choose by it.
"""

from collections.abc import Iterator
from itertools import count

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.noise import garbled, strange_text
from conform_cosmos.fuzz.source import Source

_TACTICS = vocabulary.ids("tactic")
_SENSORS = vocabulary.ids("sensor")
_ARITHMETIC = ("+", "-", "*", "/", "%")
_COMPARISONS = ("<", "<=", ">", ">=", "=", "!=")
_EXTREMES = (0, 1, -1, 2**31 - 1, -(2**31), 1 - 2**31, 2**30, 65536, -65537, 46341)
_MOST_WORDS, _MOST_WORD_BYTES, _MOST_REGISTERS, _MOST_STACK, _MOST_STEPS = 256, 24, 16, 32, 1000
_NAMES = ("x", "_", "a1", "constructor", "__proto__", "none", "push", "n" * _MOST_WORD_BYTES)
_MISTAKES = (
    *("jump", "if", "branch twice", "store", "recall", "jump label:", "jump nowhere"),
    *("recall nothing", "store round", "store flak", "store 1x", "store \u00e4", "dup:", ":"),
    *("twice: twice:", "2147483648", "-2147483649", "-0", "+1", "1x", "valueof", "\u0663"),
    "n" * (_MOST_WORD_BYTES + 1),
    "\u044f" * (_MOST_WORD_BYTES // 2 + 1),
    " ".join(f"0 store extra{number}" for number in range(_MOST_REGISTERS)),
    "0 drop " * (_MOST_WORDS // 2),
)


def sound_program(source: Source) -> bytes:
    """It compiles, though it may overrun."""
    return _as_file(source, [line.encode() for line in _Writer(source).program()])


def doubtful_program(source: Source) -> bytes:
    """It has a slip, which is nearly always a mistake."""
    random = source.random
    lines = [line.encode() for line in _Writer(source).program()]
    at = random.randrange(len(lines))
    if source.chance(6):
        return random.choice((b"", b"# only this\n", "flak\n".encode("utf-16")))
    if source.chance(30):
        lines[at] = garbled(source, lines[at].decode())
    else:
        lines.insert(at + 1, random.choice(_MISTAKES).encode())
    return _as_file(source, lines)


def _as_file(source: Source, lines: list[bytes]) -> bytes:
    """With what must make no difference: case, spaces, comments and line ends."""
    random = source.random
    line_end = random.choices((b"\n", b"\r\n", b"\r"), (8, 1, 1))[0]
    content = "\ufeff".encode() if source.chance(5) else b""
    for line in lines:
        space = random.choice(("\t", "  ", "\u00a0", "\u202f")) if source.chance(10) else " "
        comment = f"#{strange_text(source, 8)}" if source.chance(10) else ""
        spelled = line.upper() if source.chance(10) else line
        content += spelled.replace(b" ", space.encode()) + comment.encode() + line_end
    return content


class _Writer:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._random = source.random
        self._registers = ["sum"]
        self._labels = (f"at{number}" for number in count())

    def program(self) -> list[str]:
        if self._source.chance(8):
            return [self._at_a_limit()]
        first, last = f"{self._expression(2)} recall sum + store sum", self._choice()
        lines = [first]
        for _ in range(self._random.randint(0, 7)):
            known = list(self._registers)
            statement = list(self._statement(2))
            if len(" ".join([*lines, *statement, last]).split()) <= _MOST_WORDS:
                lines += statement
            else:
                self._registers = known
        return [*lines, last]

    def _at_a_limit(self) -> str:
        """Just within the limit of the stack or of the steps, or just past it."""
        random = self._random
        if self._source.chance(50):
            return "1 " * (_MOST_STACK - random.randint(0, 1)) + random.choice(("random", "dup"))
        # One step, four a lap, and then two to five.
        laps = _MOST_STEPS // 4 - 1
        return f"{laps} again: 1 - dup if again" + " jam" * random.randint(2, 5)

    def _choice(self) -> str:
        # The second remainder is of a number that is not negative.
        size = len(_TACTICS)
        by_sum = f"recall sum {size} % {size} + {size} %"
        return by_sum if self._source.chance(85) else self._expression(1)

    def _value(self) -> str:
        random = self._random
        values = (
            random.choice(_EXTREMES),
            random.randint(-9, 9),
            random.randint(-(2**31), 2**31 - 1),
            random.choice(_SENSORS),
            f"recall {random.choice((*self._registers, random.choice(_SENSORS)))}",
            random.choice(_TACTICS),
            "random",
        )
        return str(random.choices(values, (5, 3, 2, 4, 3, 1, 1))[0])

    def _expression(self, depth: int) -> str:
        if depth == 0 or self._source.chance(15):
            return self._value()
        left, right = self._expression(depth - 1), self._expression(depth - 1)
        operands = self._random.choices((right, f"{right} swap", "dup"), (8, 1, 1))[0]
        operators = _ARITHMETIC if self._source.chance(80) else _COMPARISONS
        return f"{left} {operands} {self._random.choice(operators)}"

    def _statement(self, depth: int) -> Iterator[str]:
        nested = (self._loop, self._fork) if depth else ()
        if nested and self._source.chance(40):
            yield from self._random.choice(nested)(depth - 1)
        elif self._source.chance(6):
            yield self._random.choice(("drop", "swap", "+", "store sum", "random", "lance end"))
        elif self._source.chance(25):
            value, name = self._expression(2), self._random.choice(_NAMES)
            self._registers.append(name)
            yield f"{value} store {name}"
        else:
            yield f"{self._expression(2)} recall sum 31 * + store sum"

    def _loop(self, depth: int) -> Iterator[str]:
        label = next(self._labels)
        laps = self._random.randint(1, 6) if self._source.chance(85) else self._value()
        yield f"{laps} {label}:"
        yield from self._statement(depth)
        yield f"1 - dup if {label} drop"

    def _fork(self, depth: int) -> Iterator[str]:
        yes, no, after = (next(self._labels) for _ in range(3))
        test = f"{self._expression(1)} {self._value()} {self._random.choice(_COMPARISONS)}"
        yield f"{test} branch {yes} {no} {yes}:" if self._source.chance(50) else f"{test} if {no}"
        yield from self._statement(depth)
        yield f"jump {after} {no}:"
        yield from self._statement(depth)
        yield f"{after}:"
