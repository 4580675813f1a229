"""The trials of `conform fuzz` as pytest items, for pytest-xdist to spread.

pytest --pyargs conform_cosmos.sweeps -n auto --conform-seed 5 --conform-rounds 100
"""

import pytest

from conform.errors import ConformError
from conform.ports import Port
from conform.selection import Selection
from conform.suite import Suite, find_suite
from conform.visible import printable
from conform_cosmos.duel import challengers
from conform_cosmos.fuzz.rounds import Trial, kind_names, trials, try_ports
from conform_cosmos.fuzz.triage import DEFAULT_OUT, triage


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    option = metafunc.config.option
    rounds = range(option.conform_rounds)
    try:
        suite = find_suite(None)
        reference = suite.reference_port(option.conform_reference)
        ports = challengers(suite, Selection(option.conform_port, option.conform_cmd), reference)
        if not (
            chosen := list(trials(option.conform_seed, kind_names(), rounds, option.conform_shard))
        ):
            raise ConformError("no trial selected; raise --conform-rounds")
    except ConformError as error:
        raise pytest.Collector.CollectError(printable(str(error))) from None
    items = [pytest.param(suite, reference, ports, trial, id=str(trial)) for trial in chosen]
    metafunc.parametrize(("suite", "reference", "ports", "trial"), items)


def test_sweep(suite: Suite, reference: Port, ports: list[Port], trial: Trial) -> None:
    verdicts = try_ports(suite, reference, ports, trial)
    if disagreements := verdicts.disagreements:
        reports = ["\n".join(triage(suite, reference, each, DEFAULT_OUT)) for each in disagreements]
        pytest.fail("\n\n".join(reports), pytrace=False)
    if not verdicts.agreed:
        pytest.skip("no chosen port is held to this input")
