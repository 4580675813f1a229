"""A program that prints one fact about its surroundings, to show that a variation arrives."""

import ctypes
import locale
import os
import stat
import sys
import time
from collections.abc import Callable


def _locale() -> str:
    return locale.setlocale(locale.LC_ALL, "")


def _charset() -> str:
    _locale()
    return locale.nl_langinfo(locale.CODESET)


def _heap() -> str:
    """The byte that fills a new block, if one does."""
    malloc = ctypes.CDLL(None).malloc
    malloc.restype = ctypes.c_void_p
    block = ctypes.string_at(malloc(1 << 16), 1 << 16)
    return f"filled with {block[0]}" if block[0] and len(set(block)) == 1 else "not filled"


def _input() -> str:
    reads = sum(1 for _ in iter(lambda: os.read(0, 1 << 16), b""))
    return "in pieces" if reads > 1 else "at once"


FACTS: dict[str, Callable[[], object]] = {
    "locale": _locale,
    "charset": _charset,
    "time-zone": lambda: time.localtime().tm_gmtoff,
    "clock": lambda: time.gmtime().tm_year,
    "heap": _heap,
    "cpus": lambda: len(os.sched_getaffinity(0)),
    "directory": lambda: os.getcwdb().count(b" "),
    "output": lambda: stat.S_IFMT(os.fstat(1).st_mode),
    "input": _input,
}

if __name__ == "__main__":
    print(FACTS[sys.argv[1]]())
