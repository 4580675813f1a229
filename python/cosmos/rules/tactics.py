"""A battle in which a side has a doctrine.

Each round both sides choose, the dice say who opens, and the other answers with the units that it
has left.
"""

from collections.abc import Sequence

from cosmos.core.dice import Dice
from cosmos.rules.combat import Battle, Exchange, Force, Move, fire, goes_on, total_hull
from cosmos.rules.doctrine import REGISTER_COUNT, Doctrine, run_doctrine
from cosmos.rules.limits import Units
from cosmos.rules.tables_generated import (
    DAMAGE_TYPE_TABLE,
    FOILED_PERCENT,
    PLAIN_ROLL,
    TACTIC_TABLE,
    UNIT_TABLE,
    Sensor,
    Special,
    TacticRow,
)

NO_TACTIC = -1


class _Side:
    def __init__(self, force: Force, doctrine: Doctrine | None) -> None:
        self.force = force  # as it began
        self.units = force.units
        self.doctrine = doctrine
        self.registers = [0] * REGISTER_COUNT
        self.wounds = [0] * len(UNIT_TABLE)
        self.last_move = Move(NO_TACTIC)


def force_strength(units: Units) -> int:
    return sum(count * unit.strength for count, unit in zip(units, UNIT_TABLE, strict=True))


def _read_sensors(own: _Side, enemy: _Side, number: int) -> None:
    registers = own.registers
    registers[Sensor.ROUND] = number
    registers[Sensor.DAMAGE] = total_hull(own.force.units) - total_hull(own.units)
    registers[Sensor.STRENGTH] = force_strength(own.units)
    registers[Sensor.ENEMY_STRENGTH] = force_strength(enemy.units)
    registers[Sensor.ENEMY_TACTIC] = enemy.last_move.tactic
    registers[Sensor.INTERCEPTORS : Sensor.FORTS + 1] = own.units
    registers[Sensor.ENEMY_INTERCEPTORS : Sensor.ENEMY_FORTS + 1] = enemy.units


def _is_stunned(blow: Move) -> bool:
    return blow.special and TACTIC_TABLE[blow.tactic].special == Special.STUN


def _choose_move(own: _Side, enemy: _Side, number: int, dice: Dice) -> Move:
    if _is_stunned(enemy.last_move):
        return Move(NO_TACTIC)
    if own.doctrine is None:
        return Move(0)
    _read_sensors(own, enemy, number)
    tactic, overrun = run_doctrine(own.doctrine, own.registers, dice)
    return Move(tactic, overrun=overrun)


def _speed_of(move: Move) -> int:
    return 0 if move.tactic == NO_TACTIC else TACTIC_TABLE[move.tactic].speed


def is_foiled(move: Move, answer: Move) -> bool:
    return answer.tactic != NO_TACTIC and TACTIC_TABLE[answer.tactic].foils == move.tactic


def _roll_damage(tactic: TacticRow, dice: Dice) -> int:
    count, faces, bonus = tactic.roll
    return bonus + sum(1 + dice.below(faces) for _ in range(count))


def _knock_out(units: Units) -> Units:
    present = (kind for kind, count in enumerate(units) if count)
    heaviest = max(present, key=lambda kind: UNIT_TABLE[kind].hull)
    return tuple(count - (kind == heaviest) for kind, count in enumerate(units))


def _make_move(move: Move, answer: Move, own: _Side, enemy: _Side, dice: Dice) -> Move:
    """Return the move with its outcome."""
    if move.tactic == NO_TACTIC or not any(own.units):
        return move
    tactic = TACTIC_TABLE[move.tactic]
    roll = _roll_damage(tactic, dice)
    power = roll * (FOILED_PERCENT if is_foiled(move, answer) else 100) // PLAIN_ROLL
    percents = [power * part // 100 for part in DAMAGE_TYPE_TABLE[tactic.damage_type].percents]
    enemy.units = fire(
        own.units, own.force.weapons, enemy.units, enemy.force.armor, enemy.wounds, percents
    )
    special = tactic.special != Special.NONE and any(enemy.units) and dice.chance(tactic.chance)
    if special and tactic.special == Special.KNOCK_OUT:
        enemy.units = _knock_out(enemy.units)
    return move._replace(roll=roll, special=special)


def _fight_round(sides: Sequence[_Side], number: int, dice: Dice) -> Exchange:
    moves = [_choose_move(sides[side], sides[1 - side], number, dice) for side in (0, 1)]
    opener = 0 if dice.chance(50 + _speed_of(moves[0]) - _speed_of(moves[1])) else 1
    for side in (opener, 1 - opener):
        own, enemy = sides[side], sides[1 - side]
        own.last_move = _make_move(moves[side], moves[1 - side], own, enemy, dice)
    return Exchange(opener, (sides[0].last_move, sides[1].last_move))


def fight_with_tactics(
    first: Force, second: Force, doctrines: Sequence[Doctrine | None], dice: Dice
) -> Battle:
    """A side whose doctrine is None uses the first tactic."""
    sides = _Side(first, doctrines[0]), _Side(second, doctrines[1])
    forces = [(first.units, second.units)]
    exchanges = []
    while goes_on(forces):
        exchanges.append(_fight_round(sides, len(forces), dice))
        forces.append((sides[0].units, sides[1].units))
    return Battle(forces, exchanges)
