"""The compiler and the stack machine, where Python's integers and strings differ from C's."""

import pytest

from cosmos.core.dice import Dice
from cosmos.rules.compiler import DoctrineError, compile_doctrine
from cosmos.rules.doctrine import REGISTER_COUNT, run_doctrine
from cosmos.rules.tables_generated import Mistake, Overrun, Sensor, Tactic


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("2147483647 1 +", -2147483648),
        ("-2147483648 1 -", 2147483647),
        ("2147483647 2147483647 *", 1),
        ("-2147483648 -1 /", -2147483648),
        ("-2147483648 -1 %", 0),
        ("-7 2 /", -3),
        ("7 -2 /", -3),
        ("-7 2 %", -1),
        ("7 -2 %", 1),
        ("7 0 /", 0),
        ("7 0 %", 0),
        ("1 5 SWAP -", 4),
        ("", 0),  # storing from an empty stack
    ],
)
def test_arithmetic_wraps_and_rounds_toward_zero(source, expected):
    registers = [99] * REGISTER_COUNT
    run_doctrine(compile_doctrine(f"{source} store result 0"), registers, Dice(7))
    assert registers[len(Sensor)] == expected


@pytest.mark.parametrize(
    ("source", "tactic", "overrun"),
    [
        ("board", Tactic.BOARD, None),
        ("board 1 +", Tactic.VOLLEY, None),
        ("-1", Tactic.VOLLEY, None),
        ("again: flak jump again", Tactic.VOLLEY, Overrun.FULL_STACK),
        ("flak drop", Tactic.VOLLEY, Overrun.EMPTY_STACK),
        # One step, 249 rounds of four, and then three or four more.
        ("249 again: 1 - dup if again 1 + end", Tactic.FLAK, None),
        ("249 again: 1 - dup if again 1 + dup end", Tactic.VOLLEY, Overrun.STEPS),
    ],
)
def test_a_run_gives_the_tactic_on_top_or_else_the_first(source, tactic, overrun):
    decision = run_doctrine(compile_doctrine(source), [0] * REGISTER_COUNT, Dice(7))
    assert decision == (tactic, overrun)


def test_the_source_is_kept_without_comments_and_capitals():
    assert compile_doctrine("Flak# why\n\tEND").source == "flak end"


@pytest.mark.parametrize(
    ("source", "mistake", "token"),
    [
        ("1 # ä\n2\u00a0 Plus", Mistake.UNKNOWN_WORD, ("Plus", 2, 4)),
        ("1 store ä", Mistake.BAD_NAME, ("ä", 1, 9)),
        ("٣", Mistake.UNKNOWN_WORD, ("٣", 1, 1)),
        ("1_000", Mistake.BAD_NUMBER, ("1_000", 1, 1)),
    ],
)
def test_a_mistake_names_its_word_and_place(source, mistake, token):
    with pytest.raises(DoctrineError) as caught:
        compile_doctrine(source)
    assert (caught.value.mistake, caught.value.token) == (mistake, token)
