"""The ports on a pseudo-terminal."""

import os
import pty
import re
from contextlib import contextmanager

import pexpect
import pytest

from launchers import CHECKOUT, PATIENCE, read_until

ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|[=>])")
SHELL_SESSION = 'trap : INT; echo "<$(stty -g)>"; "$@"; echo "status $?"; echo "<$(stty -g)>"'


@contextmanager
def terminal():
    screen, device = pty.openpty()
    with open(screen, "rb", 0), open(device, "wb", 0):
        yield screen, device


@pytest.mark.parametrize(
    ("keys", "status"), [("hel\x03", "130"), ("\x04", "0")], ids=["ctrl-c", "ctrl-d"]
)
def test_leaving_restores_the_terminal_and_prints_nothing(port, interruptible, keys, status):
    arguments = ["-c", SHELL_SESSION, "sh", port.path, "--seed=7"]
    with pexpect.spawn(
        "sh", arguments, encoding="utf-8", timeout=PATIENCE, **port.options()
    ) as shell:
        shell.expect("<(.+?)>")
        settings = shell.match[1]
        shell.expect_exact("> ")
        shell.send("end\r")
        shell.expect("(?s)Turn 2.*> ")
        shell.send(keys)
        shell.expect(r"status (\d+)")
        assert shell.match[1] == status
        assert re.fullmatch(r"(h|e|l|\^C|\^D|\s|\x08)*", ESCAPE_SEQUENCE.sub("", shell.before))
        shell.expect("<(.+?)>")
        assert shell.match[1] == settings


@pytest.mark.parametrize(
    ("arguments", "env", "coloured"),
    [
        ([], {"NO_COLOR": ""}, True),
        ([], {"NO_COLOR": "1"}, False),
        (["--color=always"], {"NO_COLOR": "1"}, True),
        (["--plain"], {}, False),
    ],
    ids=["empty-no-color", "no-color", "always", "plain"],
)
def test_colour_on_a_terminal(port, arguments, env, coloured):
    with terminal() as (screen, device):
        done = port.run("--seed=7", *arguments, stdout=device, env=env)
        shown = read_until(screen, b"You could:")
    assert (done.returncode, done.stderr) == (0, b"")
    assert bool(re.search(rb"\x1b\[\d+m", shown)) == coloured


def test_progress_shows_on_a_terminal_and_stays_out_of_the_output(reference):
    with terminal() as (screen, device):
        done = reference.run("--simulate=2500", stderr=device)
        os.write(device, b"done")
        shown = read_until(screen, b"done")
    assert b"1000 / 2500" in shown
    assert shown.split(b"\r")[-2].isspace(), "the last count is wiped"
    assert done.stdout.decode() == reference.output("--simulate=2500")


def test_the_game_of_make_play_has_history_and_completion(reference):
    game = str(CHECKOUT / "build/bin/cosmos")
    with pexpect.spawn(
        game, ["--edition=2", "--seed=7"], encoding="utf-8", timeout=PATIENCE, **reference.options()
    ) as screen:
        for keys, answer in [
            ("resea\tcomp\t\r", "Researching Computers"),
            ("sys Mero\t\r", "Lanes to"),
            ("\x1b[A\x1b[A\r", "Researching Computers"),
        ]:
            screen.expect_exact("> ")
            screen.send(keys)
            screen.expect_exact(answer)
