"""What shaking needs of the machine: programs, compiled locales and its own two pieces of C."""

import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

_NATIVE = Path(__file__).with_name("native")
_C_FLAGS = ("-std=gnu11", "-D_GNU_SOURCE", "-O1")


class NotAppliedError(Exception):
    """A variation cannot be applied here; the message says why."""


def tool(name: str) -> str:
    """The path of a program on PATH."""
    if path := shutil.which(name):
        return path
    raise NotAppliedError(f"{name} is not on PATH")


def output_of(*command: str) -> str:
    """What a command prints, if it succeeds."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        said = done.stderr.strip().partition("\n")[0]
        raise NotAppliedError(f"{Path(command[0]).name} failed: {said}")
    return done.stdout


@cache
def locale_folder(source: str, charset: str) -> str:
    """A folder for LOCPATH that holds the locale `source`.`charset`."""
    localedef = tool("localedef")
    # A compiled locale suits one version of the C library.
    library = os.confstr("CS_GNU_LIBC_VERSION") or ""
    return os.path.dirname(
        _kept(
            f"locales-{library.rpartition(' ')[2]}/{source}.{charset}",
            lambda target: output_of(localedef, "-i", source, "-f", charset, target),
        )
    )


@cache
def supervisor() -> str:
    """The program that answers a command's system calls; see native/supervisor/supervisor.h."""
    return _compiled("supervisor", "-lutil")


@cache
def witness_library() -> str:
    """The library that writes down where a program reads things; see native/witness."""
    return _compiled("witness", "-shared", "-fPIC", "-fno-optimize-sibling-calls", "-ldl")


def _compiled(name: str, *flags: str) -> str:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise NotAppliedError(f"the {name} needs Linux on x86-64")
    files = sorted((_NATIVE / name).glob("*.[ch]"))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]
    sources = [str(file) for file in files if file.suffix == ".c"]
    return _kept(
        f"native-{digest}/{name}",
        lambda target: output_of(tool("cc"), *_C_FLAGS, *sources, *flags, "-o", target),
    )


def _kept(name: str, make: Callable[[str], object]) -> str:
    """Make `name` in the cache unless it is there. Another process may be doing the same."""
    path = _cache_folder() / name
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            make(f"{scratch}/{path.name}")
            try:
                Path(scratch, path.name).rename(path)
            except OSError:
                if not path.exists():
                    raise
    return str(path)


@cache
def _cache_folder() -> Path:
    """The user's cache, or for a user who has none to write in, one that ends with this process."""
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    folder = Path(base, "conform").absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return Path(_passing_cache().name)
    return folder if os.access(folder, os.W_OK) else Path(_passing_cache().name)


@cache
def _passing_cache() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="conform-cache-")
