"""The hooks that an extension may define, as functions of the same names.

A function takes only the parameters that it needs. docs/extensions.md describes each hook.
"""

import argparse
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pluggy

if TYPE_CHECKING:
    from conform.cases import Case
    from conform.extensions import LeftOut
    from conform.ports import Port
    from conform.results import Result, Run
    from conform.suite import Suite

hookspec = pluggy.HookspecMarker("conform")


@hookspec
def conform_commands() -> Mapping[str, str] | None:
    """Further commands: the module of each, by the command's name."""


@hookspec
def conform_add_options(command: str, parser: argparse.ArgumentParser, suite: "Suite") -> None:
    """Add options to a command. Their values reach other hooks as `options`."""


@hookspec
def conform_narrow_cases(
    suite: "Suite", port: "Port", cases: Sequence["Case"], options: Mapping[str, Any]
) -> "LeftOut | None":
    """Which of the selected cases `port` is not held to, and why."""


@hookspec
def conform_explain_failure(run: "Run", result: "Result") -> str | None:
    """Text to print under a run's first failure."""


@hookspec
def conform_summarize(run: "Run") -> str | None:
    """Text to print under a run's table."""
