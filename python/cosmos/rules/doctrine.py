"""The stack machine that runs a compiled doctrine for one round.

Numbers are 32 bits and wrap around. Division rounds toward zero, and by zero it gives zero.

Invariant: every program ends, and gives a tactic. One that breaks a limit gets the first tactic and
an overrun that says why.
Specification: docs/spec/doctrines.md, "Running".
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.limits_generated import MAX_REGISTERS, MAX_STACK, MAX_STEPS
from cosmos.rules.tables_generated import Operation, Overrun, Sensor, Tactic

LOWEST_NUMBER, HIGHEST_NUMBER = -(2**31), 2**31 - 1
# The sensors come first, and the program's own keep their values for one battle.
REGISTER_COUNT = len(Sensor) + MAX_REGISTERS
FIRST_TACTIC = Tactic(0)


class Instruction(NamedTuple):
    operation: Operation
    operand: int = 0  # a number, a register or the place of an instruction
    otherwise: int = 0  # where a branch goes on after a 0


class Doctrine(NamedTuple):
    code: tuple[Instruction, ...]
    source: str  # its words with one space between, as a save holds it


class _OverrunError(Exception):
    def __init__(self, overrun: Overrun) -> None:
        super().__init__(overrun)
        self.overrun = overrun


def _divide(left: int, right: int) -> int:
    """Python's own division rounds down."""
    if right == 0:
        return 0
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def _remainder(left: int, right: int) -> int:
    return left - _divide(left, right) * right if right else 0


_CALCULATIONS: Mapping[Operation, Callable[[int, int], int]] = {
    Operation.ADD: operator.add,
    Operation.SUBTRACT: operator.sub,
    Operation.MULTIPLY: operator.mul,
    Operation.DIVIDE: _divide,
    Operation.REMAINDER: _remainder,
    Operation.LESS: operator.lt,
    Operation.AT_MOST: operator.le,
    Operation.GREATER: operator.gt,
    Operation.AT_LEAST: operator.ge,
    Operation.EQUAL: operator.eq,
    Operation.UNEQUAL: operator.ne,
}


class _Machine:
    def __init__(self, code: Sequence[Instruction], registers: list[int], dice: Dice) -> None:
        self._code = code
        self._registers = registers
        self._dice = dice
        self._stack: list[int] = []
        self._next = 0

    def run(self) -> int:
        steps = 0
        while self._next < len(self._code):
            if steps == MAX_STEPS:
                raise _OverrunError(Overrun.STEPS)
            steps += 1
            self._next += 1
            self._execute(*self._code[self._next - 1])
        return self._pop()

    def _push(self, *values: int) -> None:
        self._stack += values
        if len(self._stack) > MAX_STACK:
            raise _OverrunError(Overrun.FULL_STACK)

    def _pop(self) -> int:
        if not self._stack:
            raise _OverrunError(Overrun.EMPTY_STACK)
        return self._stack.pop()

    def _execute(self, operation: Operation, operand: int, otherwise: int) -> None:  # noqa: C901 (a case for each operation)
        match operation:
            case Operation.PUSH:
                self._push(operand)
            case Operation.RECALL:
                self._push(self._registers[operand])
            case Operation.STORE:
                self._registers[operand] = 0  # which it keeps if the stack is empty
                self._registers[operand] = self._pop()
            case Operation.IF:
                self._next = operand if self._pop() else self._next
            case Operation.BRANCH:
                self._next = operand if self._pop() else otherwise
            case Operation.JUMP:
                self._next = operand
            case Operation.END:
                self._next = len(self._code)
            case Operation.DUPLICATE:
                top = self._pop()
                self._push(top, top)
            case Operation.DROP:
                self._pop()
            case Operation.SWAP:
                self._push(self._pop(), self._pop())
            case Operation.RANDOM:
                self._push(self._dice.below(100))
            case _:
                right, left = self._pop(), self._pop()
                result = _CALCULATIONS[operation](left, right)
                self._push((result - LOWEST_NUMBER) % 2**32 + LOWEST_NUMBER)


def run_doctrine(
    doctrine: Doctrine, registers: list[int], dice: Dice
) -> tuple[Tactic, Overrun | None]:
    try:
        top = _Machine(doctrine.code, registers, dice).run()
    except _OverrunError as error:
        return FIRST_TACTIC, error.overrun
    return Tactic(top) if 0 <= top < len(Tactic) else FIRST_TACTIC, None
