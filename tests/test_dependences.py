"""A sample of the corpus of planted dependences; `make dependences` takes all of it."""

import pytest

from tools.dependences.checkers import shake
from tools.dependences.corpus import Result, load_corpus

CORPUS = {program.id: program for program in load_corpus()}
PLANTED = [
    *("c/nanoseconds", "c/urandom", "c/stack", "c/readdir", "c/mtime", "c/user", "c/variable"),
    *("c/uninitialised", "static/year", "shell/proc-hostname", "shell/jobs"),
]
STEADY = ["c/timed-wait", "c/signals-child", "c/joined-threads", "shell/children", "python/sleeps"]


@pytest.mark.parametrize("name", PLANTED)
def test_planted_dependence_is_named(name, tmp_path):
    result, report = shake(CORPUS[name], tmp_path, "--seed", "1", "--rounds", "48")
    assert result is Result.RIGHT, report


@pytest.mark.parametrize("name", STEADY)
def test_steady_program_passes(name, tmp_path):
    result, report = shake(CORPUS[name], tmp_path, "--rounds", "5")
    assert result is Result.PASSED, report


@pytest.mark.parametrize(
    ("status", "report", "result"),
    [
        (1, "=== DEPENDS ON file-order: x, first at `readdir` in main.c:3", Result.RIGHT),
        (1, "=== DEPENDS ON file-order: x", Result.UNNAMED),
        (1, "=== DEPENDS ON file-order, locale-swedish: x", Result.WRONG),
        (1, "=== FLAKY: x", Result.UNNAMED),
        (0, "", Result.MISSED),
    ],
)
def test_only_the_planted_cause_at_its_line_counts(status, report, result):
    assert CORPUS["c/readdir"].judge(status, report) is result
