"""The engine's triage, for a disagreement on one of the game's kinds of input."""

from pathlib import Path

from conform.duel import Duel
from conform.fuzz import triage as engine
from conform.fuzz.triage import DEFAULT_OUT, reference_option
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.fuzz.rounds import Disagreement, kind_named
from conform_cosmos.invocation import Invocation

__all__ = ["DEFAULT_OUT", "reference_option", "shrink", "triage"]


def triage(suite: Suite, reference: Port, found: Disagreement, out: Path) -> list[str]:
    """Shrink, locate and store it, and return the report."""
    kind = kind_named(suite, found.trial.kind)
    return engine.triage(Duel(suite, reference, found.port), found, kind, out).lines()


def shrink(duel: Duel, found: Disagreement) -> Invocation:
    """The smallest input that was found to differ in the same way."""
    return Invocation.of(engine.shrink(duel, found, kind_named(duel.suite, found.trial.kind)))
