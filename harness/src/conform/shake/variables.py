"""One variation for each variable that a program might read, so that a search can name it."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from pathlib import Path
from random import Random

from conform.shake.stage import Stage
from conform.shake.variations import Variation
from conform.surroundings import caller_environment

PREFIX = "environment-"
_COMMON = {
    "CI": "true",
    "COLUMNS": "61",
    "DEBUG": "1",
    "EDITOR": "ed",
    "LINES": "17",
    "NODE_ENV": "production",
    "NO_COLOR": "1",
    "PAGER": "cat",
    "SHELL": "/bin/sh",
    "SOURCE_DATE_EPOCH": "1234567890",
    "TERM": "vt100",
    "VERBOSE": "1",
}
_FOLDERS = ("TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
_OF_OTHER_KINDS = (
    "LC_.*|LANG|LANGUAGE|LOCPATH|TZ.*|HOME|USER|USERNAME|LOGNAME|HOSTNAME|PWD|MALLOC_.*"
)
_OF_RUNTIMES = (
    "LD_.*|GLIBC_.*|GCONV_.*|NLSPATH|OUTPUT_CHARSET|POSIXLY_CORRECT|.*SAN_OPTIONS|PYTHON.*|PYENV.*|"
    "VIRTUAL_ENV|CONDA.*|PERL.*|RUBY.*|GEM_.*|BUNDLE_.*|_?JAVA_.*|JDK_.*|CLASSPATH|LUA_.*|"
    "NODE_(?!ENV$).*|DOTNET_.*|GO(ROOT|PATH|CACHE|MOD.*|FLAGS|PROXY|DEBUG|GC|MAXPROCS|TOOLCHAIN)|"
    "CARGO.*|RUST(UP)?_.*|SSL_.*|(?i:.*_PROXY)|CONFORM_.*"
)
_OF_SHELLS = "S?RANDOM|SECONDS|EPOCH.*|PPID|E?UID|BASH.*|LINENO|IFS|OPT(ARG|IND)|ENV|(OS|HOST)TYPE"
_LEFT_ALONE = re.compile(f"{_OF_OTHER_KINDS}|{_OF_SHELLS}")
_ONLY_ON_REQUEST = re.compile(_OF_RUNTIMES)

_NAME = rb"([A-Za-z_][A-Za-z0-9_]*)"
# getenv("X"), environ["X"], environ.get("X"), ENV['X'], $ENV{X}, process.env.X and their like.
_READ_IN_SOURCE = re.compile(
    rb"(?i)env(?:iron(?:mentVariable)?)?(?:\.get|\.fetch|::var(?:_os)?)?"
    rb"(?:[(\[{]\s*[\"']?|\.)" + _NAME
)
_READ_IN_SHELL = re.compile(rb"(?:\$\{?|printenv )([A-Z][A-Z0-9_]+)\b")
_SET_IN_SHELL = re.compile(rb"\b([A-Z][A-Z0-9_]+)=(?!\"?\$\{?\1\b)")
_STRING_IN_BINARY = re.compile(rb"(?<![ -~])([A-Z][A-Z0-9_]{2,40})(?![ -~])")
# What follows a name in X == "fast", getenv("X").equals("fast"), [ "$X" = fast ] and their like.
_COMPARED_WITH = (
    rb"""\b%b\b.{0,30}?(?:[=!]==? *| = | eq | ne |\.equals\(|\), *)["']?([\w.-]{1,30})"""
)
_PLAIN_VALUES = ("1", "7", "true")
_MOST_MENTIONED = 300
_LARGEST_FILE = 16 << 20
_SYSTEM_FOLDERS = ("/usr/", "/bin/", "/sbin/")


def variable_variations(
    asked: Iterable[str],
    fixed: Collection[str],
    mentioned: Iterable[str] = (),
    texts: Sequence[bytes] = (),
) -> list[Variation]:
    """For the caller's, common, `asked` and `mentioned` variables, but for the `fixed` ones.

    `texts` are the program's own, which may show the values that matter to it.
    """
    inherited = caller_environment()
    found = {*inherited, *_COMMON, *_FOLDERS, *mentioned}
    names = {*asked, *filterfalse(_ONLY_ON_REQUEST.fullmatch, found)}
    return [
        Variation(
            PREFIX + name,
            "environment",
            partial(_change, name, inherited.get(name), values_to_try(name, texts)),
        )
        for name in sorted(names)
        if name.isidentifier() and name not in fixed and not _LEFT_ALONE.fullmatch(name)
    ]


def values_to_try(name: str, texts: Iterable[bytes]) -> list[str]:
    """Plain values, and twice as often those that a source compares the variable with."""
    word = os.fsencode(name)
    sources = (text for text in texts if word in text and b"\0" not in text)
    compared = {
        value.decode() for text in sources for value in re.findall(_COMPARED_WITH % word, text)
    }
    plain = [_COMMON[name]] if name in _COMMON else list(_PLAIN_VALUES)
    return plain + sorted(compared) * 2 * len(plain)


def own_texts(command: Sequence[str], sources: Iterable[Path]) -> list[bytes]:
    """The program as its author wrote or built it: its words, and the files that they name."""
    texts = [os.fsencode(word) for word in command[1:]]
    for path in {*_named_files(command), *sources}:
        with suppress(OSError):
            if path.is_file() and path.stat().st_size < _LARGEST_FILE:
                texts.append(path.read_bytes())
    return texts


def mentioned_variables(texts: Iterable[bytes]) -> list[str]:
    """The variables that these scripts, sources and binaries seem to read."""
    names: set[bytes] = set()
    for text in texts:
        if b"\0" in text:
            names.update(_STRING_IN_BINARY.findall(text))
        else:
            names.update(_READ_IN_SOURCE.findall(text))
            names |= {*_READ_IN_SHELL.findall(text)} - {*_SET_IN_SHELL.findall(text)}
    likeliest_first = sorted(names, key=lambda name: (b"_" not in name, name))
    return [name.decode() for name in likeliest_first[:_MOST_MENTIONED]]


def _named_files(command: Sequence[str]) -> Iterator[Path]:
    program, *arguments = command
    if "/" in program and not os.path.realpath(program).startswith(_SYSTEM_FOLDERS):
        yield Path(program)
    folders = [".", *filter(os.path.isdir, arguments)]
    for word in arguments:
        yield Path(word)
        yield from (Path(folder, f"{word}.class") for folder in folders)


def _change(
    name: str, inherited: str | None, values: Sequence[str], stage: Stage, draw: Random
) -> None:
    """A variable that is set goes away, since a made-up value could do harm."""
    if name == "PATH":
        stage.env[name] = f"{inherited or os.defpath}:{stage.folder('no programs')}"
    elif name in _FOLDERS:
        stage.env[name] = stage.folder(name.lower())
    elif inherited is not None:
        stage.env[name] = None
    else:
        stage.env[name] = draw.choice(values)
