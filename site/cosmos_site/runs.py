"""Runs a lesson's commands as a reader would type them in the checkout."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cosmos_site.errors import BuildError

LINKED_FOLDERS = ("data", "golden", "site")
TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Run:
    command: str
    output: str


class Workbench:
    """A folder that stands in for the checkout, so that what a lesson writes is thrown away."""

    def __init__(self, root: Path, folder: Path) -> None:
        self._folder = folder
        programs = folder / "bin"
        programs.mkdir(parents=True)
        (programs / "cosmos").symlink_to(root / "build/bin/cosmos-c")
        for name in LINKED_FOLDERS:
            (folder / name).symlink_to(root / name)
        path = os.pathsep.join([str(programs), str(root / "build/bin"), os.environ["PATH"]])
        self._environment = {**os.environ, "PATH": path, "LC_ALL": "C"}

    def run(self, command: str, status: int = 0) -> Run:
        try:
            done = subprocess.run(
                ["bash", "-o", "pipefail", "-c", command],
                cwd=self._folder,
                env=self._environment,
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
        return Run(command, done.stdout)
