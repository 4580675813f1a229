"""The differential fuzzer, set on a mutant that the golden cases do not catch."""

import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import conform
from conform.errors import AGREE, DIFFER, ConformError
from tools.mutants.memory import digest


@dataclass(frozen=True)
class Fuzzer:
    suite: Path
    findings: Path
    rounds: int

    @cached_property
    def digest(self) -> str:
        """A fuzzer that has changed gets another try at every survivor."""
        code = sorted(Path(conform.__file__).parents[1].glob("conform*/**/*.py"))
        return digest(self.rounds, *(path.read_bytes() for path in code))

    def difference(self, name: str, program: Path, unchanged: Path) -> str:
        """The shrunk case on which the programs differ; empty if none is found."""
        out = self.findings / name
        shutil.rmtree(out, ignore_errors=True)
        programs = {"--cmd": program, "--reference": unchanged}
        command = [sys.executable, "-P", "-m", "conform", "fuzz", "--jobs=1", f"--out={out}"]
        command += [f"{flag}={shlex.quote(str(path))}" for flag, path in programs.items()]
        # Each mutant has a seed of its own, so that a sample as a whole tries many inputs.
        command += [f"--seed={int(name[:7], 16)}", f"--rounds={self.rounds}", "--edition=newest"]
        done = subprocess.run(command, cwd=self.suite, capture_output=True, text=True, check=False)
        if done.returncode == AGREE:
            return ""
        case = min(out.rglob("*.cmd"), default=None)
        if done.returncode != DIFFER or case is None:
            raise ConformError(f"the fuzzer broke down on {name}:\n{done.stdout}{done.stderr}")
        return str(case)
