"""`conform run --live` compares the ports with the reference or with one another."""

import shlex

import pytest

from scratch import GOOD

ODD = 'echo "hi $1"'


@pytest.fixture
def live(suite):
    """The expected file is wrong for every port, and must play no part."""
    suite.write("golden/one/hello.out", "never read\n")
    suite.case("one/unrecorded", "demo moon")
    return suite


def states(done):
    rows = (line.split() for line in done.stdout.splitlines())
    return {row[0]: row[-1] for row in rows if len(row) == 3 and row[-1] in ("ok", "FAILED")}


def test_ports_that_agree_pass_and_each_runs_once(live):
    live.port("good", f"echo >> '{live.root}/runs'; {GOOD}")
    live.port("same", GOOD)
    live.port("also", GOOD)
    done = live.conform("run", "--live", "-j4")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "6 passed, 0 failed")
    assert (live.root / "runs").read_text() == "\n\n"


def test_reference_outweighs_a_majority_and_the_camps_are_named(live):
    live.port("odd", ODD)
    live.port("odder", ODD)
    done = live.conform("run", "--live")
    assert (done.returncode, states(done)) == (
        1,
        {"good": "ok", "odd": "FAILED", "odder": "FAILED"},
    )
    assert "--- good\n+++ odd\n@@ -1 +1 @@\n-hello world\n+hi world\n" in done.stdout
    assert "Stand together: odd, odder | good (cases: 2)" in done.stdout


@pytest.mark.parametrize(
    ("scripts", "failed"),
    [
        ({"odd": ODD, "odder": ODD}, {"good"}),
        ({"odd": ODD}, {"good", "odd"}),
        ({"dead": "kill -SEGV $$", "dead2": "kill -SEGV $$"}, {"dead", "dead2"}),
    ],
)
def test_without_a_reference_only_a_clear_majority_passes(live, scripts, failed):
    del live.settings["reference"]
    for name, script in scripts.items():
        live.port(name, script)
    done = live.conform("run", "--live")
    assert done.returncode == 1
    assert {name for name, state in states(done).items() if state == "FAILED"} == failed
    repeat = next(line for line in done.stdout.split("\n") if line.startswith("repeat:"))
    assert states(live.conform(*shlex.split(repeat)[2:])) == states(done)


def test_unregistered_program_against_a_given_reference(live):
    live.port("odd", ODD)
    assert live.conform("run", "--live", "--cmd=bin/odd").returncode == 1
    assert live.conform("run", "--live", "--cmd=bin/odd", "--reference=bin/odd").returncode == 0


def test_nothing_to_compare_with_is_no_pass(live):
    assert "needs two" in live.conform("run", "--live").stderr
    live.port("good", "kill -SEGV $$")
    live.port("other", GOOD)
    done = live.conform("run", "--live", "--port=other")
    assert done.returncode == 2
    assert "nothing to compare with, since good" in done.stdout


def test_rules_and_known_failures_hold(live):
    live.port("noisy", f"{GOOD}; echo note >&2")
    live.port(
        "odd", ODD, 'known_failures = "odd.txt"\n[[rules]]\nports = ["noisy"]\nignore = ["stderr"]'
    )
    live.write("odd.txt", "one")
    done = live.conform("run", "--live")
    assert done.returncode == 0
    assert "Loosened: 2" in done.stdout
    assert done.stdout.endswith("neither passed nor failed: 2\n4 passed, 0 failed\n")


def test_shard_takes_a_case_with_all_its_ports(live):
    del live.settings["reference"]
    live.port("same", GOOD)
    live.port("odd", ODD)
    for shard in ("1/2", "2/2"):
        assert live.conform("run", "--live", "--shard", shard).stdout.endswith(
            "2 passed, 1 failed\n"
        )
