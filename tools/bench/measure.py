"""Running one program and measuring it."""

import csv
import hashlib
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median


class BenchError(Exception):
    """A program failed or gave other bytes, so its figures would mean nothing."""


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_kib: int
    digest: str


@dataclass(frozen=True)
class Timing:
    """Several runs of one command."""

    runs: Sequence[Measurement]

    @property
    def seconds(self) -> float:
        return median(run.seconds for run in self.runs)

    @property
    def peak_kib(self) -> int:
        return max(run.peak_kib for run in self.runs)

    @property
    def scatter(self) -> float:
        """The slowest run less the fastest, as a part of the median."""
        times = [run.seconds for run in self.runs]
        return (max(times) - min(times)) / self.seconds


def measure(command: Sequence[str], folder: Path | None = None) -> Measurement:
    # A child of this process would inherit Python's own peak; one of GNU time's does not.
    with tempfile.TemporaryDirectory() as name:
        peak, out = Path(name, "peak"), Path(name, "out")
        with out.open("wb") as file:
            start = time.perf_counter()
            done = subprocess.run(
                ["gnu-time", "-f", "%M", "-o", peak, *command],
                cwd=folder or name,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.PIPE,
                check=False,
            )
            seconds = time.perf_counter() - start
        if done.returncode != 0:
            raise _failure(command, done.returncode, out.read_bytes() + done.stderr)
        with out.open("rb") as written:
            digest = hashlib.file_digest(written, "sha256").hexdigest()
        return Measurement(seconds, int(peak.read_text(encoding="utf-8")), digest)


def in_turns(commands: Sequence[Sequence[str]], repeat: int) -> list[Timing]:
    """Taking turns, so that a busy moment of the machine falls on all alike."""
    rounds = [[measure(command) for command in commands] for _ in range(repeat)]
    return [Timing(runs) for runs in zip(*rounds, strict=True)]


def require_agreement(timings: dict[str, Timing], what: str) -> None:
    (first, expected), *_ = timings.items()
    for name, timing in timings.items():
        if any(run.digest != expected.runs[0].digest for run in timing.runs):
            raise BenchError(f"{name} and {first} gave different output for {what}")


def output(command: Sequence[str]) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode != 0:
        raise _failure(command, done.returncode, done.stderr)
    return done.stdout.decode(errors="replace")


def turns_played(simulation: Sequence[str]) -> int:
    rows = csv.DictReader(output([*simulation, "--format=csv"]).splitlines())
    return sum(int(row["turn"]) for row in rows)


def instructions(command: Sequence[str]) -> int:
    """Of the whole process, start-up included."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile")
        output(["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}", *command])
        text = profile.read_text(encoding="utf-8", errors="replace")
    if not (found := re.search(r"^(?:summary|totals): (\d+)$", text, re.MULTILINE)):
        raise BenchError(f"callgrind counted nothing for {shlex.join(command)}")
    return int(found[1])


def _failure(command: Sequence[str], status: int, said: bytes) -> BenchError:
    last = said.decode(errors="replace").strip().split("\n")[-15:]
    return BenchError("\n".join([f"{shlex.join(command)} exited with {status}", *last]).strip())
