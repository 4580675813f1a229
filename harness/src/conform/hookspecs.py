"""The hooks that an extension may define, as functions of the same names.

A function takes only the parameters that it needs. docs/extensions.md describes each hook.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy

if TYPE_CHECKING:
    from conform.cases import Case
    from conform.duel import Duel
    from conform.errors import ConformError
    from conform.extensions import LeftOut
    from conform.fuzz.source import Kind
    from conform.invocation import Invocation
    from conform.locate.location import Agreement, Location, Sides
    from conform.outcome import Outcome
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


@hookspec
def conform_fuzz_kinds(suite: "Suite", options: Mapping[str, Any]) -> Sequence["Kind"] | None:
    """The kinds of input that `conform fuzz` tries."""


@hookspec
def conform_locate(duel: "Duel", invocation: "Invocation") -> "Location | Agreement | None":
    """Where two programs part on an input. `None` leaves the search to the engine."""


@hookspec
def conform_locate_in_outcomes(
    sides: "Sides",
    invocation: "Invocation",
    expected: "Outcome",
    actual: "Outcome",
    no_reference: "ConformError | None",
) -> "Location | None":
    """The same from a case's expected files, when there is no reference or it fails the case."""


@hookspec
def conform_input_to_locate(suite: "Suite", options: Mapping[str, Any]) -> "Invocation | None":
    """The input that the extension's own options to `conform locate` describe, if they do."""


@hookspec
def conform_source_files(suite: "Suite") -> Mapping[str, Sequence[Path]] | None:
    """By port, the files in which `conform show` looks for functions."""
