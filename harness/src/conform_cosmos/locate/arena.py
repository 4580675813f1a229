"""Differences in the arena: the fight, the round, the tactic, and the sensor behind it.

Only a single fight prints its moves, but any fight of many can be fought alone.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import zip_longest

from conform.outcome import Outcome
from conform.visible import decode
from conform_cosmos import vocabulary
from conform_cosmos.duel import Duel
from conform_cosmos.invocation import DEFAULT_SEED, SEED_LIMIT, Invocation
from conform_cosmos.locate import places
from conform_cosmos.locate.location import Location, Sides, counted

# A wrong move need not change who wins, so this many fights are compared move by move.
_FIGHTS_WATCHED = 8
_LETTERS = "AB"
_FORCES = re.compile(r"^ *\S+ +(\d+(?:/\d+){4}) +(\d+(?:/\d+){4})$", re.MULTILINE)
_MOVE = re.compile(r"^ *\d* +([AB]) +([a-z]+|-) +(\d+|-)(?: +(.*))?$", re.MULTILINE)
_NO_TACTIC = "-"
_SENSOR_DIGITS = 5


@dataclass(frozen=True)
class _Move:
    side: int
    tactic: str
    roll: str
    note: str


@dataclass(frozen=True)
class Fight:
    """One fight of an arena, from 0. Alone, the doctrine that is its first side is called A."""

    arena: Invocation
    number: int

    @property
    def files(self) -> list[str]:
        """The doctrines, the first side's first."""
        return self.arena.files[:: -1 if self.number % 2 else 1]

    @property
    def seed(self) -> int:
        return (self.arena.number("seed", DEFAULT_SEED) + self.number) % SEED_LIMIT

    @property
    def invocation(self) -> Invocation:
        """The arena of this fight alone."""
        rest = self.arena.without("arena", "games", "seed", "").arguments
        return replace(self.arena, arguments=(*rest, f"--seed={self.seed}", "--arena", *self.files))

    def side_name(self, side: int) -> str:
        """As the whole arena calls it."""
        return f"{_LETTERS[(side + self.number) % 2]} ({self.files[side]})"

    def __str__(self) -> str:
        return f"fight {self.number} (seed {self.seed})"


def locate_in_arena(duel: Duel, arena: Invocation) -> Location | None:
    """`None` unless a fight's moves or the totals' numbers differ."""
    count = arena.number("games", 1)
    for number in range(min(count, _FIGHTS_WATCHED)):
        if found := _in_fight(duel, Fight(arena, number)):
            return found

    def totals_differ(fights: int) -> bool:
        ours, theirs = duel.compared(arena.with_option("games", fights))
        return _totals(ours) != _totals(theirs)

    # One fight prints no totals.
    if count == 1 or not totals_differ(count):
        return None
    fight = Fight(arena, bisect_left(range(count), True, lo=2, key=totals_differ) - 1)
    totals = f"the totals agree over {counted(fight.number, 'fight')}, and not with this one"
    if found := _in_fight(duel, fight):
        return found.and_also(totals)
    shown = totals if fight.number > 1 else "the totals of two fights differ"
    told = "fought alone it agrees, so the arena seeds, seats or counts it in another way"
    return Location(str(fight), [shown, told], [places.ARENA])


def locate_in_moves(
    sides: Sides, fight: Fight, expected: Outcome, actual: Outcome
) -> Location | None:
    """From what one fight prints."""
    found = _first_parting(sides, fight, expected, actual)
    return found[0] if found else None


def _in_fight(duel: Duel, fight: Fight) -> Location | None:
    sides = Sides.of(duel.reference, duel.port)
    expected, actual = duel.compared(fight.invocation)
    if not (found := _first_parting(sides, fight, expected, actual)):
        return None
    location, chooser = found
    if chooser and (told := _wrong_sensor(duel, fight, _rounds(expected), *chooser)):
        location = replace(location.and_also(told), places=[places.SENSORS])
    return replace(location, narrowed=fight.invocation if fight.arena.number("games") > 1 else None)


def _totals(outcome: Outcome) -> list[bytes]:
    return re.findall(rb"\d+", outcome.stdout.split(b"\n", 3)[-1])


def _rounds(outcome: Outcome) -> list[tuple[_Move, _Move]]:
    """Each round's moves, the opener's first."""
    found = _MOVE.findall(decode(outcome.stdout))
    moves = [_Move(_LETTERS.index(letter), *rest) for letter, *rest in found]
    return list(zip(moves[::2], moves[1::2], strict=False))


def _tactic(moves: tuple[_Move, _Move], side: int) -> str | None:
    return next((move.tactic for move in moves if move.side == side), None)


def _first_parting(
    sides: Sides, fight: Fight, expected: Outcome, actual: Outcome
) -> tuple[Location, tuple[int, int] | None] | None:
    """With the round and the side, if it is a doctrine's choice that differs."""
    our_forces, their_forces = (_FORCES.findall(decode(each.stdout)) for each in (expected, actual))
    our_rounds, their_rounds = _rounds(expected), _rounds(actual)
    if not (our_forces and their_forces and our_rounds and their_rounds):
        return None
    if our_forces[0] != their_forces[0]:
        told = sides.contrast(" vs ".join(our_forces[0]), " vs ".join(their_forces[0]))
        return Location(f"{fight}, the fleets", [f"they are {told}"], [places.ARENA]), None
    for number, (ours, theirs) in enumerate(zip_longest(our_rounds, their_rounds), 1):
        where = f"{fight}, round {number}"
        if ours is None or theirs is None:
            told = f"the number of rounds is {sides.contrast(len(our_rounds), len(their_rounds))}"
            return Location(where, [told], [places.TACTICS]), None
        for side in (0, 1):
            if (wanted := _tactic(ours, side)) != (got := _tactic(theirs, side)):
                chose = _NO_TACTIC not in (wanted, got)
                where += f", the tactic of {fight.side_name(side)}"
                place = places.MACHINE if chose else places.TACTICS
                location = Location(where, [f"it is {sides.contrast(wanted, got)}"], [place])
                return location, (number, side) if chose else None
        left = [
            " vs ".join(*each[number : number + 1] or [()]) for each in (our_forces, their_forces)
        ]
        if told := _in_strikes(sides, fight, ours, theirs, left):
            tactics = f"the tactics agree: {ours[0].tactic} against {ours[1].tactic}"
            return Location(where, [tactics, told], [places.TACTICS]), None
    return None


def _in_strikes(
    sides: Sides, fight: Fight, ours: tuple[_Move, ...], theirs: tuple[_Move, ...], left: list[str]
) -> str:
    if ours[0].side != theirs[0].side:
        openers = (fight.side_name(moves[0].side) for moves in (ours, theirs))
        return f"the opener is {sides.contrast(*openers)}"
    for wanted, got in zip(ours, theirs, strict=True):
        name = f"{wanted.tactic} of {fight.side_name(wanted.side)}"
        if wanted.roll != got.roll:
            return f"the roll for {name} is {sides.contrast(wanted.roll, got.roll)}"
        if wanted.note != got.note:
            return f"the note on {name} is {sides.contrast(wanted.note, got.note)}"
    return f"the units left are {sides.contrast(*left)}" if left[0] != left[1] else ""


def _wrong_sensor(
    duel: Duel, fight: Fight, rounds: list[tuple[_Move, _Move]], number: int, side: int
) -> str | None:
    """Replace the doctrine by one that plays the same until this round, and then shows a value."""
    tactics, name = vocabulary.ids("tactic"), fight.files[side]
    source = fight.arena.given.get(name, b"")
    runs = sum(_tactic(moves, side) != _NO_TACTIC for moves in rounds[:number])
    counter = f"recall probe_runs 1 + dup store probe_runs {runs} = if probe_now\n".encode()
    files = [("probe.doctrine" if at == side else each) for at, each in enumerate(fight.files)]
    alone = fight.invocation.without("arena", "")
    alone = replace(alone, arguments=(*alone.arguments, "--arena", *files))

    def shown(expression: str) -> list[int]:
        body = source.removeprefix("\ufeff".encode())
        program = b"%s%s\nend probe_now: %s\n" % (counter, body, expression.encode())
        both = duel.compared(replace(alone, given={**alone.given, files[side]: program}))
        chosen = (
            _tactic(played[number - 1], side)
            for played in map(_rounds, both)
            if len(played) >= number and played[: number - 1] == rounds[: number - 1]
        )
        return [tactics.index(each) for each in chosen if each in tactics]

    # A port whose arithmetic is wrong cannot show a value.
    base = len(tactics)
    if shown(f"{3 * base + 1} 1 + {base} / {base} %") != [3, 3]:
        return None
    words = re.sub(rb"#[^\r\n]*", b"", source.lower()).split()
    for sensor in (each for each in vocabulary.ids("sensor") if each.encode() in words):
        # Adding 1 makes the lowest value, -1, a digit.
        powers = [base**place for place in range(_SENSOR_DIGITS)]
        digits = [shown(f"{sensor} 1 + {power} / {base} %") for power in powers]
        if any(len(pair) != 2 for pair in digits):
            return None
        ours, theirs = (
            sum(pair[at] * power for pair, power in zip(digits, powers, strict=True)) - 1
            for at in (0, 1)
        )
        if ours != theirs:
            values = Sides.of(duel.reference, duel.port).contrast(ours, theirs)
            return f"in this round its sensor `{sensor}` is {values}"
    return None
