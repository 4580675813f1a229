"""Edits to a save. Most get a new checksum, so that the reader must judge the values."""

import re
from collections.abc import Callable
from random import Random

from conform.visible import decode
from conform_cosmos.arithmetic import checksum
from conform_cosmos.fuzz.noise import BAD_BYTES, ODD_NUMBERS, ODD_WORDS, strange_text
from conform_cosmos.fuzz.player import BUILDINGS, SHIPS, TECHS
from conform_cosmos.fuzz.sittings import TURN_LIMIT
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import FOG_MODES

Lines = list[str]

_LIMITS = (0, 1, 2, 3, 4, 5, 6, 15, 16, 60, 61, 150, 151, 152, 200, 201, 999, 1000, 999_999, 10**6)
_NAMES = (
    *(*BUILDINGS, *SHIPS, *TECHS, *FOG_MODES, "warlord", "builder", "scholar", "terran", "vega"),
    *("conquest", "lost", "science", "economy", "points", "battle", "siege", "built", "-"),
)
_BOM = "\ufeff".encode()


def seal(lines: Lines) -> bytes:
    text = "".join(f"{line}\n" for line in lines)
    return f"{text}checksum={checksum(text)}\n".encode()


def unseal(save: bytes) -> Lines:
    return decode(save).split("\n")[:-2]


def mutate(source: Source, save: bytes) -> bytes:
    random, lines = source.random, unseal(save)
    edits: tuple[Callable[[Source, Lines], None], ...] = (_edit_part, _edit_lines, _push_to_limits)
    for edit in random.choices(edits, (65, 15, 20), k=random.choice((1, 1, 1, 2, 3))):
        edit(source, lines)
    return _edit_bytes(random, seal(lines)) if source.chance(15) else seal(lines)


def _pick_line(random: Random, lines: Lines) -> int:
    """A kind of key first, or planets and news would take nearly all edits."""
    by_kind: dict[str, list[int]] = {}
    for index, line in enumerate(lines):
        by_kind.setdefault(re.sub(r"[0-9]+|=.*", "", line), []).append(index)
    return random.choice(random.choice(list(by_kind.values())))


def _edit_part(source: Source, lines: Lines) -> None:
    random = source.random
    index = _pick_line(random, lines)
    key, _, value = lines[index].partition("=")
    pieces = re.split(r"([,:])", value)
    at = random.randrange(0, len(pieces), 2)
    part = pieces[at]
    if source.chance(15):
        pieces[at] = random.choice((f"{part},{part}", f"{part},", f" {part}", part.upper()))
    elif source.chance(8):
        del pieces[max(0, at - 1) : at + 1]
    elif source.chance(12):
        pieces[at] = random.choice((*ODD_NUMBERS, *ODD_WORDS, strange_text(source, 80)))
    elif re.fullmatch(r"-?[0-9]{1,10}", part):
        near = int(part) + random.choice((-1, 1))
        pieces[at] = str(near if source.chance(60) else random.choice(_LIMITS))
    else:
        pieces[at] = random.choice(_NAMES) if source.chance(70) else _made_up_item(random, lines)
    lines[index] = f"{key}={''.join(pieces)}"


def _made_up_item(random: Random, lines: Lines) -> str:
    """A peace offer or a fleet's order, for lists that are mostly empty."""
    turn = next((line[5:] for line in lines if line.startswith("turn=")), "1")
    order = ":".join(str(random.randrange(8)) for _ in range(7))
    return random.choice((f"{random.randrange(4)}:0:{turn}", order))


def _edit_lines(source: Source, lines: Lines) -> None:
    random = source.random
    index, other = _pick_line(random, lines), random.randrange(len(lines))
    line = lines[index]
    key, _, value = line.partition("=")
    replacements: tuple[Lines, ...] = (
        [],
        [line, line],
        [line, random.choice(("", " ", "=1", "# note", f"{random.choice(ODD_WORDS)}=1"))],
        [f"{key}={lines[other].partition('=')[2]}"],
        [f"{random.choice((key.upper(), f'{key} ', key.replace('.', '.0'), f'{key}0'))}={value}"],
        [key],
    )
    if source.chance(20):
        lines[index], lines[other] = lines[other], line
    else:
        lines[index : index + 1] = random.choice(replacements)


def _push_to_limits(source: Source, lines: Lines) -> None:
    """Legal states that play seldom reaches: full stores, huge fleets, total war, the last turn."""
    random = source.random
    turn = str(TURN_LIMIT - random.randint(0, 3))
    rules: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
        (r"(empire\.\d=\w+,\w+,\d,\d+,\d+,\d),.*", r"\1,999999,999990,999999"),
        (r"(empire\.\d=\w+,\w+,\d),\d+", r"\1,999999"),
        (r"(fleet\.\d+=\d,\d+),.*", rf"\1,999,{random.randint(0, 999)},998,999"),
        (r"(planet\.\d+=\d),\d,\d,\d,\d", r"\1,5,4,3,3"),
        (r"stats=.*", "stats=999999,999998,999999,999999,999999"),
        (r"turn=.*", f"turn={turn}"),
        (r"rng=.*", f"rng={random.choice((0, 2**31 - 1, 2**31, 2**32 - 1))}"),
        (r"empire\.(\d)\.war=(.*)", lambda found: _against_all(found, "war", "1")),
        (r"empire\.(\d)\.grudge=(.*)", lambda found: _against_all(found, "grudge", "999")),
    )
    for pattern, replacement in random.sample(rules, random.randint(1, 4)):
        lines[:] = [re.sub(f"^{pattern}", replacement, line, flags=re.ASCII) for line in lines]


def _against_all(found: re.Match[str], key: str, value: str) -> str:
    seats = range(found[2].count(",") + 1)
    values = ("0" if seat == int(found[1]) else value for seat in seats)
    return f"empire.{found[1]}.{key}={','.join(values)}"


def _edit_bytes(random: Random, data: bytes) -> bytes:
    """What editors, transfers and disks do to a file."""
    at = random.randrange(len(data))
    return random.choice(
        (
            data.replace(b"\n", b"\r\n"),
            data.replace(b"\n", b"\r"),
            _BOM + data,
            _BOM + _BOM + data,
            data + random.choice((b"\n\n", b" \t\n", b"\x1a", b"more=1\n")),
            data[:-1],
            data[:at],
            data[:at] + random.choice(BAD_BYTES) + data[at:],
            data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :],
            data.decode().encode(random.choice(("utf-16", "utf-16-le", "utf-16-be"))),
        )
    )
