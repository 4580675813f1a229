"""Edits to a save. Most get a new checksum, so that the reader must judge the values."""

import re
from collections.abc import Callable
from random import Random

from conform.visible import decode
from conform_cosmos import vocabulary
from conform_cosmos.arithmetic import checksum
from conform_cosmos.fuzz import states
from conform_cosmos.fuzz.noise import ODD_NUMBERS, ODD_WORDS, resaved, strange_text
from conform_cosmos.fuzz.source import Source

Lines = list[str]

_LIMITS = (0, 1, 2, 3, 4, 5, 6, 15, 16, 60, 61, 150, 151, 152, 200, 201, 999, 1000, 999_999, 10**6)


def seal(lines: Lines) -> bytes:
    text = "".join(f"{line}\n" for line in lines)
    return f"{text}checksum={checksum(text)}\n".encode()


def unseal(save: bytes) -> Lines:
    return decode(save).split("\n")[:-2]


def mutate(source: Source, save: bytes) -> bytes:
    random, lines = source.random, unseal(save)
    edits: dict[Callable[[Source, Lines], None], int] = {
        _edit_part: 50,
        _edit_lines: 12,
        _respell: 14,
        states.push_to_limits: 12,
        states.add_offers: 6,
        states.add_technologies: 4,
        states.add_news: 2,
    }
    for edit in random.choices([*edits], [*edits.values()], k=random.choice((1, 1, 1, 2, 3))):
        edit(source, lines)
    return resaved(random, seal(lines)) if source.chance(15) else seal(lines)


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
        pieces[at] = _other_id(source, part) if source.chance(70) else _made_up_item(random, lines)
    lines[index] = f"{key}={''.join(pieces)}"


def _other_id(source: Source, name: str) -> str:
    """Mostly from the same table, since any other is refused at once."""
    tables = vocabulary.all_ids()
    own = [table for table in tables if name in table]
    table = source.random.choice(own if own and source.chance(70) else tables)
    return source.random.choice((*table, "-"))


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


def _respell(source: Source, lines: Lines) -> None:
    """The same numbers and flags with leading zeros, which mostly changes nothing."""
    random = source.random
    for _ in range(random.choice((1, 1, 4))):
        index = _pick_line(random, lines)
        key, equals, value = lines[index].partition("=")
        if numbers := list(re.finditer(r"-?[0-9]+", value)):
            found = random.choice(numbers)
            number = found[0]
            signed = number.startswith("-")
            widths = (len(number) + 1, len(number) + 1, 10 + signed, 11 + signed)
            spelled = number.zfill(random.choice(widths))
            if source.chance(15):
                spelled = random.choice(("-", "+")) + random.choice((number, spelled))
            lines[index] = f"{key}{equals}{value[: found.start()]}{spelled}{value[found.end() :]}"
