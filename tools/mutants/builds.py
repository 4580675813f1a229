"""The reference compiled file by file, so that a mutant costs one object and a link."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from conform.errors import ConformError
from conform.progress import map_with_progress
from tools.mutants.memory import digest
from tools.mutants.sample import Mutant
from tools.mutants.sources import Sources

_CAGE = Path(__file__).with_name("cage.c")
# Older compilers only warn of what -pedantic-errors refuses, though it is not C11.
_LANGUAGE = ("-std=c11", "-D_POSIX_C_SOURCE=200809L", "-pthread", "-pedantic-errors", "-I.")
# It links in a third of the time, and a link is much of a mutant's cost.
_LINKER = ("-fuse-ld=gold",) if shutil.which("ld.gold") else ()
_COMPILE_SECONDS = 300


@dataclass(frozen=True)
class Compiler:
    name: str
    program: str
    flags: tuple[str, ...]


UNOPTIMISED = Compiler("unoptimised", "gnu-cc", ("-O0",))
GCC = Compiler("gcc", "gnu-cc", ("-O2",))
CLANG = Compiler("clang", "clang", ("-O2",))
SANITIZED = Compiler(
    "sanitized",
    "gnu-cc",
    ("-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DCOSMOS_CHECKED"),
)
COUNTING = Compiler("counting", "coverage-cc", ("-O0", "--coverage", "-fprofile-update=atomic"))


class Build:
    """One compiler's objects of the unchanged source. They are kept in `store` between runs."""

    def __init__(self, compiler: Compiler, sources: Sources, store: Path) -> None:
        self._compiler = compiler
        self._sources = sources
        self._store = store / compiler.name
        self._store.mkdir(parents=True, exist_ok=True)
        self._originals: dict[str, Path] = {}

    @cached_property
    def digest(self) -> str:
        """Of everything that decides how this build's programs behave."""
        return digest(self._tool, self._sources.digest, _CAGE.read_text(encoding="utf-8"))

    def prepare(self, jobs: int) -> list[Path]:
        label = f"compile, {self._compiler.name}"
        return map_with_progress(label, self._original, self._sources.units, jobs)

    def compile(self, mutant: Mutant, unit: str, folder: Path) -> Path | None:
        """The object of `unit` with the mutant in it, or None if the compiler refuses it."""
        changed = {mutant.file: mutant.applied_to(self._sources.texts[mutant.file])}
        path = folder / f"{self._compiler.name}-{self._sources.units.index(unit)}.o"
        return None if self._compile(unit, self._texts(unit) | changed, path) else path

    def is_unchanged(self, unit: str, compiled: Path) -> bool:
        return compiled.read_bytes() == self._original(unit).read_bytes()

    def link(
        self, replaced: Mapping[str, Path], program: Path, *, caged: bool = True
    ) -> Path | None:
        objects = [replaced.get(unit) or self._original(unit) for unit in self._sources.units]
        objects += [self._cage] if caged else []
        arguments = [*_LINKER, *map(str, objects), "-o", str(program)]
        return None if self._run(arguments, program.parent) else program

    def link_unchanged(self, folder: Path, *, caged: bool = True) -> Path:
        program = self.link({}, folder / f"unchanged-{self._compiler.name}", caged=caged)
        if program is None:
            raise ConformError(f"the reference does not link in the {self._compiler.name} build")
        return program

    @cached_property
    def _tool(self) -> str:
        version = subprocess.check_output([self._compiler.program, "--version"])
        return digest(version, _LANGUAGE, self._compiler.flags)

    @cached_property
    def _cage(self) -> Path:
        return self._stored(_CAGE.name, {_CAGE.name: _CAGE.read_text(encoding="utf-8")})

    def _texts(self, unit: str) -> dict[str, str]:
        return {file: self._sources.texts[file] for file in self._sources.parts[unit]}

    def _original(self, unit: str) -> Path:
        if unit not in self._originals:
            self._originals[unit] = self._stored(unit, self._texts(unit))
        return self._originals[unit]

    def _stored(self, unit: str, texts: Mapping[str, str]) -> Path:
        path = self._store / f"{digest(self._tool, texts)}.o"
        if not path.exists():
            # Another thread may want the same object, and must never see half of it.
            with tempfile.TemporaryDirectory(dir=self._store) as folder:
                if complaint := self._compile(unit, texts, Path(folder, path.name)):
                    raise ConformError(f"c/{unit} does not compile:\n{complaint}")
                for name in sorted(os.listdir(folder)):
                    Path(folder, name).replace(self._store / name)
        return path

    def _compile(self, unit: str, texts: Mapping[str, str], output: Path) -> str:
        # An object holds the name of its source, so the name is the same in every folder.
        with tempfile.TemporaryDirectory(prefix="mutants-") as folder:
            for file, text in texts.items():
                Path(folder, file).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, file).write_text(text, encoding="utf-8")
            return self._run(["-c", unit, "-o", str(output)], Path(folder))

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


class Workbench:
    """One mutant's objects and programs in `folder`, each made when it is first needed."""

    def __init__(self, mutant: Mutant, sources: Sources, folder: Path) -> None:
        self._mutant = mutant
        self._units = sources.units_using(mutant.file)
        self._folder = folder
        self._objects: dict[tuple[Build, str], Path | None] = {}
        self._programs: dict[Build, Path | None] = {}

    def is_unchanged(self, build: Build) -> bool:
        return all(
            (compiled := self._object(build, unit)) and build.is_unchanged(unit, compiled)
            for unit in self._units
        )

    def program(self, own: Build, rest: Build) -> Path | None:
        """The mutant's objects from one build, among the other objects of a second."""
        if own not in self._programs:
            self._programs[own] = self._link(own, rest)
        return self._programs[own]

    def _link(self, own: Build, rest: Build) -> Path | None:
        objects = {}
        for unit in self._units:
            if (compiled := self._object(own, unit)) is None:
                return None
            objects[unit] = compiled
        return rest.link(objects, self._folder / f"mutant-{len(self._programs)}")

    def _object(self, build: Build, unit: str) -> Path | None:
        if (build, unit) not in self._objects:
            self._objects[build, unit] = build.compile(self._mutant, unit, self._folder)
        return self._objects[build, unit]
