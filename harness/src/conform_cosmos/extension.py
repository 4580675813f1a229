"""Epic Cosmos's hooks. Each imports its work when it is called, so a run pays for no other."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Mapping, Sequence
    from pathlib import Path

    from conform.duel import Duel
    from conform.errors import ConformError
    from conform.fuzz.source import Kind
    from conform.invocation import Invocation
    from conform.locate.location import Agreement, Location, Sides
    from conform.outcome import Outcome
    from conform.results import Run
    from conform.suite import Suite
    from conform_cosmos.invocation import Invocation as GameInvocation


def conform_commands() -> dict[str, str]:
    """The command that only this game has."""
    return {"new-port": "conform_cosmos.commands.new_port"}


def conform_add_options(command: str, parser: ArgumentParser) -> None:
    """Let `conform locate` start from a seed."""
    if command == "locate":
        from conform_cosmos.locate.seeds import add_options

        add_options(parser)


def conform_input_to_locate(options: Mapping[str, Any]) -> Invocation | None:
    """The game or simulation of that seed."""
    from conform_cosmos.locate.seeds import described_by

    return described_by(options)


def conform_locate(duel: Duel, invocation: Invocation) -> Location | Agreement | None:
    """Search by game, command, turn, phase and field."""
    from conform_cosmos.locate.search import search

    run = _one_run(invocation)
    return search(duel, run) if run else None


def conform_locate_in_outcomes(
    sides: Sides,
    invocation: Invocation,
    expected: Outcome,
    actual: Outcome,
    no_reference: ConformError | None,
) -> Location | None:
    """The same, as far as the golden files allow."""
    from conform_cosmos.locate.cases import against_files

    run = _one_run(invocation)
    return against_files(sides, run, expected, actual, no_reference) if run else None


def conform_fuzz_kinds(suite: Suite) -> list[Kind]:
    """Games, saves, recordings and the rest."""
    from conform_cosmos.fuzz.rounds import kind_named, kind_names

    return [kind_named(suite, name) for name in kind_names()]


def conform_source_files(suite: Suite) -> Mapping[str, Sequence[Path]]:
    """The five ports' own code, layer by layer."""
    from conform_cosmos.sources.catalogue import source_files

    return source_files(suite.root)


def conform_summarize(run: Run) -> str | None:
    """Tell the author of an unfinished port what to do next."""
    from conform_cosmos.hooks.progress import summarize

    return summarize(run)


def _one_run(invocation: Invocation) -> GameInvocation | None:
    """A case of several commands is left to the engine."""
    from conform.case_invocation import CaseInvocation
    from conform_cosmos.invocation import Invocation as GameInvocation

    return None if isinstance(invocation, CaseInvocation) else GameInvocation.of(invocation)
