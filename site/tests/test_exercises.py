"""The answers to the exercises are in this file."""

import shlex
import subprocess
import sys

import pytest

from browsing import CHECKOUT, reference, with_checksum
from cosmos_site.exercises import EXERCISES

PYTHON = shlex.quote(sys.executable)
DRIFTING = (CHECKOUT / "site/exercises/drifting_dice.py").read_text(encoding="utf-8")
OPENING = (
    "r logistics\ncol 6\nb mine 6\ngo 2 1 i 1\nend\ncol 4\nb mine 4\nb mine 1\nend\n"
    + "b mine 4\ncol 5\nb mine 5\nb mine 6\nb mine 1\nr robotics\nend\n" * 8
)
ANALYST = (CHECKOUT / "data/doctrines/analyst.doctrine").read_text(encoding="utf-8")
TIE = (CHECKOUT / "site/exercises/tie.py").read_text(encoding="utf-8")
FILES = {
    "foil.doctrine": ANALYST.replace("enemy_", "").replace(" end", " 1 + end"),
    "copy.doctrine": ANALYST,
    "typo.doctrine": "flack",
    "opening": OPENING,
    "long-opening": OPENING + "end\n",
    "idle": "end\n" * 10,
    "auto": "AUTO 150\n\nquit\n",
    "lab-first": "b lab 1\nauto 150\n",
    "drifting.py": DRIFTING,
    "mended.py": DRIFTING.replace("* (state | 1)", "* (state | 1) & MASK"),
    "silent.py": "",
    "tie.py": TIE,
    "by-seat.py": TIE.replace("in living:", "in scores:"),
    "by-name.py": TIE.replace("in living:", "in sorted(living):"),
    "refused": "# An opening.\r\n\r\nr robotics\r\ncol 4\r\nend\r\n",
    "infix.doctrine": "# The round.\nround + 1\n",
    "seven.doctrine": "flak\n  7\n",
    "loop.doctrine": "again:\njump again\n",
    "heap.doctrine": "again: 1 jump again\n",
    "nothing.doctrine": "flak drop\nend\n",
    "labels.doctrine": "here:\n",
}
RIGHT = {
    "doctrines": "foil.doctrine",
    "galaxy": "223",
    "economy": "opening",
    "battles": "0 12 0 0",
    "ai": "computers robotics fusion beams quantum",
    "turn": "12 battles",
    "victory": "lab-first",
    "saves": "forged.sav",
    "balance": "21",
    "drift": shlex.quote(f"{PYTHON} mended.py"),
    "determinism": shlex.quote(f"{PYTHON} by-seat.py"),
}
WRONG = [
    ("doctrines", "copy.doctrine", "and needs"),
    ("doctrines", "typo.doctrine", "typo.doctrine:1:1: "),
    ("doctrines", "infix.doctrine", "infix.doctrine:2:7: `+` finds too few numbers"),
    ("doctrines", "seven.doctrine", "seven.doctrine:2:3: the doctrine ends with 7, but"),
    ("doctrines", "loop.doctrine", "loop.doctrine:2:1: the doctrine is still running"),
    ("doctrines", "heap.doctrine", "heap.doctrine:1:8: the stack would hold more than 32"),
    ("doctrines", "nothing.doctrine", "nothing.doctrine:2:1: the doctrine ends at `end`"),
    ("doctrines", "labels.doctrine", "labels.doctrine:1:1: the doctrine leaves no tactic"),
    ("determinism", shlex.quote(f"{PYTHON} tie.py"), "DEPENDS ON hash-seed"),
    ("determinism", shlex.quote(f"{PYTHON} by-name.py"), "it prints 'Lyra wins'"),
    ("economy", "refused", "line 4, `col 4`: You need a ship"),
    ("galaxy", "10", "lanes from Sol: 3"),
    ("economy", "idle", "produced 240 of"),
    ("economy", "auto", "`auto` is not allowed"),
    ("economy", "long-opening", "ends 11 turns"),
    ("battles", "0 0 8 0", "does not win"),
    ("battles", "0 0 0 9", "costs 576"),
    ("ai", "computers robotics fusion quantum beams", "number 4 is not quantum"),
    ("turn", "3 battles", "later"),
    ("turn", "12 conquest", "the turn is right"),
    ("victory", "auto", "empire B wins"),
    ("victory", "idle", "still going on"),
    ("saves", "slot1.sav", "you have 120 metal"),
    ("saves", "edited.sav", "checksum"),
    ("balance", "12", "the line is at"),
    ("balance", "30", "the line is at"),
    ("drift", shlex.quote(f"{PYTHON} drifting.py"), "draw 1 of seed 0"),
    ("drift", shlex.quote(f"{PYTHON} silent.py"), "it printed 0"),
]
UNUSABLE = [
    ("galaxies", "1", "no exercise is named"),
    ("galaxy", "", "usage: exercise galaxy SEED"),
    ("galaxy", "seven", "SEED must be a number"),
    ("economy", "absent", "cannot read absent"),
    ("ai", "a b c d e", "'a' is no technology"),
    ("drift", "./absent", "cannot run ./absent"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    reference("--seed=7", f"--saves={folder}", commands=["save 1"])
    edited = (folder / "slot1.sav").read_text().replace(",120,50,30", ",5000,50,30", 1)
    (folder / "edited.sav").write_text(edited)
    (folder / "forged.sav").write_bytes(with_checksum(edited.splitlines()[:-1]))
    return folder


def exercise(folder, name, answer):
    command = [CHECKOUT / "build/bin/exercise", name, *shlex.split(answer)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def test_every_exercise_is_tried_both_ways():
    # That on editions needs the program that its lesson builds, and is in test_lessons.py.
    assert set(RIGHT) == {name for name, _, _ in WRONG} == set(EXERCISES) - {"editions"}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_answer_is_accepted(folder, name):
    status, words = exercise(folder, name, RIGHT[name])
    assert (status, words[:6]) == (0, "Right:"), words


@pytest.mark.parametrize(("name", "answer", "cause"), WRONG)
def test_a_wrong_answer_is_refused_with_the_reason(folder, name, answer, cause):
    status, words = exercise(folder, name, answer)
    assert (status, cause in words) == (1, True), words


@pytest.mark.parametrize(("name", "answer", "cause"), UNUSABLE)
def test_an_answer_that_cannot_be_judged_says_why(folder, name, answer, cause):
    status, words = exercise(folder, name, answer)
    assert (status, cause in words) == (2, True), words
