"""The port as a user gets it: built, installed by pip, and run far from the checkout."""

import os
import subprocess
import sys
import venv
from pathlib import Path

PORT = Path(__file__).parents[1]


def run(*command, cwd, typed=""):
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=variables, input=typed.encode(), capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def test_the_installed_command_plays_saves_and_translates(tmp_path):
    # The wheel is built from the source archive, so a file left out of either is missed.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", PORT, cwd=tmp_path)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "env", symlinks=True)
    python, cosmos = tmp_path / "env/bin/python", tmp_path / "env/bin/cosmos"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-index",
        wheel,
        cwd=tmp_path,
    )

    game, commands = ("--seed=7", "--lang=bg"), "auto 5\ndump\nsave 1\nquit\n"
    expected = run(
        sys.executable, "-m", "cosmos", *game, "--memory-saves", cwd=PORT, typed=commands
    )
    assert '"turn":6' in expected
    assert run(cosmos, *game, cwd=tmp_path, typed=commands) == expected
    verdict = run(python, "-m", "cosmos", "--verify-save", "saves/slot1.sav", cwd=tmp_path)
    assert verdict == "saves/slot1.sav: ok\n"
