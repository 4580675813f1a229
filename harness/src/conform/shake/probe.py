"""A program that prints one fact about its surroundings, to show that a variation arrives."""

import locale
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
    import ctypes

    malloc = ctypes.CDLL(None).malloc
    malloc.restype = ctypes.c_void_p
    block = ctypes.string_at(malloc(1 << 16), 1 << 16)
    return f"filled with {block[0]}" if block[0] and len(set(block)) == 1 else "not filled"


FACTS: dict[str, Callable[[], object]] = {
    "locale": _locale,
    "charset": _charset,
    "time-zone": lambda: time.localtime().tm_gmtoff,
    "heap": _heap,
}

UNVARIED = ("C.UTF-8", "UTF-8", "0", "not filled")
"""What the facts are with nothing varied."""

if __name__ == "__main__":
    print(FACTS[sys.argv[1]]())
