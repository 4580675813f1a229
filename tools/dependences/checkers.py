"""Putting one program of the corpus before `conform shake`, or before reprotest."""

import shlex
import subprocess
import sys
from pathlib import Path

from tools.dependences.corpus import Program, Result

# The others need root or more packages: disorderfs, faketime, sudo.
REPROTEST_VARIATIONS = "+all,-fileordering,-time,-user_group"


def shake(program: Program, folder: Path, *options: str) -> tuple[Result, str]:
    """The result, with the report that it rests on."""
    program.prepare(folder)
    command = [sys.executable, "-m", "conform", "shake", *options, "--", *program.run]
    done = _run(command, folder, program.stdin)
    return program.judge(done.returncode, done.stdout), done.stdout + done.stderr


def reprotest(program: Program, folder: Path, command: str, variations: str) -> tuple[Result, str]:
    """reprotest compares one varied build with one plain build, and names no cause."""
    program.prepare(folder)
    fed = f"printf %s {shlex.quote(program.stdin)} | {shlex.join(program.run)}"
    build = f"{fed} > printed 2>&1 || :"
    words = [*shlex.split(command), "--no-diffoscope", f"--variations={variations}"]
    done = _run([*words, build, "printed"], folder, "")
    said = done.stdout + done.stderr
    if done.returncode > 1 or "Traceback" in done.stderr:
        raise RuntimeError(f"reprotest failed on {program.id}:\n{said}")
    if program.depends:
        return Result.UNNAMED if done.returncode else Result.MISSED, said
    return Result.ACCUSED if done.returncode else Result.PASSED, said


def _run(command: list[str], folder: Path, stdin: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        input=stdin,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
