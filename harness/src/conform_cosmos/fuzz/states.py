"""Edits that leave a save legal, and put into it what play seldom reaches."""

import re
from collections.abc import Callable
from random import Random

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.source import Source
from conform_cosmos.locate.fields import parse_fields

Lines = list[str]

MOST_AMOUNT = 999_999
_OFFER_TURNS = 3
_MOST_NEWS = 60


def add_offers(source: Source, lines: Lines) -> None:
    """Offers of peace of every age, in any order, whether or not there is a war."""
    random, fields = source.random, parse_fields(lines)
    turn, rivals = _count(fields, "turn"), range(1, _count(fields, "empires"))
    seats = random.sample(rivals, random.randint(min(1, len(rivals)), len(rivals)))
    oldest = _OFFER_TURNS + source.chance(10)
    offers = (f"{seat}:0:{max(1, turn - random.randint(0, oldest))}" for seat in seats)
    _replace(lines, "offers=.*", f"offers={','.join(offers)}")


def add_technologies(source: Source, lines: Lines) -> None:
    """One empire, mostly the player's, knows some technologies with all that they require."""
    random = source.random
    requires = {row["id"]: row["requires"] for row in vocabulary.rows("tech")}
    # The last one ends the game.
    known = random.sample(list(requires)[:-1], random.randint(1, 6))
    for tech in known:
        known.extend(needed for needed in requires[tech] if needed not in known)
    empire = f"empire.{random.choice((0, 0, 1))}"
    _replace(lines, rf"{empire}\.techs=.*", f"{empire}.techs={','.join(known)}")
    _replace(lines, rf"{empire}\.researching=.*", f"{empire}.researching=-")


def add_news(source: Source, lines: Lines) -> None:
    """Every kind of news, with arguments of all widths, in place of the game's own."""
    random, fields = source.random, parse_fields(lines)
    kinds = vocabulary.rows("news")
    chosen = [*kinds, *random.choices(kinds, k=_MOST_NEWS)][:_MOST_NEWS]
    news = [f"news={len(chosen)}"]
    for index, kind in enumerate(chosen):
        arguments = (_news_argument(random, fields, each) for each in kind["arguments"])
        head = (random.randint(1, _count(fields, "turn")), kind["id"], 2 * random.randrange(8))
        news.append(f"news.{index}={','.join(map(str, (*head, *arguments)))}")
    lines[:] = [line for line in lines if not line.startswith("news.")]
    _replace(lines, "news=.*", "\n".join(news))


def push_to_limits(source: Source, lines: Lines) -> None:
    """Full stores, huge fleets, total war, the last turn."""
    random = source.random
    turn = str(vocabulary.constant("turn_limit") - random.randint(0, 3))
    levels = ",".join(str(row["top_level"]) for row in vocabulary.rows("building"))
    rules: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
        (r"(empire\.\d=\w+,\w+,\d,\d+,\d+,\d),.*", r"\1,999999,999990,999999"),
        (r"(empire\.\d=\w+,\w+,\d),\d+", r"\1,999999"),
        (r"(fleet\.\d+=\d,\d+),.*", rf"\1,999,{random.randint(0, 999)},998,999"),
        (r"(planet\.\d+=\d),\d,\d,\d,\d", rf"\1,{levels}"),
        (r"stats=.*", "stats=999999,999998,999999,999999,999999"),
        (r"turn=.*", f"turn={turn}"),
        (r"rng=.*", f"rng={random.choice((0, 2**31 - 1, 2**31, 2**32 - 1))}"),
        (r"empire\.(\d)\.war=(.*)", lambda found: _against_all(found, "war", "1")),
        (r"empire\.(\d)\.grudge=(.*)", lambda found: _against_all(found, "grudge", "999")),
    )
    for pattern, replacement in random.sample(rules, random.randint(1, 4)):
        _replace(lines, pattern, replacement)


def _count(fields: dict[str, str], key: str) -> int:
    """An earlier edit may have spoiled the value."""
    text = fields.get(key, "")
    return max(1, int(text)) if re.fullmatch("[0-9]{1,3}", text) else 1


def _news_argument(random: Random, fields: dict[str, str], kind: str) -> int:
    if kind == "number":
        return random.randint(0, MOST_AMOUNT) // random.choice((1, 100, 10_000, 100_000))
    key = {"seat": "empires", "system": "systems", "planet": "planets"}.get(kind)
    return random.randrange(_count(fields, key) if key else len(vocabulary.ids(kind)))


def _replace(lines: Lines, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> None:
    text = re.sub(f"^{pattern}", replacement, "\n".join(lines), flags=re.ASCII | re.MULTILINE)
    lines[:] = text.split("\n")


def _against_all(found: re.Match[str], key: str, value: str) -> str:
    seats = range(found[2].count(",") + 1)
    values = ("0" if seat == int(found[1]) else value for seat in seats)
    return f"empire.{found[1]}.{key}={','.join(values)}"
