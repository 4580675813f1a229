"""Starting the ports, and reading what they write."""

import os
import select
import subprocess
import time
import tomllib
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
LANGUAGES = ("en", "de", "es", "bg")
PATIENCE = 120  # seconds; only a hung port uses them up


def selected_ports():
    """Those of $PORTS, or else every registered port."""
    suite = tomllib.loads((CHECKOUT / "conform.toml").read_text(encoding="utf-8"))
    registered = [
        name
        for name, row in suite["ports"].items()
        if row.get("default", True) and name not in suite["guards"]
    ]
    return os.environ.get("PORTS", "").split() or registered


@dataclass(frozen=True)
class Launcher:
    name: str
    folder: Path

    @property
    def path(self):
        path = CHECKOUT / "build" / "bin" / f"cosmos-{self.name}"
        if not path.exists():
            pytest.fail(f"{path} is missing: run `make build-{self.name}`", pytrace=False)
        return str(path)

    def options(self, env=None):
        variables = {**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm"}
        variables.pop("NO_COLOR", None)
        return {"cwd": self.folder, "env": variables | (env or {})}

    def run(
        self, *arguments, commands=(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=None
    ):
        return subprocess.run(
            [self.path, *arguments],
            input=typed(commands),
            stdout=stdout,
            stderr=stderr,
            timeout=PATIENCE,
            check=False,
            **self.options(env),
        )

    def output(self, *arguments, commands=()):
        """The output of a run that must succeed without a complaint."""
        done = self.run(*arguments, commands=commands)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    @contextmanager
    def start(self, *arguments, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.path, *arguments]
        with subprocess.Popen(command, bufsize=0, **pipes | streams, **self.options()) as process:
            try:
                yield process
            finally:
                process.kill()


def typed(commands):
    return "".join(f"{command}\n" for command in commands).encode()


def read_some(descriptor, size=65536):
    assert select.select([descriptor], [], [], PATIENCE)[0], "the port has gone silent"
    return os.read(descriptor, size)


def read_until(descriptor, awaited):
    seen = b""
    while awaited not in seen:
        more = read_some(descriptor)
        assert more, f"the output ended before {awaited!r}: {seen[-500:]!r}"
        seen += more
    return seen


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "what the test awaits never happened"
        time.sleep(0.005)


def values_of(save):
    return dict(line.split("=", 1) for line in save.read_text(encoding="utf-8").splitlines())


def write_sealed(save, values):
    text = "".join(f"{key}={value}\n" for key, value in values.items() if key != "checksum")
    total = 0
    for unit in memoryview(text.encode("utf-16"))[2:].cast("H"):
        total = (total * 31 + unit) % 1_000_000_007
    save.parent.mkdir(exist_ok=True)
    save.write_text(f"{text}checksum={total}\n", encoding="utf-8")
