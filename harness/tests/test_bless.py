import sys

import pexpect
import pytest

from scratch import GOOD, clean_environment


def test_shows_the_change_then_writes_exactly_what_is_needed(suite):
    suite.case("one/hello", "demo world", err="old\n", **{"files/deep/old": "x"})
    suite.port("good", "printf 'bye\\r\\n'; echo 1 > new; exit 4")
    before = suite.golden()
    dry = suite.conform("bless", "--dry-run")
    assert (dry.returncode, suite.golden()) == (1, before)
    done = suite.conform("bless")
    assert done.returncode == 0
    assert "changed: one/hello.out\n@@ -1 +1 @@\n-hello world\n+bye\\r\n" in done.stdout
    assert "removed: one/hello.err" in done.stdout
    assert suite.golden() == {
        "one/hello.cmd": before["one/hello.cmd"],
        "one/hello.out": b"bye\r\n",
        "one/hello.status": b"4\n",
        "one/hello.files/new": b"1\n",
    }
    assert suite.conform("run").returncode == 0
    assert "Nothing to bless" in suite.conform("bless").stdout


@pytest.mark.parametrize(
    ("reference", "guard", "message"),
    [
        ("echo $$", "", "does not repeat"),
        ("echo $$ > file", "", "does not repeat"),
        ("kill -ABRT $$", "", "killed by signal 6"),
        ("rm given", "", "guard does not confirm"),
        ("", "echo other", "guard does not confirm"),
        ("", "echo 'a.c:1:2: runtime error: overflow' >&2", "checker report"),
        ("echo '==7==ERROR: AddressSanitizer: x' >&2", "", "checker report"),
    ],
)
def test_one_refusal_writes_nothing(alarmed, reference, guard, message):
    alarmed.settings["guards"] = '["guard"]'
    alarmed.case("one/bad", "demo bad", **{"given/given": ""})
    alarmed.port("good", f'[ "$1" = bad ] || exit 5\n{reference}')
    alarmed.port("guard", f'[ "$1" = bad ] || exit 5\n{guard}')
    before = alarmed.golden()
    done = alarmed.conform("bless")
    assert (done.returncode, alarmed.golden()) == (2, before)
    assert message in done.stdout


def test_missing_guard_stops_it(suite):
    suite.settings["guards"] = '["guard"]'
    suite.rows["guard"] = 'command = ["bin/guard"]'
    done = suite.conform("bless")
    assert (done.returncode, "bin/guard is missing" in done.stderr) == (2, True)


def test_known_answer_is_never_rewritten(suite):
    suite.case("one/known/deeper/answer", "demo moon", out="42\n")
    before = suite.golden()
    done = suite.conform("bless")
    assert (done.returncode, suite.golden()) == (1, before)
    assert "disagrees with a known answer" in done.stdout


def test_known_answer_is_never_made_up(suite):
    suite.case("one/known/answer", "demo moon")
    before = suite.golden()
    assert (suite.conform("bless").returncode, suite.golden()) == (2, before)


def test_lists_the_ports_that_now_disagree(suite):
    suite.port("good", "echo bye")
    suite.port("follows", "echo bye")
    suite.port("lags", GOOD)
    suite.rows["absent"] = 'command = ["bin/absent"]'
    done = suite.conform("bless")
    assert done.returncode == 1
    assert "follows agrees" in done.stdout
    assert "lags now disagrees on 1: one/hello" in done.stdout
    assert "Not checked: port absent" in done.stdout


@pytest.mark.parametrize(("answer", "stored"), [("n", b"hello world\n"), ("y", b"bye\n")])
def test_asks_on_a_terminal(suite, answer, stored):
    suite.port("good", "echo bye")
    suite.save()
    arguments = ["-m", "conform", "bless"]
    with pexpect.spawn(sys.executable, arguments, cwd=suite.root, env=clean_environment()) as user:
        user.expect_exact("+bye")
        user.expect_exact("[y/N]")
        user.sendline(answer)
        user.expect(pexpect.EOF)
    assert suite.golden()["one/hello.out"] == stored
