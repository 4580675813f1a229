"""A temporary copy of one port, with the checkout's own rules to build and check it."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from conform.errors import AGREE, DIFFER, ConformError

# The harness finds the editions in data/, and with that folder a build needs the generator too.
_SHARED = ("Makefile", "conform.toml", "mk", "golden", "data", "tools")
_NOT_SOURCES = shutil.ignore_patterns("build", "bin", "obj", "node_modules", "__pycache__")
_PATIENCE_SECONDS = 1800


@dataclass(frozen=True)
class Report:
    differs: bool
    text: str


class Workshop:
    def __init__(self, checkout: Path, port: str, folder: Path) -> None:
        self.root = folder
        self._checkout = checkout
        for name in (*_SHARED, port):
            if (checkout / name).is_dir():
                shutil.copytree(checkout / name, folder / name, ignore=_NOT_SOURCES)
            else:
                shutil.copy2(checkout / name, folder / name)
        (folder / ".tools").symlink_to(checkout / ".tools")
        # Apart from the copy's own C, which may hold a fault.
        self._reference = shutil.copy2(checkout / "build/bin/cosmos-c", folder / "reference")

    def build(self, row: str) -> None:
        launcher = f"build/bin/cosmos-{row.removesuffix('-valgrind')}"
        # The checkout has provided the tools, so `true` stands in for the set-up.
        done = self._run("make", "PYTHON=true", launcher)
        if done.returncode:
            raise ConformError(f"{launcher} does not build:\n{done.stdout}")

    def conform(self, command: str, row: str, *arguments: str) -> Report:
        launcher = str(self._checkout / "build/bin/conform")
        done = self._run(launcher, command, "--port", row, *arguments)
        if done.returncode not in (AGREE, DIFFER):
            raise ConformError(f"conform {command} could not check {row}:\n{done.stdout}")
        return Report(done.returncode == DIFFER, done.stdout)

    def _run(self, *command: str) -> subprocess.CompletedProcess[str]:
        # Faults that are meant to be there must not become annotations in CI.
        dropped = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "PORTS", "GITHUB_ACTIONS")
        env = {name: text for name, text in os.environ.items() if name not in dropped}
        return subprocess.run(
            command,
            cwd=self.root,
            env=env | {"CONFORM_REFERENCE": str(self._reference)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
