"""A player's program for choosing tactics, compiled, and the stack machine that runs it."""

import operator
import sys
from collections.abc import Callable
from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.tables_generated import Overrun, Sensor, Tactic

MAX_OWN_REGISTERS = 16
MAX_STACK = 32
MAX_STEPS = 1000
LOWEST_NUMBER, HIGHEST_NUMBER = -(2**31), 2**31 - 1

# The sensors come first, and the program's own keep their values for one battle.
REGISTER_COUNT = len(Sensor) + MAX_OWN_REGISTERS

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
OPERAND_COUNTS = {
    **dict.fromkeys((*_OPERATORS, "/", "%", "dup", "drop", "swap", "random", "end"), 0),
    **dict.fromkeys(("jump", "if", "store", "recall"), 1),
    "branch": 2,
}


class Instruction(NamedTuple):
    operation: str  # a key of OPERAND_COUNTS, or "push"
    operand: int = 0  # a number, a register or the place of an instruction
    otherwise: int = 0  # where a branch goes on after a 0


class Doctrine(NamedTuple):
    code: tuple[Instruction, ...]
    source: str  # its words, with one space between


class Decision(NamedTuple):
    tactic: int
    overrun: Overrun


class _Machine:
    def __init__(self) -> None:
        self.stack: list[int] = []
        self.next = 0
        self.overrun = Overrun.NONE

    def push(self, value: int) -> None:
        if len(self.stack) == MAX_STACK:
            self.overrun = Overrun.FULL_STACK
        else:
            self.stack.append(value)

    def pop(self) -> int:
        if self.stack:
            return self.stack.pop()
        self.overrun = Overrun.EMPTY_STACK
        return 0


def _wrap(value: int) -> int:
    return (value - LOWEST_NUMBER) % 2**32 + LOWEST_NUMBER


def _calculate(operation: str, left: int, right: int) -> int:
    if operation in _OPERATORS:
        return _OPERATORS[operation](left, right)
    if right == 0:
        return 0
    # Python's own division rounds down, and a doctrine's rounds toward zero.
    quotient = left // right if (left < 0) == (right < 0) else -(-left // right)
    return quotient if operation == "/" else left - quotient * right


def _combine(machine: _Machine, operation: str) -> None:
    right, left = machine.pop(), machine.pop()
    if operation == "swap":
        machine.push(right)
        machine.push(left)
    else:
        machine.push(_wrap(_calculate(operation, left, right)))


def _find_next(machine: _Machine, instruction: Instruction) -> int:
    operation, target, otherwise = instruction
    if operation == "end":
        return sys.maxsize
    if operation == "jump" or machine.pop():
        return target
    return otherwise if operation == "branch" else machine.next


def _execute(machine: _Machine, instruction: Instruction, registers: list[int], dice: Dice) -> None:
    operation, operand, _ = instruction
    match operation:
        case "push":
            machine.push(operand)
        case "dup":
            top = machine.pop()
            machine.push(top)
            machine.push(top)
        case "drop":
            machine.pop()
        case "random":
            machine.push(dice.below(100))
        case "end" | "jump" | "if" | "branch":
            machine.next = _find_next(machine, instruction)
        case "store":
            registers[operand] = machine.pop()
        case "recall":
            machine.push(registers[operand])
        case _:
            _combine(machine, operation)


def run_doctrine(doctrine: Doctrine, registers: list[int], dice: Dice) -> Decision:
    machine, code = _Machine(), doctrine.code
    steps = 0
    while machine.next < len(code) and not machine.overrun:
        if steps == MAX_STEPS:
            return Decision(0, Overrun.STEPS)
        steps += 1
        machine.next += 1
        _execute(machine, code[machine.next - 1], registers, dice)
    top = 0 if machine.overrun else machine.pop()
    return Decision(top if 0 <= top < len(Tactic) else 0, machine.overrun)
