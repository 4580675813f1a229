"""Turns the text of a doctrine into instructions.

There are three passes: the source is cut into words, labels and registers are collected, and the
instructions are written.

Invariant: the first pass to meet a mistake reports it.
Specification: docs/spec/doctrines.md, "Compiling".
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cosmos.core.ids import by_id
from cosmos.core.words import locate_words, lower_case, parse_number
from cosmos.rules.doctrine import (
    HIGHEST_NUMBER,
    LOWEST_NUMBER,
    REGISTER_COUNT,
    Doctrine,
    Instruction,
)
from cosmos.rules.limits_generated import MAX_NAME_LENGTH, MAX_PROGRAM_WORDS
from cosmos.rules.tables_generated import (
    OPERATION_TABLE,
    Mistake,
    Operand,
    Operation,
    Sensor,
    Tactic,
)

_OPERATIONS = {row.word: operation for operation, row in OPERATION_TABLE.items() if row.word}
_TACTICS = by_id(Tactic)
_SENSORS = by_id(Sensor)


class Token(NamedTuple):
    text: str  # as it was written
    line: int  # from 1
    column: int  # in characters, from 1

    @property
    def word(self) -> str:
        return lower_case(self.text.removesuffix(":"))

    @property
    def is_label(self) -> bool:
        return self.text.endswith(":")


class DoctrineError(Exception):
    def __init__(self, mistake: Mistake, token: Token) -> None:
        super().__init__(mistake, token)
        self.mistake = mistake
        self.token = token


def _scan_words(source: str) -> list[Token]:
    tokens: list[Token] = []
    for number, line in enumerate(source.split("\n"), start=1):
        for text, column in locate_words(line.partition("#")[0]):
            token = Token(text, number, column)
            if len(tokens) == MAX_PROGRAM_WORDS:
                raise DoctrineError(Mistake.TOO_MANY_WORDS, token)
            if len(token.word.encode()) > MAX_NAME_LENGTH:
                raise DoctrineError(Mistake.LONG_WORD, token)
            tokens.append(token)
    if not tokens:
        raise DoctrineError(Mistake.EMPTY, Token("", 1, 1))
    return tokens


def _check_name(token: Token) -> None:
    word = token.word
    is_reserved = word in _OPERATIONS or word in _TACTICS or word in _SENSORS
    if is_reserved or not (word.isascii() and word.isidentifier()):
        raise DoctrineError(Mistake.BAD_NAME, token)


def _compile_value(token: Token) -> Instruction:
    word = token.word
    if word in _SENSORS:
        return Instruction(Operation.RECALL, _SENSORS[word])
    number = _TACTICS.get(word, parse_number(word, LOWEST_NUMBER, HIGHEST_NUMBER))
    if number is None:
        looks_numeric = "0" <= word.removeprefix("-")[:1] <= "9"
        raise DoctrineError(Mistake.BAD_NUMBER if looks_numeric else Mistake.UNKNOWN_WORD, token)
    return Instruction(Operation.PUSH, number)


class _Program:
    """Names are collected before any code is written, so that a jump may lead forward."""

    def __init__(self, tokens: list[Token]) -> None:
        self._labels: dict[str, int] = {}  # the place of each
        self._registers: dict[str, int] = dict(_SENSORS)
        self._phrases: list[tuple[Token, list[Token]]] = []  # an instruction's word and operands
        waiting = iter(tokens)
        for token in waiting:
            if token.is_label:
                self._declare_label(token)
            else:
                self._add_phrase(token, waiting)

    def _declare_label(self, token: Token) -> None:
        _check_name(token)
        if token.word in self._labels:
            raise DoctrineError(Mistake.REPEATED_LABEL, token)
        self._labels[token.word] = len(self._phrases)

    def _declare_register(self, token: Token) -> None:
        if token.word in _SENSORS:
            raise DoctrineError(Mistake.READ_ONLY, token)
        _check_name(token)
        if self._registers.setdefault(token.word, len(self._registers)) == REGISTER_COUNT:
            raise DoctrineError(Mistake.TOO_MANY_REGISTERS, token)

    def _add_phrase(self, token: Token, waiting: Iterator[Token]) -> None:
        operation = _OPERATIONS.get(token.word, Operation.PUSH)
        count = OPERATION_TABLE[operation].operands
        operands = list(islice(waiting, count))
        if len(operands) < count or any(operand.is_label for operand in operands):
            raise DoctrineError(Mistake.NO_NAME, token)
        if operation is Operation.STORE:
            self._declare_register(operands[0])
        self._phrases.append((token, operands))

    def _look_up(self, operation: Operation, token: Token) -> int:
        if OPERATION_TABLE[operation].operand is Operand.REGISTER:
            places, mistake = self._registers, Mistake.UNKNOWN_REGISTER
        else:
            places, mistake = self._labels, Mistake.UNKNOWN_LABEL
        if token.word not in places:
            raise DoctrineError(mistake, token)
        return places[token.word]

    def write_code(self) -> Iterator[Instruction]:
        for token, operands in self._phrases:
            operation = _OPERATIONS.get(token.word)
            if operation is None:
                yield _compile_value(token)
            else:
                yield Instruction(operation, *(self._look_up(operation, each) for each in operands))


def compile_doctrine(source: str) -> Doctrine:
    """The source has LF line ends. Raises DoctrineError at the first mistake."""
    tokens = _scan_words(source)
    code = tuple(_Program(tokens).write_code())
    return Doctrine(code, lower_case(" ".join(token.text for token in tokens)))
