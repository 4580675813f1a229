"""`exercise start`, `check`, `hint` and `list`, as a learner types them."""

import os
import shutil
import subprocess

import pytest

from browsing import CHECKOUT
from cosmos_site.exercises.__main__ import main
from cosmos_site.workshop import building

DICE = "js/core/dice.js"
STUB = "throw new Error('draw is not written yet');"


@pytest.fixture
def exercise(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))

    def run(*words):
        status = main(list(words))
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def dice(exercise, tmp_path):
    assert exercise("start", "dice", "--port", "js", "mine")[0] == 0
    return tmp_path / "mine" / DICE


def write(path, body):
    path.write_text(path.read_text(encoding="utf-8").replace(STUB, body), encoding="utf-8")


def test_a_learner_starts_fails_solves_and_is_remembered(tmp_path):
    def typed(*words):
        environment = os.environ | {"XDG_STATE_HOME": str(tmp_path / "state")}
        command = [CHECKOUT / "build/bin/exercise", *words]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        return done.returncode, done.stdout

    status, told = typed("start", "dice", "--port", "python", "my dice")
    assert (status, "exercise check 'my dice'" in told) == (0, True)
    status, told = typed("check", "my dice", "--timeout=600")
    assert (status, "NotImplementedError: draw is not written yet" in told) == (1, True)
    # The folder has moved, and the answer was saved by an editor of Windows, long ago.
    answer = (tmp_path / "my dice").rename(tmp_path / "moved") / "python/cosmos/core/dice.py"
    solution = (CHECKOUT / "python/cosmos/core/dice.py").read_bytes()
    answer.write_bytes(b"\xef\xbb\xbf" + solution.replace(b"\n", b"\r\n"))
    os.utime(answer, (0, 0))
    assert typed("check", "moved", "--timeout=600")[0] == 0
    solved = [line for line in typed("list")[1].splitlines() if "solved in" in line]
    assert [(line.split()[0], line.split()[-1]) for line in solved] == [("dice", "python")]


def test_a_wrong_answer_gets_the_report_and_is_not_remembered(exercise, dice):
    write(dice, "return 4;")
    status, told = exercise("check", "mine")
    assert (status, "first difference: the dice, draw 1" in told) == (1, True)
    assert "solved in" not in exercise("list")[1]


def test_a_wrong_answer_is_wrong_without_the_reference_too(exercise, tmp_path, monkeypatch):
    exercise("start", "bug-rule", "--port", "js", "mine")
    monkeypatch.setenv("CONFORM_REFERENCE", str(tmp_path / "absent"))
    status, told = exercise("check", "mine")
    assert (status, "differs at line" in told) == (1, True)


def test_an_endless_loop_is_a_wrong_answer(exercise, dice):
    write(dice, "for (;;) {}")
    status, told = exercise("check", "mine", "--timeout=0.5")
    assert (status, "a loop that never ends" in told) == (1, True)


def test_what_the_code_prints_cannot_steer_the_terminal(exercise, dice):
    write(dice, r"throw new Error('\x1b[2J');")
    status, told = exercise("check", "mine")
    assert (status, "[2J" in told, "\x1b" in told) == (1, True, False)


def test_code_that_does_not_compile_is_wrong_at_its_line(exercise, tmp_path):
    exercise("start", "dice", "--port", "python", "mine")
    (tmp_path / "mine/python/cosmos/core/dice.py").write_text("x = 1\ndef (\n", encoding="utf-8")
    status, told = exercise("check", "mine")
    assert (status, "does not compile" in told, 'dice.py", line 2' in told) == (1, True, True)


def test_a_bad_pointer_in_c_is_told_with_its_line(exercise, tmp_path):
    exercise("start", "dice", "--port", "c", "mine")
    path = tmp_path / "mine/c/core/dice.c"
    stub = 'assert(!"draw is not written yet");'
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(stub, "return *(volatile unsigned *)8;"), encoding="utf-8")
    status, told = exercise("check", "mine", "--timeout=600")
    line = text[: text.index(stub)].count("\n") + 1
    assert (status, f"core/dice.c:{line}" in told) == (1, True), told


def test_hints_come_one_more_at_a_time_and_stay(exercise):
    exercise("start", "bug-order", "--port", "js", "mine")
    told = [exercise("hint", "mine")[1] for _ in range(5)]
    assert [each.count("Hint ") for each in told] == [1, 2, 3, 4, 4]
    assert ["moveFleets" in each for each in told] == [False, False, True, True, True]


@pytest.mark.parametrize("target", ["mine", f"mine/{DICE}", "dangling"])
def test_starting_again_replaces_nothing(exercise, dice, tmp_path, target):
    (tmp_path / "dangling").symlink_to("nowhere")
    dice.write_text("my work", encoding="utf-8")
    status, told = exercise("start", "dice", "--port", "js", target)
    assert (status, "already exists" in told) == (2, True)
    assert dice.read_text(encoding="utf-8") == "my work"


def test_no_copy_is_made_inside_the_checkout(exercise, tmp_path):
    (tmp_path / "link").symlink_to(CHECKOUT / "build")
    status, told = exercise("start", "dice", "--port", "js", "link/mine")
    assert (status, "inside the checkout" in told) == (2, True)
    assert not (CHECKOUT / "build/mine").exists()


def test_an_unknown_name_lists_the_known(exercise, tmp_path):
    status, told = exercise("start", "moving", "--port", "c", "mine")
    assert (status, "'moving'" in told, "movement" in told) == (2, True, True)
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (None, "it has no exercise.json"),
        ("{", "is damaged"),
        ("[]", "is damaged"),
        ('{"exercise": "dice", "port": ".."}', "is damaged"),
        ('{"exercise": "gone", "port": "js"}', "named 'gone'"),
        ('{"exercise": "dice", "port": "c"}', "has lost its folder c/"),
    ],
)
def test_a_folder_that_is_no_working_copy_cannot_be_judged(exercise, tmp_path, note, cause):
    if note is not None:
        (tmp_path / "exercise.json").write_text(note, encoding="utf-8")
    status, told = exercise("check", ".")
    assert (status, cause in told) == (2, True)


def test_a_missing_tool_names_its_target(exercise, dice, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "ROOT", tmp_path)
    status, told = exercise("check", "mine")
    assert (status, "make tool-node" in told) == (2, True)


def test_a_right_answer_stays_right_if_progress_cannot_be_kept(exercise, dice, tmp_path):
    shutil.copyfile(CHECKOUT / DICE, dice)
    (tmp_path / "state").touch()
    status, told = exercise("check", "mine")
    assert (status, "progress was not kept" in told) == (0, True)
