"""The arithmetic and the guards of `make bench`. Nothing here depends on how long a run takes."""

import os
import re
import sys

import pytest

from conform.cases import discover
from conform.ports import port_from_command
from conform.suite import load_suite
from launchers import CHECKOUT
from tools.bench import harness, ports, reference
from tools.bench.__main__ import main
from tools.bench.figures import Figure, Setting
from tools.bench.measure import BenchError, Measurement, Timing, measure
from tools.markdown import table

C = CHECKOUT / "build/bin/cosmos-c"


class FakeSetting(Setting):
    def command(self, port, *arguments):
        return [port, *arguments]


SETTING = FakeSetting(None, ("js", "python"), ("js", "python"), True, shrink=1, repeat=1)


@pytest.fixture(autouse=True)
def tools_on_path(monkeypatch):
    monkeypatch.setenv("PATH", str(CHECKOUT / ".tools/bin"), prepend=os.pathsep)


def timing(*seconds, peak=0):
    return Timing([Measurement(each, peak, "") for each in seconds])


def pretend(monkeypatch, module, result):
    """Each command gives `result(its line)`, and each game has 50 turns."""

    def turns(command):
        return 50 * int(command[1].partition("=")[2])

    monkeypatch.setattr(module, "in_turns", lambda all_, _: [result(" ".join(c)) for c in all_])
    monkeypatch.setattr(module, "turns_played", turns)
    return turns


def outcomes(section):
    return [(pytest.approx(figure.value), figure.verdict) for figure in section.figures]


def test_a_row_of_rates():
    row = ports.row("js", 20_000, 10**6, timing(9, 4, 3, peak=51_200), timing(0.045))
    assert row == ["js", "20,000", "4.00", "150%", "5,000", "250,000", "45", "50.0"]


def test_verdicts():
    assert [Figure("", value, "", 3).verdict for value in (3, 3.01)] == ["met", "MISSED"]
    assert [Figure("", v, "", 2, at_least=True).verdict for v in (2, 1.9)] == ["met", "MISSED"]
    assert Figure("", 1, "", 3, caveat="reduced size").verdict == "not judged: reduced size"


def test_each_port_is_held_against_c_on_its_own_games(monkeypatch):
    seconds = {"c --simulate=20000": 2, "js --simulate=20000": 14}
    seconds |= {"c --simulate=500": 0.05, "python --simulate=500": 5}
    pretend(monkeypatch, ports, lambda line: timing(seconds.get(line.partition(" --seed")[0], 1)))
    assert outcomes(ports.side_by_side(SETTING)) == [(7, "MISSED"), (100, "met")]


def test_threads_and_sizes_are_ratios_the_right_way_up(monkeypatch):
    turns = pretend(monkeypatch, reference, lambda line: timing(2 if "jobs=2" in line else 3))
    monkeypatch.setattr(reference, "processor_count", lambda: 2)
    assert outcomes(reference.jobs(SETTING)) == [(1.5, "MISSED")]
    cost = {"--systems=15": 4000, "--systems=150": 100_000, "--seed=7": 5000}
    monkeypatch.setattr(reference, "instructions", lambda c: turns(c) * cost[c[-1]])
    assert outcomes(reference.size(SETTING)) == [(25, "MISSED"), (10, "met")]
    assert outcomes(reference.instructions_per_turn(SETTING)) == [(5000, "met")]


def test_memory_that_grows_in_one_format_is_missed(monkeypatch):
    leak = "--simulate=1000000 --seed=7 --format=csv"
    pretend(monkeypatch, reference, lambda line: timing(1, peak=3072 if leak in line else 2048))
    assert outcomes(reference.memory(SETTING)) == [(3, "met"), (1024, "MISSED")]


def test_peak_memory_is_the_programs_own():
    assert measure(["true"]).peak_kib < 8 * 1024
    assert measure([sys.executable, "-c", "b'x' * (64 << 20)"]).peak_kib > 64 * 1024


def test_a_table_lines_up_and_keeps_a_bar_as_text():
    assert table(["A"], [["x|y"]]) == "| A    |\n| ---- |\n| x\\|y |"


@pytest.fixture
def bench(tmp_path, capsys):
    def run(script, *parts):
        (tmp_path / "other").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "other").chmod(0o755)
        (tmp_path / "conform.toml").write_text(
            f'program = "cosmos"\nstages = ["one"]\n[ports.c]\ncommand = ["{C}"]\n'
            '[ports.other]\ncommand = ["./other"]\n'
        )
        flags = [f"--suite={tmp_path}", "--ports=other", "--shrink=1000", "--repeat=1"]
        return main([*parts, *flags]), *capsys.readouterr()

    return run


def test_a_real_run_prints_the_hardware_and_the_tables(bench):
    status, out, _ = bench(f'exec {C} "$@"', "instructions", "ports")
    assert status == 0
    assert out.startswith("- Hardware: ")
    assert re.search(r"\| C, instructions per turn \| [1-9][0-9,]{2,}", out)
    assert re.search(r"\| other \| 20 ", out)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f'{C} "$@" | sed s/Wins/Winz/', "other and c gave different output for --simulate=20 "),
        (f'{C} "$@" | sed s/,[0-9]*$/,0/', "different output for --simulate=1 --seed=7 --format"),
        ("echo broken >&2; exit 3", "exited with 3\nbroken"),
    ],
)
def test_a_port_that_disagrees_gets_no_figure(bench, script, cause):
    status, out, err = bench(script, "ports", "jobs")
    assert status == 1
    assert cause in err
    assert "Failed, so not measured: ports." in out
    assert ("### Ports" in out, "### Threads" in out) == (False, True)


def test_bare_processes_must_end_as_their_cases_expect():
    suite = load_suite(CHECKOUT)
    cases = discover(suite, ["saves"])
    assert harness.start_bare([(case, port_from_command(str(C))) for case in cases]).seconds > 0
    with pytest.raises(BenchError, match="exited with 0 when started bare"):
        harness.start_bare([(case, port_from_command("true")) for case in cases])
