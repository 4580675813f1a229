"""Provide what a make target needs, inside .tools/. Runs on the standard library alone.

provision.py pip GROUP   the packages of requirements/GROUP.in, at the versions of lock.txt
provision.py tool NAME   a row of requirements/toolchains.toml
"""

import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

if sys.hexversion < 0x030B0000:
    sys.exit("Python 3.11 or later is needed; name one with: make PYTHON=/path/to/python3")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "requirements"
TOOLS = ROOT / ".tools"
LINKS = TOOLS / "bin"
VENV = TOOLS / "venv"
CONDA_CLIENTS = ("micromamba", "mamba", "conda")


class SetupError(Exception):
    """Something could not be provided. The message says what to run."""


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Several makes may want the same thing at once."""
    (TOOLS / "state").mkdir(parents=True, exist_ok=True)
    with (TOOLS / "state" / f"{name}.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def holds(record: Path, text: str) -> bool:
    return record.is_file() and record.read_text(encoding="utf-8") == text


def run(*command: str | Path) -> bool:
    words = list(map(str, command))
    print(f"set-up: {shlex.join(words)}", file=sys.stderr, flush=True)
    return subprocess.run(words, stdin=subprocess.DEVNULL, check=False).returncode == 0


def provide_packages(group: str) -> None:
    names, lock = REQUIREMENTS / f"{group}.in", REQUIREMENTS / "lock.txt"
    if not names.is_file():
        raise SetupError(f"there is no {names}")
    pins = lock.read_text(encoding="utf-8")
    wanted = names.read_text(encoding="utf-8") + pins
    record, python = VENV / f"{group}.installed", VENV / "bin" / "python"
    if python.exists() and holds(record, wanted):
        return
    check_pinned(names, pins)
    with locked("venv"):
        if not (python.exists() and (VENV / "bin" / "pip").exists()):
            create_venv()
        if holds(record, wanted):
            return
        install = (python, "-m", "pip", "install", "--quiet", "--no-compile")
        if not run(*install, "-r", names, "-c", lock):
            raise SetupError("pip failed; mend the cause shown above and run make again")
        for site in VENV.glob("lib/python*/site-packages"):
            # The harness runs from its sources; a relative path survives a copy of the checkout.
            sources = os.path.relpath(ROOT / "harness" / "src", site)
            (site / "conform.pth").write_text(f"{sources}\n", encoding="utf-8")
        record.write_text(wanted, encoding="utf-8")


def check_pinned(names: Path, pins: str) -> None:
    pinned = {line.partition("==")[0] for line in pins.splitlines()}
    for line in names.read_text(encoding="utf-8").splitlines():
        name = line.partition("#")[0].strip()
        for separator in "<>=!~[; ":
            name = name.partition(separator)[0]
        if name and name.lower().replace("_", "-").replace(".", "-") not in pinned:
            raise SetupError(f"{name} in {names} has no pinned version; run: make lock")


def create_venv() -> None:
    if not run(sys.executable, "-m", "venv", "--clear", VENV):
        raise SetupError(
            "Python cannot make a virtual environment; on Debian or Ubuntu run: "
            "sudo apt-get install python3-venv"
        )


class Tool:
    def __init__(self, name: str) -> None:
        rows = tomllib.loads((REQUIREMENTS / "toolchains.toml").read_text(encoding="utf-8"))
        if name not in rows:
            raise SetupError(f"requirements/toolchains.toml has no row [{name}]")
        self.name = name
        self.row: dict[str, Any] = rows[name]
        self.prefix = TOOLS / name
        self.record = TOOLS / "state" / f"{name}.provided"
        entries = (entry.split("=") for entry in self.row["programs"])
        self.programs: dict[str, str] = {entry[0]: entry[-1] for entry in entries}
        self.complaint = ""

    def provide(self) -> None:
        sources: list[Callable[[], bool]] = [
            self.from_path,
            self.from_fallback,
            self.from_conda,
            self.from_apt,
        ]
        with locked(self.name):
            linked = all((LINKS / link).exists() for link in self.programs)
            if linked and holds(self.record, repr(self.row)):
                return
            if not any(source() for source in sources):
                raise SetupError(self.advice())
            self.record.write_text(repr(self.row), encoding="utf-8")

    def from_path(self) -> bool:
        path = os.pathsep.join(each for each in os.get_exec_path() if Path(each).resolve() != LINKS)
        return self.adopt({link: shutil.which(p, path=path) for link, p in self.programs.items()})

    def from_fallback(self) -> bool:
        """Let another row's program stand in, as clang does for a cc without sanitizers."""
        if "fallback" not in self.row:
            return False
        other = Tool(self.row["fallback"])
        other.provide()
        return self.adopt(dict.fromkeys(self.programs, str(LINKS / next(iter(other.programs)))))

    def from_conda(self) -> bool:
        if "conda" not in self.row:
            return False
        pins, record = " ".join(self.row["conda"]), self.prefix / "pins.installed"
        if not holds(record, pins):
            client = next(filter(None, map(shutil.which, CONDA_CLIENTS)), None)
            if client is None:
                return False
            shutil.rmtree(self.prefix, ignore_errors=True)
            channel = ("--override-channels", "-c", "conda-forge")
            with locked("conda"):
                if not run(client, "create", "-qy", "-p", self.prefix, *channel, *pins.split()):
                    return False
            record.write_text(pins, encoding="utf-8")
        path = self.prefix / self.row.get("bin", "bin")
        return self.adopt({link: shutil.which(p, path=path) for link, p in self.programs.items()})

    def from_apt(self) -> bool:
        """This changes the system, so it happens only when asked for."""
        allowed = os.environ.get("INSTALL_SYSTEM_PACKAGES") == "yes"
        if not (allowed and "apt" in self.row and shutil.which("apt-get")):
            return False
        sudo = () if os.geteuid() == 0 else ("sudo", "-n")
        apt = (*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qqy")
        apt += ("-o", "DPkg::Lock::Timeout=300")
        with locked("apt"):
            run(*apt, "update")
            installed = run(*apt, "install", "--no-install-recommends", *self.row["apt"])
        return installed and self.from_path()

    def adopt(self, targets: dict[str, str | None]) -> bool:
        """Link the programs into .tools/bin, if all exist and pass the probe."""
        if None in targets.values():
            return False
        with tempfile.TemporaryDirectory(dir=TOOLS / "state") as folder:
            trial = Path(folder, "bin")
            trial.mkdir()
            for link, target in targets.items():
                self.link(trial / link, os.path.abspath(str(target)))
            probe = subprocess.run(
                ["sh", "-c", self.row["probe"]],
                cwd=folder,
                env={**os.environ, "PATH": os.pathsep.join([str(trial), *os.get_exec_path()])},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
            if probe.returncode != 0:
                said = probe.stderr.decode(errors="replace").strip()
                self.complaint = f"{next(iter(targets.values()))} will not do. {said}".strip()
                return False
            LINKS.mkdir(exist_ok=True)
            for link in targets:
                (trial / link).replace(LINKS / link)
        return True

    def link(self, path: Path, target: str) -> None:
        if self.row.get("wrap"):
            path.write_text(f'#!/bin/sh\nexec {shlex.quote(target)} "$@"\n', encoding="utf-8")
            path.chmod(0o755)
        else:
            path.symlink_to(target)

    def advice(self) -> str:
        lines = [f"this needs {self.row['needs']}.", self.complaint]
        if "apt" in self.row:
            lines.append(
                f"On Debian or Ubuntu run: sudo apt-get install {' '.join(self.row['apt'])}"
            )
        if "conda" in self.row:
            lines += [
                "Put it on PATH, or let make install it through micromamba, mamba or conda.",
                'To get micromamba, run: "${SHELL}" <(curl -L micro.mamba.pm/install.sh)',
            ]
        return "\n".join(filter(None, lines))


def main(arguments: list[str]) -> int:
    if len(arguments) != 2 or arguments[0] not in ("pip", "tool"):
        print(__doc__, file=sys.stderr)
        return 2
    try:
        if arguments[0] == "pip":
            provide_packages(arguments[1])
        else:
            Tool(arguments[1]).provide()
    except SetupError as error:
        print(f"set-up: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
