"""Comparing two texts as sequences of JSON values."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

_SPACE = re.compile(r"[ \t\r\n]*")
_SHOWN = 60


def json_difference(expected: bytes, actual: bytes, tolerance: float = 0) -> str | None:
    """The first place where the values differ, in words. Layout and the order of keys are free."""
    sides = []
    for name, text in (("the expected text", expected), ("it", actual)):
        try:
            sides.append(list(_values(text.decode())))
        except (ValueError, ArithmeticError, RecursionError) as error:
            return f"{name} is not JSON: {error}"
    wanted, got = sides
    several = max(len(wanted), len(got)) > 1
    for number, pair in enumerate(zip(wanted, got, strict=False), 1):
        if found := _first_difference(*pair, Decimal(str(tolerance))):
            return f"value {number} {found}" if several else found
    return None if len(wanted) == len(got) else f"{len(got)} values, expected {len(wanted)}"


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        raise ValueError("an object has a key twice")
    return members


def _values(text: str) -> Iterator[Any]:
    # Decimals, so that numbers which round to one float still differ.
    decoder = json.JSONDecoder(
        parse_float=Decimal, parse_int=Decimal, parse_constant=Decimal, object_pairs_hook=_object
    )
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        yield value


def _first_difference(expected: Any, actual: Any, tolerance: Decimal) -> str | None:
    pending = [("$", expected, actual)]
    while pending:
        place, wanted, got = pending.pop()
        if isinstance(wanted, dict) and isinstance(got, dict):
            if odd := sorted(wanted.keys() ^ got.keys()):
                state = "is missing" if odd[0] in wanted else "is not expected"
                return f"at {place}: the key {_shown(odd[0])} {state}"
            pending += [(f"{place}.{key}", wanted[key], got[key]) for key in reversed(wanted)]
        elif isinstance(wanted, list) and isinstance(got, list):
            if len(wanted) != len(got):
                return f"at {place}: {len(got)} items, expected {len(wanted)}"
            pending += [(f"{place}[{n}]", wanted[n], got[n]) for n in reversed(range(len(got)))]
        elif not _same(wanted, got, tolerance):
            return f"at {place}: expected {_shown(wanted)}, got {_shown(got)}"
    return None


def _same(wanted: object, got: object, tolerance: Decimal) -> bool:
    if not (isinstance(wanted, Decimal) and isinstance(got, Decimal)):
        return type(wanted) is type(got) and wanted == got
    if wanted == got or (wanted.is_nan() and got.is_nan()):
        return True
    try:
        finite = wanted.is_finite() and got.is_finite()
        room = finite and tolerance * max(Decimal(1), abs(wanted), abs(got))
        return bool(room) and abs(wanted - got) <= room
    except ArithmeticError:
        return False


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "an array"
    text = str(value) if isinstance(value, Decimal) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
