"""The reference and one port, side by side."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from conform.errors import ConformError
from conform.execute import ORDINARY, Conditions
from conform.findings import describe_fault
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.process import stop_all
from conform.selection import Selection, require_ports, select_ports
from conform.suite import Suite
from conform_cosmos.invocation import Invocation


@dataclass(frozen=True)
class Duel:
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


def started(port: Port, outcome: Outcome) -> Outcome:
    """A program that cannot start has not differed, so that is an error."""
    if outcome.fault is Fault.UNSTARTABLE:
        raise ConformError("\n".join([f"port {port.name}:", *describe_fault(outcome).lines()]))
    return outcome


def challengers(suite: Suite, selection: Selection, reference: Port) -> list[Port]:
    """The ports to hold to the reference, ready to run. It meets itself only if it is named."""
    ports = select_ports(suite, selection)
    if not selection.ports:
        ports = [port for port in ports if port != reference]
    if not ports:
        raise ConformError("there is no port but the reference; name one with --port or --cmd")
    require_ports(ports)
    return ports
