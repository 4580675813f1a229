"""A trial is one kind of input in one round. Its input depends only on those and the seed."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from types import ModuleType

from conform.errors import ConformError
from conform.findings import Finding, compare, describe_fault
from conform.outcome import Fault
from conform.ports import Port
from conform.selection import parse_shard
from conform.suite import Suite
from conform_cosmos.duel import started
from conform_cosmos.fuzz import kinds
from conform_cosmos.fuzz.source import ReferenceFaultError, Source
from conform_cosmos.invocation import Invocation


@dataclass(frozen=True, order=True)
class Trial:
    seed: int
    round: int
    kind: str

    def __str__(self) -> str:
        return f"{self.kind}-{self.seed}-{self.round}"

    @property
    def module(self) -> ModuleType:
        return importlib.import_module(f"{kinds.__name__}.{self.kind}")

    def source(self, suite: Suite, reference: Port) -> Source:
        return Source(suite, reference, Random(str(self)), self.round)

    @property
    def options(self) -> list[str]:
        """The arguments of `conform fuzz` that run this trial alone."""
        return [f"--seed={self.seed}", f"--kind={self.kind}", f"--start={self.round}", "--rounds=1"]


@dataclass(frozen=True)
class Disagreement:
    trial: Trial
    port: Port
    invocation: Invocation
    findings: list[Finding]
    fault: Fault | None


@dataclass
class Verdicts:
    inputs: int = 0
    disagreements: list[Disagreement] = field(default_factory=list)


def kind_names(wanted: Sequence[str] = ()) -> list[str]:
    names = sorted(m.name for m in pkgutil.iter_modules(kinds.__path__) if m.name[0] != "_")
    if unknown := [name for name in wanted if name not in names]:
        raise ConformError(f"no kind is named {unknown[0]!r}; there are: {', '.join(names)}")
    return [name for name in names if not wanted or name in wanted]


def trials(
    seed: int, names: list[str], rounds: Iterable[int], shard: str | None
) -> Iterator[Trial]:
    """Each round deals its kinds one part further on, so that every part gets every kind."""
    part, parts = parse_shard(shard)
    return (
        Trial(seed, number, kind)
        for number in rounds
        for place, kind in enumerate(names)
        if (number + place) % parts == part
    )


def try_ports(suite: Suite, reference: Port, ports: Sequence[Port], trial: Trial) -> Verdicts:
    """At most one disagreement for each port: the first."""
    source, verdicts, agreeing = trial.source(suite, reference), Verdicts(), list(ports)
    try:
        for invocation in trial.module.generate(source):
            expected = source.ask(invocation)
            verdicts.inputs += 1
            for port in tuple(agreeing):
                actual = started(port, invocation.run(suite, port))
                if findings := compare(expected, actual):
                    agreeing.remove(port)
                    found = Disagreement(trial, port, invocation, findings, actual.fault)
                    verdicts.disagreements.append(found)
    except ReferenceFaultError as error:
        findings = [describe_fault(error.outcome)]
        found = Disagreement(trial, reference, error.invocation, findings, error.outcome.fault)
        verdicts.disagreements.append(found)
    return verdicts
