"""Finding out whether a program wants an input as an argument or on standard input."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from conform.cases import Case, discover
from conform.errors import ConformError
from conform.execute import run_case
from conform.ports import Port
from conform.suite import Suite

_SAMPLES = 4
_SECONDS = 5


class Fit(NamedTuple):
    """How many of the cases tried showed each sign of being understood, the surest sign first."""

    printed_what_is_expected: int
    read_input_and_ended_well: int
    read_input: int


def fit_of_ports(suite: Suite) -> dict[str, Fit]:
    """How well each port that can run takes a few of the cases. A greater value is better."""
    suite = replace(suite, timeout=_SECONDS)
    cases = discover(suite)
    samples = cases[:: max(1, len(cases) // _SAMPLES)][:_SAMPLES]
    ready = [port for port in suite.ports.values() if port.problem() is None]
    return {port.name: _fit(suite, port, samples) for port in ready}


def _fit(suite: Suite, port: Port, cases: Sequence[Case]) -> Fit:
    right = content = attentive = 0
    idle = run_case(suite, port, cases[0].with_input(b""))
    for case in cases:
        outcome = run_case(suite, port, case)
        if outcome.fault:
            break
        with suppress(ConformError):
            right += bool(outcome.stdout) and outcome.stdout == case.expected(port).stdout
        read_it = outcome.stdout != idle.stdout or outcome.status != idle.status
        attentive += read_it
        content += read_it and outcome.status == 0
    return Fit(right, content, attentive)
