"""The reference and one port, side by side."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Self

from conform.errors import ConformError
from conform.execute import ORDINARY, Conditions
from conform.findings import Finding, describe_fault
from conform.invocation import Invocation
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.process import stop_all
from conform.rules import compare_outcomes
from conform.selection import Selection, require_ports, select_ports
from conform.suite import Suite

_PROBE_BYTES = 1 << 29
_PROBE_SLOWDOWN = 5


@dataclass(frozen=True)
class Duel:
    """Runs both programs on the same input."""

    suite: Suite
    reference: Port
    port: Port

    def run(
        self, invocation: Invocation, conditions: Conditions = ORDINARY
    ) -> tuple[Outcome, Outcome]:
        """The reference's outcome and the port's."""
        with ThreadPoolExecutor(1) as pool:
            expected = pool.submit(invocation.run, self.suite, self.reference, conditions)
            try:
                actual = invocation.run(self.suite, self.port, conditions)
                return started(self.reference, expected.result()), started(self.port, actual)
            except KeyboardInterrupt:
                stop_all()
                raise

    def compared(
        self, invocation: Invocation, conditions: Conditions = ORDINARY
    ) -> tuple[Outcome, Outcome]:
        """As `run`, for a search's own runs: two that were cut short must not count as equal."""
        expected, actual = self.run(invocation, conditions)
        if expected.fault:
            shown = invocation.command_line(self.suite)
            told = f"cannot compare: {self.reference.name} did not end well on `{shown}`"
            raise ConformError("\n".join([told, *describe_fault(expected).lines()]))
        return expected, actual

    def findings(self, invocation: Invocation, expected: Outcome, actual: Outcome) -> list[Finding]:
        """How the two outcomes differ, as far as the suite's rules do not allow it."""
        ports = self.reference, self.port
        return compare_outcomes(self.suite, invocation.origin, expected, actual, *ports)

    def with_wide_limits(self) -> Self:
        """The suite's limits are meant for its cases; a trace is far longer and slower."""
        limit = max(self.suite.max_output, _PROBE_BYTES)
        suite = replace(self.suite, max_output=limit, timeout=self.suite.timeout * _PROBE_SLOWDOWN)
        return replace(self, suite=suite)


def started(port: Port, outcome: Outcome) -> Outcome:
    """A program that cannot start has not differed, so that is an error."""
    if outcome.fault is Fault.UNSTARTABLE:
        raise ConformError("\n".join([f"port {port.name}:", *describe_fault(outcome).lines()]))
    return outcome


def names_reference(suite: Suite, command: str | None) -> bool:
    """Whether the suite or the user says which program is right."""
    return bool(command or os.environ.get("CONFORM_REFERENCE") or suite.reference)


def reference_for(suite: Suite, selection: Selection, command: str | None) -> Port:
    """The reference. Where none is named, the first port stands in, unless it alone is tested."""
    if names_reference(suite, command):
        return suite.reference_port(command)
    chosen = select_ports(suite, selection)
    names = {port.name for port in chosen}
    others = [port for port in suite.ports.values() if port.default and port.name not in names]
    if not (candidates := chosen if len(chosen) > 1 else others):
        return suite.reference_port()
    candidates[0].require()
    return candidates[0]


def challengers(suite: Suite, selection: Selection, reference: Port) -> list[Port]:
    """The ports to hold to the reference, ready to run. It meets itself only if it is named."""
    ports = select_ports(suite, selection)
    if not (selection.ports and suite.reference):
        ports = [port for port in ports if port.name != reference.name]
    if not ports:
        raise ConformError("there is no port but the reference; name one with --port or --cmd")
    require_ports(ports)
    return ports
