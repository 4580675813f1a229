"""A trial is one kind of input in one round. Its input depends only on those and the seed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from conform.duel import started
from conform.findings import Finding, describe_fault
from conform.fuzz.source import Kind, ReferenceFaultError, Source
from conform.invocation import Invocation
from conform.outcome import Fault
from conform.ports import Port
from conform.rules import leeway_for
from conform.selection import parse_shard
from conform.suite import Suite

ENDLESS = (Fault.TIMEOUT, Fault.FLOOD)


@dataclass(frozen=True, order=True)
class Trial:
    seed: int
    round: int
    kind: str

    def __str__(self) -> str:
        return f"{self.kind}-{self.seed}-{self.round}"

    def source(self, suite: Suite, reference: Port) -> Source:
        """What this trial's input is made from."""
        return Source(suite, reference, Random(str(self)), self.round, self.seed)

    @property
    def options(self) -> list[str]:
        """The arguments of `conform fuzz` that run this trial alone."""
        return [f"--seed={self.seed}", f"--kind={self.kind}", f"--start={self.round}", "--rounds=1"]


@dataclass(frozen=True)
class Disagreement:
    """An input on which `port` differed, or on which the reference itself did not end well."""

    trial: Trial
    port: Port
    invocation: Invocation
    findings: list[Finding]
    fault: Fault | None


@dataclass
class Verdicts:
    """What one trial found. `agreed` counts, by port, the inputs that were compared and equal."""

    inputs: int = 0
    disagreements: list[Disagreement] = field(default_factory=list)
    agreed: Counter[str] = field(default_factory=Counter)
    loosened: set[tuple[str, str]] = field(default_factory=set)
    """Each port's name with each rule that let something differ."""
    refused: int = 0
    given_up: int = 0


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


def for_reference(suite: Suite, kind: Kind) -> Suite:
    """The reference gets less time than a port, so that a port is never late by a hair."""
    return replace(suite, timeout=min(suite.timeout, kind.give_up or suite.timeout))


def try_ports(
    suite: Suite, reference: Port, ports: Sequence[Port], trial: Trial, kind: Kind
) -> Verdicts:
    """At most one disagreement for each port: the first."""
    source = trial.source(for_reference(suite, kind), reference)
    verdicts, agreeing = Verdicts(), list(filter(kind.suits, ports))
    if ports and not agreeing:
        return verdicts
    try:
        for invocation in kind.generate(source):
            expected = source.ask(invocation)
            verdicts.inputs += 1
            verdicts.refused += expected.status != 0
            for port in [port for port in agreeing if kind.applies(port, invocation)]:
                actual = started(port, invocation.run(suite, port))
                leeway = leeway_for(suite, invocation.origin, reference, port)
                verdicts.loosened |= {(port.name, label) for label in leeway.labels}
                if findings := leeway.compare(expected, actual):
                    agreeing.remove(port)
                    found = Disagreement(trial, port, invocation, findings, actual.fault)
                    verdicts.disagreements.append(found)
                else:
                    verdicts.agreed[port.name] += 1
    except ReferenceFaultError as error:
        if kind.give_up and error.outcome.fault in ENDLESS:
            verdicts.given_up += 1
        else:
            findings = [describe_fault(error.outcome)]
            found = Disagreement(trial, reference, error.invocation, findings, error.outcome.fault)
            verdicts.disagreements.append(found)
    return verdicts
