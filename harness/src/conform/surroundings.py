"""The environment that a port gets: the caller's, with nothing that the way here has added."""

import os
from collections.abc import Mapping
from functools import cache

SHELL_BOOKKEEPING = ("OLDPWD", "SHLVL", "_")
"""What each shell on the way rewrites, so that no two ways of running a case would agree."""

_ADDED = (
    *SHELL_BOOKKEEPING,
    "CONFORM_LAUNCHER",
    "CONFORM_SUITE",
    "PYTEST_CURRENT_TEST",
    "PYTEST_VERSION",
    "PYTEST_XDIST_TESTRUNUID",
    "PYTEST_XDIST_WORKER",
    "PYTEST_XDIST_WORKER_COUNT",
)
# Started in the C locale, Python sets LC_CTYPE to one of these (PEP 538).
_COERCED_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")
_adopted: list[dict[str, str]] = []


def caller_environment() -> dict[str, str]:
    """A copy of the variables that the user gave to `conform` or to pytest."""
    if _adopted:
        return dict(_adopted[-1])
    variables = dict(os.environ)
    for name in _ADDED:
        variables.pop(name, None)
    if variables.get("LC_CTYPE") in _COERCED_LOCALES:
        del variables["LC_CTYPE"]
        variables |= _locale_at_start()
    return variables


def adopt_environment(variables: Mapping[str, str]) -> None:
    """Take `variables` for the caller's from here on, whatever becomes of `os.environ`."""
    _adopted[:] = [dict(variables)]


@cache
def _locale_at_start() -> dict[str, str]:
    import psutil

    return {name: text for name, text in psutil.Process().environ().items() if name == "LC_CTYPE"}
