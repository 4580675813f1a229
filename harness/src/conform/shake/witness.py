"""Where a program reads things, from a run with the witness library preloaded."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from conform.shake.bench import LOOSE, Bench, Drawn
from conform.shake.stage import Pins, Stage
from conform.shake.tools import NotAppliedError, output_of, tool, witness_library
from conform.surroundings import caller_environment

# By kind: the variables that tell it, and part of the name of the files that do.
_VARIABLES = {
    "home": ("HOME",),
    "user": ("USER", "LOGNAME", "USERNAME"),
    "host": ("HOSTNAME",),
    "directory": ("PWD",),
    "time-zone": ("TZ",),
    "locale": ("LC_ALL", "LANG"),
    "charset": ("LC_ALL", "LANG"),
}
_PATHS = {
    "home": "/etc/passwd",
    "host": "/hostname",
    "pid": "/proc/self/stat",
    "cpus": "/cpu",
    "time-zone": "/zoneinfo/",
    "locale": "/LC_",
    "charset": "/LC_",
}
# Buffered reading asks for a file's status too, without a care for its times.
_ASKS_FOR_TIMES = re.compile(r"stat|metadata|write_time|ftw|fts")
_LIBRARY_SOURCE = re.compile(
    r"\?\?|/usr/(include|lib)/|/rustc/|/go[^/]*/src/(?!.*\.[a-z]+/)|sysdeps/|sanitizer"
)
_RUNTIME = re.compile(
    r"/(lib(c|stdc\+\+|python|ruby|perl|jvm|jli|node)(\b|\d)|ld-|python|ruby|perl|node$)[^/]*$"
    r"|/lib-dynload/"
)
_MOST_READINGS = 60


@dataclass(frozen=True)
class Reading:
    """A variable that was asked for or, with no name, a marked system call; and its callers."""

    variable: str
    callers: list[tuple[str, int]]


def readings(
    bench: Bench, varied: Sequence[Drawn] = (), pins: Pins = LOOSE, kind: str = ""
) -> list[Reading]:
    """What one run reads, in order. With no `kind`, a static program yields nothing."""
    library, log = witness_library(), Path(bench.place, "witnessed")
    variables = {**caller_environment(), **bench.setups.port.env}

    def preload(stage: Stage) -> None:
        # Set this late, it stays out of the programs that prepare the run.
        libraries = f"LD_PRELOAD={variables.get('LD_PRELOAD', '')} {library}"
        stage.inner_wrapper += (tool("env"), libraries)
        stage.env |= {
            "ASAN_OPTIONS": f"{variables.get('ASAN_OPTIONS', '')}:verify_asan_link_order=0",
            "CONFORM_WITNESS": str(log),
        }
        if kind:
            stage.supervisor |= {"watch": kind, "witness": log}
        if kind in _PATHS:
            stage.supervisor["watch_path"] = _PATHS[kind]

    log.write_bytes(b"")
    bench.run(varied, pins, preload)
    return [_reading(os.fsdecode(line)) for line in log.read_bytes().splitlines()]


def first_call(bench: Bench, varied: Sequence[Drawn], pins: Pins) -> str:
    """Such as "`readdir` in list.c:31"; empty where debug information does not tell."""
    setup = varied[0].setup
    variables = ("", *_VARIABLES.get(setup.kind, ()), setup.name.removeprefix("environment-"))
    with suppress(NotAppliedError):
        seen = readings(bench, varied, pins, setup.kind)
        for reading in [each for each in seen if each.variable in variables][:_MOST_READINGS]:
            for called, line in _own_calls(reading):
                if setup.kind != "file-times" or _ASKS_FOR_TIMES.search(called):
                    return f"`{called}` in {line}" if called else line
                break
    return ""


def is_runtime(file: str) -> bool:
    """Whether this program or library is a language's own, whose lines tell the user nothing."""
    return bool(_RUNTIME.search(file))


def _reading(line: str) -> Reading:
    variable, *fields = line.split("\t")
    pairs = zip(fields[::2], fields[1::2], strict=False)
    return Reading(variable, [(file, int(at, 16)) for file, at in pairs if at.isalnum()])


def _own_calls(reading: Reading) -> Iterator[tuple[str, str]]:
    """From the innermost, each call made by the program's own source: to what, and on what line."""
    inner = ""
    for file, address in reading.callers:
        if is_runtime(file) or not os.path.isfile(file):
            continue
        for function, source in _sources(file, address):
            if not _LIBRARY_SOURCE.search(source) and not source.endswith((":?", ":0")):
                # Linked statically, the C library's functions go by their inner names.
                yield (inner or _called(file, address)).removeprefix("__"), os.path.basename(source)
            inner = "" if function == "??" else function


@cache
def _sources(file: str, address: int) -> list[tuple[str, str]]:
    """The function and line of a return address, and of each call that it was inlined into."""
    lines = output_of(tool("addr2line"), "-Cfi", "-e", file, hex(address - 1)).splitlines()
    places = (re.sub(r" \(discriminator \d+\)", "", line) for line in lines[1::2])
    return list(zip(lines[::2], places, strict=True))


def _called(file: str, address: int) -> str:
    """The name in the call instruction that ends at `address`: a direct one, or through a table."""
    for length in (5, 6):
        span = (f"--start-address={address - length}", f"--stop-address={address}")
        code = output_of(tool("objdump"), "-dC", *span, file)
        if found := re.search(r"\tcall.*?<([^@+\n]+?)(@.*)?>$", code, re.MULTILINE):
            return found[1]
    return ""
