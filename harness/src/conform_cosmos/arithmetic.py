"""The game's arithmetic, where the harness must know it: the dice's stride and the checksum."""

import struct
from collections.abc import Iterable

_WORD = 1 << 32
_STRIDE = 0x6D2B79F5
_MOST_DRAWS = 1_000_000


def draws_between(before: int, after: int) -> int | None:
    """Each draw adds an odd constant to Mulberry32's state, so division counts the draws."""
    draws = (after - before) * pow(_STRIDE, -1, _WORD) % _WORD
    return draws if draws <= _MOST_DRAWS else None


def checksum_of_units(units: Iterable[int]) -> int:
    total = 0
    for unit in units:
        total = (total * 31 + unit) % 1_000_000_007
    return total


def checksum(text: str) -> int:
    """Over UTF-16 code units."""
    data = text.encode("utf-16-le", "surrogatepass")
    return checksum_of_units(struct.unpack(f"<{len(data) // 2}H", data))
