"""From a doctrine's text to its instructions.

There are three passes, of which the first to meet a mistake reports it: the source is cut into
words, labels and registers are collected, and then the instructions are written.
"""

from itertools import islice
from typing import NamedTuple

from cosmos.core.words import locate_words, lower_case, parse_number
from cosmos.rules.doctrine import (
    HIGHEST_NUMBER,
    LOWEST_NUMBER,
    OPERAND_COUNTS,
    REGISTER_COUNT,
    Doctrine,
    Instruction,
)
from cosmos.rules.tables_generated import SENSOR_IDS, TACTIC_IDS, Mistake

MAX_WORDS = 256
MAX_WORD_BYTES = 24

_RESERVED = frozenset((*OPERAND_COUNTS, *TACTIC_IDS, *SENSOR_IDS))


class Token(NamedTuple):
    text: str  # as it was written
    line: int  # from 1
    column: int  # in characters, from 1

    @property
    def word(self) -> str:
        return lower_case(self.text.removesuffix(":"))


class DoctrineError(Exception):
    def __init__(self, mistake: Mistake, token: Token) -> None:
        super().__init__(mistake, token)
        self.mistake = mistake
        self.token = token


class _Names(NamedTuple):
    labels: dict[str, int]  # the place of each
    registers: list[str]


_Phrase = tuple[Token, ...]  # the words of one instruction


def _is_label(token: Token) -> bool:
    return token.text.endswith(":")


def _add_word(tokens: list[Token], token: Token) -> None:
    if len(tokens) == MAX_WORDS:
        raise DoctrineError(Mistake.TOO_MANY_WORDS, token)
    if len(token.word.encode()) > MAX_WORD_BYTES:
        raise DoctrineError(Mistake.LONG_WORD, token)
    tokens.append(token)


def _scan_words(source: str) -> list[Token]:
    tokens: list[Token] = []
    for number, line in enumerate(source.split("\n"), start=1):
        for text, column in locate_words(line.partition("#")[0]):
            _add_word(tokens, Token(text, number, column))
    if not tokens:
        raise DoctrineError(Mistake.EMPTY, Token("", 1, 1))
    return tokens


def _operation_at(token: Token) -> str:
    return token.word if token.word in OPERAND_COUNTS else "push"


def _count_operands(operation: str) -> int:
    return OPERAND_COUNTS.get(operation, 0)


def _is_free_name(word: str) -> bool:
    return word.isascii() and word.isidentifier() and word not in _RESERVED


def _declare_label(names: _Names, token: Token, place: int) -> None:
    if not _is_free_name(token.word):
        raise DoctrineError(Mistake.BAD_NAME, token)
    if token.word in names.labels:
        raise DoctrineError(Mistake.REPEATED_LABEL, token)
    names.labels[token.word] = place


def _declare_register(names: _Names, token: Token) -> None:
    if token.word in SENSOR_IDS:
        raise DoctrineError(Mistake.READ_ONLY, token)
    if not _is_free_name(token.word):
        raise DoctrineError(Mistake.BAD_NAME, token)
    if token.word not in names.registers:
        if len(names.registers) == REGISTER_COUNT:
            raise DoctrineError(Mistake.TOO_MANY_REGISTERS, token)
        names.registers.append(token.word)


def _collect_names(tokens: list[Token]) -> tuple[_Names, list[_Phrase]]:
    names = _Names({}, list(SENSOR_IDS))
    phrases: list[_Phrase] = []
    waiting = iter(tokens)
    for token in waiting:
        if _is_label(token):
            _declare_label(names, token, len(phrases))
            continue
        operation = _operation_at(token)
        count = _count_operands(operation)
        operands = list(islice(waiting, count))
        if len(operands) < count or any(map(_is_label, operands)):
            raise DoctrineError(Mistake.NO_NAME, token)
        if operation == "store":
            _declare_register(names, operands[0])
        phrases.append((token, *operands))
    return names, phrases


def _compile_value(token: Token) -> Instruction:
    word = token.word
    if word in SENSOR_IDS:
        return Instruction("recall", SENSOR_IDS.index(word))
    if word in TACTIC_IDS:
        return Instruction("push", TACTIC_IDS.index(word))
    number = parse_number(word, LOWEST_NUMBER, HIGHEST_NUMBER)
    if number is None:
        looks_numeric = "0" <= word.removeprefix("-")[:1] <= "9"
        raise DoctrineError(Mistake.BAD_NUMBER if looks_numeric else Mistake.UNKNOWN_WORD, token)
    return Instruction("push", number)


def _compile_operand(names: _Names, operation: str, token: Token) -> int:
    if operation in ("store", "recall"):
        if token.word not in names.registers:
            raise DoctrineError(Mistake.UNKNOWN_REGISTER, token)
        return names.registers.index(token.word)
    if token.word not in names.labels:
        raise DoctrineError(Mistake.UNKNOWN_LABEL, token)
    return names.labels[token.word]


def _write_code(names: _Names, phrases: list[_Phrase]) -> tuple[Instruction, ...]:
    code = []
    for first, *rest in phrases:
        operation = _operation_at(first)
        if operation == "push":
            code.append(_compile_value(first))
        else:
            operands = [_compile_operand(names, operation, token) for token in rest]
            code.append(Instruction(operation, *operands))
    return tuple(code)


def _keep_source(tokens: list[Token]) -> str:
    return lower_case(" ".join(token.text for token in tokens))


def compile_doctrine(source: str) -> Doctrine:
    """The source has LF line ends. Raises DoctrineError at the first mistake."""
    tokens = _scan_words(source)
    return Doctrine(_write_code(*_collect_names(tokens)), _keep_source(tokens))
