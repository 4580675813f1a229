"""The parts that measure `make check` and the harness's own cost."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from conform.cases import Case
from conform.ports import Port
from conform.selection import Selection, make_plan, require_ports
from tools.bench.figures import Figure, Section, Setting
from tools.bench.measure import BenchError, Measurement, Timing, measure, output
from tools.markdown import table

AT_A_TIME = 2
FIRST_RELEASE = "7fa378e"


def _unpack_first_release(root: Path) -> Path:
    folder = root / "build" / FIRST_RELEASE
    if not (folder / "Makefile").exists():
        with tempfile.NamedTemporaryFile(suffix=".tar") as archive:
            output(["git", "-C", str(root), "archive", f"--output={archive.name}", FIRST_RELEASE])
            shutil.unpack_archive(archive.name, folder)
    return folder


def check(setting: Setting) -> Section:
    shard = f"--shard 1/{setting.shrink}" if setting.shrink > 1 else ""
    command = ["make", "check", f"PORTS={' '.join(setting.ports)}", f"CHECK_FLAGS={shard}"]
    checkouts = {"today": setting.suite.root}
    checkouts[FIRST_RELEASE] = _unpack_first_release(setting.suite.root)
    # The first round builds, and is not counted.
    _, *rounds = (
        [measure(command, folder) for folder in checkouts.values()]
        for _ in range(1 + setting.repeat)
    )
    today, first = timings = [Timing(runs) for runs in zip(*rounds, strict=True)]
    rows = [
        [name, f"{timing.seconds:.1f}", f"{timing.scatter:.0%}"]
        for name, timing in zip(checkouts, timings, strict=True)
    ]
    caveat = setting.caveat if setting.every_port else "some ports left out"
    title = "`make check` against that of the first release"
    return Section(
        "make check",
        table(["Commit", "Seconds", "Scatter"], rows),
        [Figure(title, today.seconds / first.seconds, "times", 1.15, caveat=caveat)],
    )


def overhead(setting: Setting) -> Section:
    shard = f"1/{setting.shrink}"
    plan = make_plan(setting.suite, Selection(ports=setting.rows, shard=shard))
    require_ports(plan.ports)
    command = [str(setting.suite.root / "build/bin/conform"), "run", f"--jobs={AT_A_TIME}"]
    command += [f"--shard={shard}", *(f"--port={row}" for row in setting.rows)]
    rounds = [
        (start_bare(plan.pairs), measure(command, setting.suite.root))
        for _ in range(setting.repeat)
    ]
    bare, harness = (Timing(runs) for runs in zip(*rounds, strict=True))
    rows = [
        [name, f"{len(plan.pairs):,}", f"{timing.seconds:.2f}", f"{timing.scatter:.0%}"]
        for name, timing in (("bare", bare), ("by `conform run`", harness))
    ]
    caveat = setting.caveat if setting.every_port else "some ports left out"
    ratio = harness.seconds / bare.seconds
    return Section(
        "The harness",
        table(["Started", "Processes", "Seconds", "Scatter"], rows),
        [Figure("The harness against bare processes", ratio, "times", 1.25, caveat=caveat)],
    )


def start_bare(pairs: Sequence[tuple[Case, Port]]) -> Measurement:
    """Only the processes are timed: their folders are made before, and nothing is compared."""
    with tempfile.TemporaryDirectory() as name:
        folders = [Path(name, str(number)) for number in range(len(pairs))]
        for (case, _), folder in zip(pairs, folders, strict=True):
            folder.mkdir()
            if case.given:
                shutil.copytree(case.given, folder, dirs_exist_ok=True)
        start = time.perf_counter()
        with ThreadPoolExecutor(AT_A_TIME) as pool:
            statuses = list(pool.map(_start, pairs, folders))
        seconds = time.perf_counter() - start
    for (case, port), status in zip(pairs, statuses, strict=True):
        if status != case.expected().status:
            raise BenchError(f"{case.id} on {port.name} exited with {status} when started bare")
    return Measurement(seconds, 0, "")


def _start(pair: tuple[Case, Port], folder: Path) -> int:
    case, port = pair
    with open(case.stdin or os.devnull, "rb") as stdin:
        return subprocess.call(
            [*port.command, *case.arguments],
            cwd=folder,
            env={**os.environ, **port.env} if port.env else None,
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
