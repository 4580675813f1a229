"""A small suite in a temporary folder, whose ports are as bad as a test wants them."""

import os
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

CHECKOUT = Path(__file__).resolve().parents[2]
GOOD = 'echo "hello $1"'


def clean_environment(**extra):
    dropped = ("CONFORM_", "GITHUB_", "PYTEST_")
    return {name: text for name, text in os.environ.items() if not name.startswith(dropped)} | extra


def python(*arguments, cwd, env=None):
    return subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        cwd=cwd,
        env=clean_environment(**(env or {})),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


class Scratch:
    def __init__(self, root):
        self.root = root
        self.settings = {"program": '"demo"', "stages": '["one"]', "reference": '"good"'}
        self.rows = {}
        self.port("good", GOOD)
        self.case("one/hello", "demo world", out="hello world\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def port(self, name, script, row="", interpreter="/bin/sh"):
        self.write(f"bin/{name}", f"#!{interpreter}\n{script}\n").chmod(0o755)
        self.rows[name] = f'command = ["bin/{name}"]\n{row}'

    def compiled_port(self, name, source, *flags, compiler="cc"):
        path = self.write(f"{name}.c", source)
        subprocess.run([compiler, "-w", *flags, path, "-o", self.root / "bin" / name], check=True)
        self.rows[name] = f'command = ["bin/{name}"]'

    def case(self, name, command, **files):
        self.write(f"golden/{name}.cmd", f"# About {name}.\n{command}\n")
        for suffix, content in files.items():
            self.write(f"golden/{name}.{suffix}", content)

    def golden(self):
        files = (path for path in (self.root / "golden").rglob("*") if path.is_file())
        return {str(path.relative_to(self.root / "golden")): path.read_bytes() for path in files}

    def save(self):
        lines = [f"{key} = {value}" for key, value in self.settings.items()]
        lines += [f"[ports.{name}]\n{row}" for name, row in self.rows.items()]
        self.write("conform.toml", "\n".join(lines))

    def conform(self, *arguments, env=None):
        self.save()
        return python("conform", *arguments, cwd=self.root, env=env)

    def pytest(self, *arguments):
        self.save()
        return python("pytest", "-p", "conform.plugin", *arguments, cwd=self.root)


class Game(Scratch):
    def __init__(self, root, program):
        self.root = root
        self.program = program
        self.settings = {
            "program": '"cosmos"',
            "stages": '["play"]',
            "reference": '"c"',
            "extension": '"conform_cosmos"',
        }
        self.rows = {"c": f'command = ["{program}"]'}

    def faulty(self, fault):
        self.rows["bad"] = f'command = ["{self.program}"]\nenv.FAULT = "{fault}"'
        return self

    def blessed(self, name, flags, commands=""):
        self.case(f"play/{name}", f"cosmos {flags} < {name}.in", **{"in": commands})
        assert self.conform("bless", "--repeat=2").returncode == 0

    def follow(self, done, label):
        """Run the `conform` command that a report offers under `label`."""
        line = next(line for line in done.stdout.split("\n") if line.startswith(f"{label}:"))
        return self.conform(*shlex.split(line)[2:])
