"""Every command of the tutorial runs, and prints what the page shows below it."""

import os
import re
import subprocess
import sys

from scratch import CHECKOUT, clean_environment

PAGE = CHECKOUT / "docs/tutorial.md"
STEP = re.compile(r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
# One shell's folder and PATH go on to the next, as in a reader's terminal.
RESUME = """. "$0"; trap 'printf "cd %q; PATH=%q" "$PWD" "$PATH" > "$0"' EXIT\n"""


def as_pattern(shown):
    """On the page, `...` stands for text or lines that are left out."""
    return ".*?".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))


def test_tutorial(tmp_path):
    state = tmp_path / "state"
    state.write_text("")
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    steps = STEP.findall(PAGE.read_text())
    for commands, shown in steps:
        done = subprocess.run(
            ["bash", "-ec", RESUME + commands, state],
            cwd=CHECKOUT,
            env=clean_environment(TMPDIR=os.fspath(tmp_path), COLUMNS="100", PATH=path),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        finds_the_fault = bool(re.search("FAILED|first difference", shown))
        assert done.returncode == int(finds_the_fault), commands + done.stdout + done.stderr
        assert re.fullmatch(as_pattern(shown), done.stdout, re.DOTALL), commands + done.stdout
    assert any(re.search(r"first difference: step \d+, field", shown) for _, shown in steps)
