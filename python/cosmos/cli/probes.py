"""Modes that each show one part of the port. They count from 0."""

from collections.abc import Callable
from functools import partial

from cosmos.cli.choices import chosen_edition
from cosmos.cli.console import EXIT_REFUSED, STDIN, Console
from cosmos.cli.lines import LineReader, Skip, finish_reading
from cosmos.cli.options import Options
from cosmos.core.checksum import checksum
from cosmos.core.dice import Dice
from cosmos.core.text import joined
from cosmos.core.unicode import printable
from cosmos.core.words import is_comment, parse_number, split_words
from cosmos.rules.combat import Battle, Force, battle_winner, fight
from cosmos.rules.edition import Edition
from cosmos.rules.galaxy import Galaxy, generate_galaxy
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.limits_generated import (
    MAX_LINE_BYTES,
    MAX_PROBE_BONUS,
    MAX_PROBE_FORTS,
    MAX_SHIPS,
)

DRAWS_PER_WRITE = 4096
# Of the ships, the forts, and the bonuses to weapons and armour.
_FORCE_LIMITS = (*[MAX_SHIPS] * len(SHIP_KINDS), MAX_PROBE_FORTS, MAX_PROBE_BONUS, MAX_PROBE_BONUS)
_WINNERS = {0: "first", 1: "second", None: "none"}

# Answers one line, or returns the message that refuses it.
_LineAnswerer = Callable[[Console, str], str | None]


def _print_draws(console: Console, seed: int, count: int) -> None:
    dice = Dice(seed)
    for number in range(1, count + 1):
        console.write(f"{dice.draw()}\n")
        if number % DRAWS_PER_WRITE == 0:
            console.flush_screen()


def _answer_lines(console: Console, answer: _LineAnswerer) -> None:
    reader = LineReader(STDIN)
    for line in reader:
        if refusal := f"input.{line}" if isinstance(line, Skip) else answer(console, line):
            place = console.translate("usage.line", reader.number)
            reason = f"{place}: {console.translate(refusal)}"
            console.refuse_file(console.translate("usage.stdin"), reason)
        console.flush_screen()
    finish_reading(console, reader)


def _answer_checksum(console: Console, line: str) -> None:
    if line:
        console.print_line(f"{printable(line, MAX_LINE_BYTES)} {checksum(line)}")


def _print_layout(console: Console, galaxy: Galaxy) -> None:
    for index, system in enumerate(galaxy.systems):
        console.print_line(f"system.{index}={galaxy.names[index]},{system.column},{system.row}")
        console.print_line(f"lanes.{index}={joined(system.lanes)}")
    orbits = [0] * len(galaxy.systems)
    for index, (kind, richness, system_index) in enumerate(galaxy.planets):
        parts = (kind.id, system_index, orbits[system_index], *richness)
        console.print_line(f"planet.{index}={joined(parts)}")
        orbits[system_index] += 1


def _print_galaxy(console: Console, options: Options) -> None:
    dice = Dice(options.seed_or_default)
    galaxy = generate_galaxy(chosen_edition(options), dice, options.systems, options.empires)
    console.print_line(f"seed={galaxy.seed}")
    console.print_line(f"systems={len(galaxy.systems)}")
    console.print_line(f"planets={len(galaxy.planets)}")
    console.print_line(f"empires={len(galaxy.seats)}")
    _print_layout(console, galaxy)
    for index, seat in enumerate(galaxy.seats):
        parts = (seat.identity.id, seat.personality.id, seat.home)
        console.print_line(f"seat.{index}={joined(parts)}")
    console.print_line(f"rng={dice.state}")


def _parse_force(words: list[str]) -> Force | None:
    if len(words) != len(_FORCE_LIMITS):
        return None
    numbers = []
    for word, highest in zip(words, _FORCE_LIMITS, strict=True):
        number = parse_number(word, 0, highest)
        if number is None:
            return None
        numbers.append(number)
    *units, weapons, armor = numbers
    return Force(tuple(units), weapons, armor)


def _print_battle(console: Console, battle: Battle) -> None:
    for number, (first, second) in enumerate(battle.forces):
        console.print_line(f"round {number}: {joined(first)} vs {joined(second)}")
    console.print_line(f"winner: {_WINNERS[battle_winner(battle)]}")


def _answer_battle(edition: Edition, console: Console, line: str) -> str | None:
    words = split_words(line)
    if is_comment(words):
        console.print_line(printable(" ".join(words), MAX_LINE_BYTES))
    elif words:
        middle = len(_FORCE_LIMITS)
        first, second = _parse_force(words[:middle]), _parse_force(words[middle + 1 :])
        if first is None or second is None or words[middle] != "vs":
            return "usage.battle"
        _print_battle(console, fight(edition, first, second))
    return None


def _verify_save(console: Console, path: str) -> str | None:
    """The reason for refusing it."""
    # Only this probe needs the whole game, which is slow to import.
    from cosmos.cli.files import read_file
    from cosmos.save.document import SaveError
    from cosmos.save.reader import read_save
    from cosmos.ui.slots import describe_fault, describe_read

    reading = read_file(path)
    if not reading.ok:
        return describe_read(console, reading.result)
    try:
        read_save(reading.content)
    except SaveError as error:
        return describe_fault(console, error)
    return None


def _verify_saves(console: Console, options: Options) -> None:
    for path in options.verify_save:
        reason = _verify_save(console, path)
        if reason:
            console.status = EXIT_REFUSED
        verdict = reason or console.translate("file.ok")
        console.print_line(f"{printable(path, MAX_LINE_BYTES)}: {verdict}")
        console.flush_screen()


def probe(console: Console, options: Options) -> None:
    if options.rng is not None:
        _print_draws(console, options.seed_or_default, options.rng)
    elif options.checksum:
        _answer_lines(console, _answer_checksum)
    elif options.galaxy:
        _print_galaxy(console, options)
    elif options.battle:
        _answer_lines(console, partial(_answer_battle, chosen_edition(options)))
    else:
        _verify_saves(console, options)
