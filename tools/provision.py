"""Provide what a make target needs, inside .tools/. Runs on the standard library alone.

provision.py pip GROUP   the packages of requirements/GROUP.in, at the versions of lock.txt
provision.py tool NAME   a row of requirements/toolchains.toml
provision.py all NEED... each pip-GROUP and tool-NAME, naming together all that cannot be had
"""

import fcntl
import importlib.util
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

if sys.hexversion < 0x030B0000:
    sys.exit("Python 3.11 or later is needed; name one with: make PYTHON=/path/to/python3")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "requirements"
TOOLS = (ROOT / ".tools").resolve()
LINKS = TOOLS / "bin"
VENV = TOOLS / "venv"
CONDA_CLIENTS = ("micromamba", "mamba", "conda")


class SetupError(Exception):
    """Something could not be provided. Installing the Debian packages `apt` would mend it."""

    def __init__(self, message: str, apt: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.apt = tuple(apt)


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
    status = subprocess.run(words, stdin=subprocess.DEVNULL, check=False).returncode
    if status < 0:
        print(f"set-up: {words[0]} was ended by signal {-status}", file=sys.stderr)
    return status == 0


def provide_packages(group: str) -> None:
    names, lock = REQUIREMENTS / f"{group}.in", REQUIREMENTS / "lock.txt"
    if not names.is_file():
        raise SetupError(f"there is no {names}")
    pins = lock.read_text(encoding="utf-8")
    wanted = names.read_text(encoding="utf-8") + pins
    record, python = VENV / f"{group}.installed", VENV / "bin" / "python"
    if venv_works() and holds(record, wanted):
        return
    check_pinned(names, pins)
    with locked("venv"):
        if not venv_works():
            create_venv()
        if holds(record, wanted):
            return
        install = (python, "-m", "pip", "install", "--quiet", "--no-compile")
        if not run(*install, "-r", names, "-c", lock):
            raise SetupError("pip failed; mend the cause shown above and run make again")
        for site in VENV.glob("lib/python*/site-packages"):
            # The harness runs from its sources. Python reads this file in the locale's character
            # set, which a relative path is safe in.
            sources = os.path.relpath(TOOLS.parent / "harness" / "src", site)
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


def venv_works() -> bool:
    """Its scripts name its Python by the full path, so it does not survive a move."""
    python, pip = VENV / "bin" / "python", VENV / "bin" / "pip"
    return python.exists() and pip.exists() and os.fsencode(python) in pip.read_bytes()


def no_venv_error() -> SetupError:
    return SetupError("this needs a Python that can make a virtual environment.", ["python3-venv"])


def check_venv_can_be_made() -> None:
    if not (venv_works() or importlib.util.find_spec("ensurepip")):
        raise no_venv_error()


def create_venv() -> None:
    if not run(sys.executable, "-m", "venv", "--clear", VENV):
        raise no_venv_error()


def install_from_conda(prefix: Path, pins: list[str]) -> bool:
    """Through the user's own client, which knows their mirrors, or else through a library."""
    if client := next(filter(None, map(shutil.which, CONDA_CLIENTS)), None):
        channel = ("--override-channels", "-c", "conda-forge")
        return run(client, "create", "-qy", "-p", prefix, *channel, *pins)
    provide_packages("conda")
    return run(VENV / "bin" / "python", "-P", ROOT / "tools" / "conda_forge.py", prefix, *pins)


def users_path() -> str:
    return os.pathsep.join(each for each in os.get_exec_path() if Path(each).resolve() != LINKS)


class Tool:
    def __init__(self, name: str) -> None:
        rows = tomllib.loads((REQUIREMENTS / "toolchains.toml").read_text(encoding="utf-8"))
        if name not in rows:
            raise SetupError(f"requirements/toolchains.toml has no row [{name}]")
        self.name = name
        self.row: dict[str, Any] = rows[name]
        self.prefix = (TOOLS / name).resolve()
        if self.row.get("ascii_path") and not str(self.prefix).isascii():
            cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
            self.prefix = Path(cache, "epic-cosmos", f"{name}-{zlib.crc32(bytes(TOOLS)):08x}")
        self.record = TOOLS / "state" / f"{name}.json"
        entries = (entry.split("=") for entry in self.row.get("programs", ()))
        self.programs: dict[str, str] = {entry[0]: entry[-1] for entry in entries}
        self.complaint = ""

    def provide(self) -> None:
        sources = (self.from_path, self.from_fallback, self.from_conda, self.from_apt)
        with locked(self.name):
            if not (self.is_provided() or any(source() for source in sources)):
                raise self.error()

    def check_can_be_had(self) -> None:
        """Fail now if only the system's packages could supply it. Nothing else is fetched."""
        if not ("conda" in self.row or "fallback" in self.row):
            self.provide()

    def is_provided(self) -> bool:
        if not self.record.is_file():
            return False
        row, place, targets = json.loads(self.record.read_bytes())
        paths = [*targets, *(LINKS / link for link in self.programs)]
        return (row, place) == (self.row, str(TOOLS)) and all(map(os.path.exists, paths))

    def from_path(self) -> bool:
        return self.adopt(self.find(users_path()))

    def find(self, path: str | Path) -> dict[str, str | None]:
        return {link: shutil.which(program, path=path) for link, program in self.programs.items()}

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
        # Installing writes the folder's path into the programs, so they do not survive a move.
        place = self.prefix / "place.installed"
        if not holds(record, pins) or (place.exists() and place.read_bytes() != bytes(self.prefix)):
            if not self.install():
                self.complaint = "It could not be installed from conda-forge."
                return False
            place.write_bytes(bytes(self.prefix))
            record.write_text(pins, encoding="utf-8")
        path = self.prefix / self.row.get("bin", "bin")
        folders = self.row.get("conda_env", {})
        variables = [f"{name}={self.prefix / folder}" for name, folder in folders.items()]
        return self.adopt(self.find(users_path() if self.row.get("data_only") else path), variables)

    def install(self) -> bool:
        shutil.rmtree(self.prefix, ignore_errors=True)
        try:
            with locked("conda"):
                installed = install_from_conda(self.prefix, self.row["conda"])
        except SetupError as error:
            report([error])
            return False
        adapt = ["sh", "-c", self.row.get("adapt", "true")]
        return installed and subprocess.run(adapt, cwd=self.prefix, check=False).returncode == 0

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

    def adopt(self, found: dict[str, str | None], variables: Iterable[str] = ()) -> bool:
        """Link the programs into .tools/bin, if all exist and pass the probe."""
        targets = {link: os.path.abspath(path) for link, path in found.items() if path}
        if targets.keys() != found.keys():
            return False
        with tempfile.TemporaryDirectory(dir=TOOLS / "state") as folder:
            trial = Path(folder, "bin")
            trial.mkdir()
            for link, target in targets.items():
                self.link(trial / link, target, variables)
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
                tried = next(iter(targets.values()), "What is on PATH")
                self.complaint = f"{tried} will not do. {said}".strip()
                return False
            LINKS.mkdir(exist_ok=True)
            for link in targets:
                (trial / link).replace(LINKS / link)
            draft = Path(folder, "record")
            draft.write_text(json.dumps([self.row, str(TOOLS), list(targets.values())]), "utf-8")
            draft.replace(self.record)
        return True

    def link(self, path: Path, target: str, variables: Iterable[str]) -> None:
        """A script keeps the program's own name, by which ccache picks the compiler to run.

        Under the same name a link is the safer: ccache would find a script on PATH, and loop.
        """
        command = ["env", *variables, target] if variables else [target]
        if variables or self.row.get("wrap") or path.name != Path(target).name:
            path.write_bytes(os.fsencode(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'))
            path.chmod(0o755)
        else:
            path.symlink_to(target)

    def error(self) -> SetupError:
        message = f"this needs {self.row['needs']}. {self.complaint}".strip()
        return SetupError(message, self.row.get("apt", ()))


def failures(steps: Iterable[Callable[[], None]]) -> list[SetupError]:
    errors = []
    for step in steps:
        try:
            step()
        except SetupError as error:
            errors.append(error)
    return errors


def provide_all(needs: list[str]) -> list[SetupError]:
    """What no download can supply is looked for first, so that it is known within seconds."""
    named = [need.partition("-") for need in dict.fromkeys(needs)]
    tools = [Tool(name) for kind, _, name in named if kind == "tool"]
    groups = [partial(provide_packages, name) for kind, _, name in named if kind == "pip"]
    missing = failures([check_venv_can_be_made, *(tool.check_can_be_had for tool in tools)])
    return missing or failures([*groups, *(tool.provide for tool in tools)])


def report(errors: list[SetupError]) -> None:
    for message in dict.fromkeys(map(str, errors)):
        print(f"set-up: {message}", file=sys.stderr)
    if apt := " ".join(dict.fromkeys(name for error in errors for name in error.apt)):
        print(f"On Debian or Ubuntu run: sudo apt-get install {apt}", file=sys.stderr)


def main(arguments: list[str]) -> int:
    if len(arguments) == 2 and arguments[0] == "pip":
        errors = failures([lambda: provide_packages(arguments[1])])
    elif len(arguments) == 2 and arguments[0] == "tool":
        errors = failures([lambda: Tool(arguments[1]).provide()])
    elif len(arguments) > 1 and arguments[0] == "all":
        try:
            errors = provide_all(arguments[1:])
        except SetupError as error:
            errors = [error]
    else:
        print(__doc__, file=sys.stderr)
        return 2
    report(errors)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
