"""Building a working copy with the checkout's tools, for speed of building and not of running."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from conform.errors import ConformError
from conform.visible import visible
from cosmos_site.exercises.judging import ROOT, NotYetError

_LINES_SHOWN = 40
# A make that started us must not pass its jobs on, and the JVM announces the others.
_DROPPED = ("MAKEFLAGS", "MFLAGS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
_QUICK_JVM = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "DOTNET_TieredPGO": "0",
}
# Work in progress has unused names, which the port's own settings would refuse.
_LENIENT = ("RunAnalyzers", "TreatWarningsAsErrors", "GenerateDocumentationFile", "UseAppHost")


@dataclass(frozen=True)
class Recipe:
    """`build` runs in the copy, and `run` anywhere."""

    build: list[str]
    run: list[str]


def build(folder: Path, port: str) -> Path:
    """Returns a launcher of the copy's game. Code that does not compile is a wrong answer."""
    folder = folder.resolve()
    if not (folder / port).is_dir():
        raise ConformError(f"{folder} has lost its folder {port}/")
    # Compilers go by the times of files, which a copy or an archive may have set back.
    output = folder / "build/compiled"
    if output.exists():
        shutil.rmtree(output)
    output.mkdir(parents=True)
    recipe = _RECIPES[port](folder, output)
    if recipe.build:
        _compile(recipe.build, folder)
    launcher = folder / "build/cosmos"
    script = f'#!/bin/sh\nunset {" ".join(_DROPPED)}\nexec {shlex.join(recipe.run)} "$@"\n'
    launcher.write_bytes(os.fsencode(script))
    launcher.chmod(0o755)
    return launcher


def _compile(command: list[str], folder: Path) -> None:
    kept = {name: value for name, value in os.environ.items() if name not in _DROPPED}
    done = subprocess.run(
        command,
        cwd=folder,
        env=kept | _DOTNET | {"LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise NotYetError("\n".join(["it does not compile\n", *quoted_lines(done.stdout, folder)]))


def quoted_lines(output: str, folder: Path) -> list[str]:
    """The start of what a compiler or a crash printed, with paths as the copy knows them."""
    lines = output.replace(f"{folder}/", "").strip().splitlines()[:_LINES_SHOWN]
    return [visible(line.expandtabs(4)) for line in lines]


def _tool(name: str, target: str) -> str:
    path = ROOT / ".tools/bin" / name
    if not path.exists():
        raise ConformError(f"{name} is not set up; run `make {target}` in {ROOT}")
    return str(path)


def _c(_: Path, output: Path) -> Recipe:
    settings = ["CFLAGS=-g -Werror=implicit-function-declaration -Wno-unused", "LIBEDIT=no"]
    # Only a sanitizer can name the line of a bad pointer. `make` provides one, `make site` not.
    if (compiler := ROOT / ".tools/bin/sanitizer-cc").exists():
        settings += [f"CC={compiler}", "VARIANT=-fsanitize=address"]
    return Recipe(
        ["make", "-s", "-C", "c", "OUT=../build/compiled/cosmos", *settings],
        ["env", "ASAN_OPTIONS=detect_leaks=0:print_legend=0", str(output / "cosmos")],
    )


def _java(folder: Path, output: Path) -> Recipe:
    if os.pathsep in str(folder):
        raise ConformError(f"Java cannot run from a path with {os.pathsep!r} in it; move {folder}")
    sources = sorted(
        str(path.relative_to(folder)) for path in folder.glob("java/src/**/[A-Z]*.java")
    )
    sources.append(str(Path(__file__).with_name("WithStackTraces.java")))
    javac = [_tool("javac", "tool-java"), *(f"-J{option}" for option in _QUICK_JVM)]
    java = ["env", "LC_ALL=C.UTF-8", _tool("java", "tool-java"), *_QUICK_JVM]
    return Recipe(
        [*javac, "@java/javac.options", "-proc:none", "-d", "build/compiled", *sources],
        [*java, "-cp", str(output), "WithStackTraces"],
    )


def _csharp(_: Path, output: Path) -> Recipe:
    dotnet = _tool("dotnet", "tool-dotnet")
    options = ["--verbosity", "quiet", "-consoleLoggerParameters:ErrorsOnly;NoSummary"]
    options += ["--artifacts-path", "build/compiled", *(f"-p:{name}=false" for name in _LENIENT)]
    return Recipe(
        [dotnet, "build", "csharp/Cosmos.csproj", *options],
        [dotnet, str(output / "bin/Cosmos/debug/cosmos.dll")],
    )


def _python(folder: Path, _: Path) -> Recipe:
    python = [str(ROOT / ".tools/venv/bin/python"), "-S", "-P"]
    compiling = ["-m", "compileall", "-q", "-f", "--invalidation-mode", "checked-hash"]
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); import cosmos.__main__"
    return Recipe(
        [*python, *compiling, "-x", r"/\.", "python/cosmos"],
        [*python, "-c", start, str(folder / "python")],
    )


def _js(folder: Path, _: Path) -> Recipe:
    node = ["env", "-u", "NODE_EXTRA_CA_CERTS", _tool("node", "tool-node")]
    return Recipe([], [*node, str(folder / "js/cli/main.js")])


_RECIPES: dict[str, Callable[[Path, Path], Recipe]] = {
    "c": _c,
    "java": _java,
    "csharp": _csharp,
    "python": _python,
    "js": _js,
}
