"""Runs a lesson's commands as a reader would type them."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cosmos_site.errors import BuildError

# What the reader types first, in the checkout. Nothing after it writes there.
SETUP = (
    'export COSMOS="$PWD"',
    'export PATH="$COSMOS/build/bin:$COSMOS/.tools/bin:$COSMOS/.tools/venv/bin:$PATH"',
    "mkdir -p ~/cosmos-lessons && cd ~/cosmos-lessons",
)
TIMEOUT_SECONDS = 900


@dataclass(frozen=True)
class Run:
    command: str
    output: str
    status: int = 0


def fresh_environment(home: Path) -> dict[str, str]:
    """That of a new terminal. It keeps the real cache, where `shake` has compiled its tools."""
    cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    return {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_CACHE_HOME": cache, "LC_ALL": "C"}


def without_places(output: str, root: Path, home: Path) -> str:
    """Writes the checkout and the home folder as the reader's shell knows them."""
    return output.replace(str(root), "$COSMOS").replace(str(home), "~")


class Workbench:
    """`home` stands in for the reader's home folder, so what a lesson writes is thrown away."""

    def __init__(self, root: Path, home: Path) -> None:
        self._root, self._home = root, home

    def run(self, command: str, status: int = 0) -> Run:
        try:
            done = subprocess.run(
                ["bash", "-o", "pipefail", "-c", "\n".join([*SETUP, command])],
                cwd=self._root,
                env=fresh_environment(self._home),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise BuildError(f"`{command}` did not end in {TIMEOUT_SECONDS} seconds") from None
        if done.returncode != status:
            raise BuildError(
                f"`{command}` ended with status {done.returncode}, not {status}:\n{done.stdout}"
            )
        return Run(command, without_places(done.stdout, self._root, self._home), status)


def split_commands(text: str) -> list[str]:
    """A line that starts with a space goes on with the command above, as does a here-document."""
    commands: list[str] = []
    in_document = False
    for line in text.splitlines():
        if in_document or (commands and line.startswith(" ")):
            commands[-1] += f"\n{line}"
        else:
            commands.append(line)
        in_document = line != "END" and (in_document or line.endswith("<<'END'"))
    return commands
