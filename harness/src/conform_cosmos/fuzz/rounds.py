"""The modules of `conform_cosmos.fuzz.kinds` as kinds of input for the engine's rounds."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from types import ModuleType

from conform.errors import ConformError
from conform.fuzz import rounds, shrink
from conform.fuzz.rounds import Disagreement, Verdicts
from conform.fuzz.rounds import trials as deal
from conform.fuzz.source import Kind
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.editions import edition_of
from conform_cosmos.fuzz import kinds
from conform_cosmos.fuzz.shrink import BUDGET, Shrinker
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

__all__ = ["Disagreement", "Trial", "Verdicts", "kind_named", "kind_names", "trials", "try_ports"]

# The first edition lacks these options, or answers them otherwise.
_OF_THE_NEWEST_EDITION = ("help", "version", "edition", "difficulty", "json")


class Trial(rounds.Trial):
    @property
    def module(self) -> ModuleType:
        """That of its kind."""
        return _module(self.kind)

    def source(self, suite: Suite, reference: Port) -> Source:
        return Source(**vars(super().source(suite, reference)))


def kind_names(wanted: Sequence[str] = ()) -> list[str]:
    """All, or those that are `wanted`, in alphabetical order."""
    names = sorted(m.name for m in pkgutil.iter_modules(kinds.__path__) if m.name[0] != "_")
    if unknown := [name for name in wanted if name not in names]:
        raise ConformError(f"no kind is named {unknown[0]!r}; there are: {', '.join(names)}")
    return [name for name in names if not wanted or name in wanted]


def kind_named(suite: Suite, name: str) -> Kind:
    """The kind that the module of that name defines."""
    module = _module(name)

    def cut(engine: shrink.Shrinker[Invocation]) -> None:
        shrinker = Shrinker(engine.best, engine.attempt, engine.ask, engine.budget)
        if narrow := getattr(module, "narrow", None):
            narrow(shrinker)
        shrinker.finish()

    def is_newest(port: Port) -> bool:
        return edition_of(suite, port, port.asked) is None

    def applies(port: Port, invocation: Invocation) -> bool:
        named = {word[2:].partition("=")[0] for word in invocation.arguments}
        return is_newest(port) or named.isdisjoint(_OF_THE_NEWEST_EDITION)

    return Kind(
        name,
        lambda source: module.generate(Source(**vars(source))),
        stage=module.STAGE,
        shrink=cut,
        attempts=BUDGET,
        applies=applies,
        # Where no port plays a later edition, the reference may not know one either.
        suits=lambda port: name != "editions" or is_newest(port),
    )


def trials(
    seed: int, names: list[str], rounds: Iterable[int], shard: str | None
) -> Iterator[Trial]:
    """As the engine deals them."""
    return (Trial(*astuple(trial)) for trial in deal(seed, names, rounds, shard))


def try_ports(suite: Suite, reference: Port, ports: Sequence[Port], trial: Trial) -> Verdicts:
    """At most one disagreement for each port: the first."""
    return rounds.try_ports(suite, reference, ports, trial, kind_named(suite, trial.kind))


def _module(kind: str) -> ModuleType:
    return importlib.import_module(f"{kinds.__name__}.{kind}")
