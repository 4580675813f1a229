"""Battles of all sizes, up to the limits, and now and then a line that is refused."""

from collections.abc import Iterator

from conform_cosmos.fuzz.noise import garbled
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

STAGE = "battle"
_BATTLES = 300
_MOST_SHIPS, _MOST_FORTS, _MOST_BONUS = 999, 9, 100


def generate(source: Source) -> Iterator[Invocation]:
    lines = []
    for _ in range(_BATTLES):
        scale = source.random.choice((2, 5, 12, 60, _MOST_SHIPS))
        first = _force(source, scale)
        # Mirrored sides tie, which is where comparisons go wrong.
        line = f"{first} vs {first if source.chance(8) else _force(source, scale)}"
        lines.append((garbled(source, line) if source.chance(4) else line.encode()) + b"\n")
    yield Invocation(("--battle", f"--lang={source.language}"), b"".join(lines))


def _force(source: Source, scale: int) -> str:
    limits = [*[scale] * 4, min(scale, _MOST_FORTS), _MOST_BONUS, _MOST_BONUS]
    choices = ((0, limit, source.random.randint(0, limit)) for limit in limits)
    return " ".join(str(source.random.choices(each, (30, 10, 60))[0]) for each in choices)
