"""What a run imports, which is most of the time that a short one takes."""

import subprocess
import sys
from pathlib import Path

import pytest


def run_python(*arguments):
    command = [sys.executable, "-S", *arguments]
    folder = Path(__file__).parents[1]
    return subprocess.run(
        command, cwd=folder, input="end\n", capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(
    ("arguments", "needed", "spared"),
    [
        (["--version"], "cosmos.cli.options", {"cosmos.rules.tables_generated"}),
        (["--galaxy"], "cosmos.rules.galaxy", {"cosmos.rules.world"}),
        (["--seed=7", "--memory-saves"], "cosmos.rules.turn", {"dataclasses", "copy"}),
    ],
)
def test_a_mode_imports_only_what_it_needs(arguments, needed, spared):
    done = run_python("-X", "importtime", "-m", "cosmos", *arguments)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert needed in imported
    assert not spared & imported


def test_a_command_without_a_handler_stops_every_game():
    without_turns = "import sys; sys.modules['cosmos.ui.turns'] = sys; import cosmos.ui.commands"
    assert "without a handler: end, wait, auto" in run_python("-c", without_turns).stderr
