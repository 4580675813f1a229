"""The reference compiled file by file, so that a mutant costs one object and a link."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from conform.errors import ConformError
from conform.progress import map_with_progress
from tools.mutants.sample import Mutant

ROOMS = ("core", "rules", "save", "ui", "cli")

_LANGUAGE = ("-std=c11", "-D_POSIX_C_SOURCE=200809L", "-pthread")
# Older compilers only warn of these, though they are not C11.
_NOT_C = ("-pedantic-errors",)
_COMPILE_SECONDS = 300


@dataclass(frozen=True)
class Compiler:
    program: str
    flags: tuple[str, ...]


GCC = Compiler("gnu-cc", ("-O2",))
CLANG = Compiler("clang", ("-O2",))
SANITIZED = Compiler(
    "gnu-cc",
    ("-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DCOSMOS_CHECKED"),
)


def copy_sources(reference: Path, sources: Path) -> None:
    for room in ROOMS:
        shutil.copytree(reference / room, sources / room)


class Build:
    """The unchanged objects of one compiler, in `folder`."""

    def __init__(self, compiler: Compiler, sources: Path, folder: Path) -> None:
        self._compiler = compiler
        self._sources = sources
        self._folder = folder
        self._objects: dict[str, Path] = {}

    def prepare(self, patterns: tuple[str, ...], jobs: int) -> None:
        paths = sorted(path for pattern in patterns for path in self._sources.glob(pattern))
        files = [path.relative_to(self._sources).as_posix() for path in paths]
        objects = map_with_progress(f"compile, {self._folder.name}", self._original, files, jobs)
        self._objects = dict(zip(files, objects, strict=True))

    def compile(self, mutant: Mutant, folder: Path) -> Path | None:
        """The mutant's object, or None if the compiler refuses it."""
        source = (self._sources / mutant.file).read_text(encoding="utf-8")
        path, complaint = self._compile(mutant.file, mutant.applied_to(source), folder)
        return None if complaint else path

    def is_unchanged(self, mutant: Mutant, compiled: Path) -> bool:
        return compiled.read_bytes() == self._objects[mutant.file].read_bytes()

    def link(self, replaced: dict[str, Path], folder: Path) -> Path | None:
        program = folder / f"cosmos-{self._folder.name}"
        objects = map(str, (self._objects | replaced).values())
        return None if self._run([*objects, "-o", str(program)], folder) else program

    def _original(self, file: str) -> Path:
        source = (self._sources / file).read_text(encoding="utf-8")
        path, complaint = self._compile(file, source, self._folder)
        if complaint:
            raise ConformError(f"c/{file} does not compile:\n{complaint}")
        return path

    def _compile(self, file: str, source: str, folder: Path) -> tuple[Path, str]:
        # An object holds the name of its source, so the name is the same in every folder.
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(source, encoding="utf-8")
        path = (folder / file).with_suffix(f".{self._folder.name}.o")
        return path, self._run([*_NOT_C, f"-I{self._sources}", "-c", file, "-o", str(path)], folder)

    def _run(self, arguments: list[str], folder: Path) -> str:
        """The compiler's complaint; empty if it succeeds."""
        done = subprocess.run(
            [self._compiler.program, *_LANGUAGE, *self._compiler.flags, *arguments],
            cwd=folder,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_COMPILE_SECONDS,
            check=False,
        )
        if done.returncode not in (0, 1):
            raise ConformError(f"{self._compiler.program} broke down:\n{done.stderr}")
        return (done.stderr or "failed") if done.returncode else ""
