"""A battle in which a side has a doctrine.

Each round both sides choose a tactic, the dice say who opens, and the other side answers with the
units that it has left.

Invariant: both choose before either strikes, so neither doctrine can read the other's move of the
same round.
Specification: docs/spec/doctrines.md, "A battle with tactics".
"""

from collections.abc import Sequence
from itertools import compress
from typing import Self

from cosmos.core.dice import Dice
from cosmos.rules.combat import Battle, Exchange, Force, Move, fire, force_strength, total_hull
from cosmos.rules.doctrine import FIRST_TACTIC, REGISTER_COUNT, Doctrine, run_doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.tables_generated import Sensor, Special, Unit

NO_TACTIC = -1  # how a sensor and a save put a round without one


def tactic_number(move: Move) -> int:
    return NO_TACTIC if move.tactic is None else move.tactic


def is_foiled(edition: Edition, move: Move, answer: Move) -> bool:
    return answer.tactic is not None and edition.tactics[answer.tactic].foils is move.tactic


def special_of(edition: Edition, move: Move) -> Special | None:
    """The special effect that the move had."""
    return (
        edition.tactics[move.tactic].special if move.special and move.tactic is not None else None
    )


class _Side:
    """What a side carries from one round into the next."""

    def __init__(self, edition: Edition, force: Force, doctrine: Doctrine | None) -> None:
        self._edition = edition
        self._force = force  # as it began
        self._doctrine = doctrine
        self._registers = [0] * REGISTER_COUNT
        self._wounds = [0] * len(Unit)
        self.units = force.units
        self.last_move = Move(None)

    def _read_sensors(self, enemy: Self, round_number: int) -> None:
        edition, registers = self._edition, self._registers
        began_with = total_hull(edition, self._force.units)
        registers[Sensor.ROUND] = round_number
        registers[Sensor.DAMAGE] = began_with - total_hull(edition, self.units)
        registers[Sensor.STRENGTH] = force_strength(edition, self.units)
        registers[Sensor.ENEMY_STRENGTH] = force_strength(edition, enemy.units)
        registers[Sensor.ENEMY_TACTIC] = tactic_number(enemy.last_move)
        for kind, unit in edition.units.items():
            registers[unit.sensor] = self.units[kind]
            registers[unit.enemy_sensor] = enemy.units[kind]

    def choose_move(self, enemy: Self, round_number: int, dice: Dice) -> Move:
        if special_of(self._edition, enemy.last_move) is Special.STUN:
            return Move(None)
        if self._doctrine is None:
            return Move(FIRST_TACTIC)
        self._read_sensors(enemy, round_number)
        tactic, overrun = run_doctrine(self._doctrine, self._registers, dice)
        return Move(tactic, overrun=overrun)

    def _lose_heaviest(self) -> None:
        heaviest = max(compress(Unit, self.units), key=lambda kind: self._edition.hulls[kind])
        self.units = tuple(count - (kind == heaviest) for kind, count in enumerate(self.units))

    def strike(self, enemy: Self, move: Move, answer: Move, dice: Dice) -> None:
        edition, self.last_move = self._edition, move
        if move.tactic is None or not any(self.units):
            return
        tactic = edition.tactics[move.tactic]
        roll = dice.roll(tactic.roll)
        percent = edition.foiled_percent if is_foiled(edition, move, answer) else 100
        power = roll * percent // edition.plain_roll
        percents = [
            power * part // 100 for part in edition.damage_types[tactic.damage_type].percents
        ]
        weapons, armor = self._force.weapons, enemy._force.armor
        enemy.units = fire(
            edition, self.units, weapons, enemy.units, armor, enemy._wounds, percents
        )
        special = tactic.special is not None and any(enemy.units) and dice.chance(tactic.chance)
        if special and tactic.special is Special.KNOCK_OUT:
            enemy._lose_heaviest()
        self.last_move = move._replace(roll=roll, special=special)


def _fight_round(edition: Edition, sides: Sequence[_Side], number: int, dice: Dice) -> Exchange:
    moves = [sides[side].choose_move(sides[1 - side], number, dice) for side in (0, 1)]
    speeds = [0 if move.tactic is None else edition.tactics[move.tactic].speed for move in moves]
    opener = 0 if dice.chance(50 + speeds[0] - speeds[1]) else 1
    for side in (opener, 1 - opener):
        sides[side].strike(sides[1 - side], moves[side], moves[1 - side], dice)
    return Exchange(opener, (sides[0].last_move, sides[1].last_move))


def fight_with_tactics(
    edition: Edition, first: Force, second: Force, doctrines: Sequence[Doctrine | None], dice: Dice
) -> Battle:
    """A side whose doctrine is None uses the first tactic."""
    sides = _Side(edition, first, doctrines[0]), _Side(edition, second, doctrines[1])
    battle = Battle(first.units, second.units)
    while battle.goes_on():
        battle.exchanges.append(_fight_round(edition, sides, len(battle.forces), dice))
        battle.forces.append((sides[0].units, sides[1].units))
    return battle
