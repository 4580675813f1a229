"""The planted faults still fit the sources, and `make faults` can tell a miss from a catch."""

from dataclasses import replace

import pytest

from conform.errors import ConformError
from launchers import CHECKOUT
from tools.faults.catalogue import Fault, load_faults
from tools.faults.trial import Trial, confirm_innocence, try_fault
from tools.faults.workshop import Report

FAULTS = load_faults()
TIE = Fault("c/tie", "c", "a tie", "ai.c", old="a > b", new="a >= b", phase="orders")
FAILED = "=== FAILED: turn/economy on c\n"


class ScriptedWorkshop:
    def __init__(self, root, **reports):
        self.root = root
        self.reports = reports
        self.built = []
        (root / "ai.c").write_text("if (a > b)")

    def build(self, row):
        self.built.append((self.root / "ai.c").read_text())

    def conform(self, command, row, *arguments):
        return self.reports[command]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_every_fault_still_applies(fault):
    source = (CHECKOUT / fault.file).read_text(encoding="utf-8")
    assert fault.applied_to(source) != source


@pytest.mark.parametrize("source", ["if (b < a)", "a > b || a > b"])
def test_a_fault_must_fit_exactly_once(source):
    with pytest.raises(ConformError, match="no longer applies"):
        TIE.applied_to(source)


def test_a_fault_must_say_what_the_harness_will_find(tmp_path):
    (tmp_path / "c.toml").write_text('[vague]\nmistake = "m"\nfile = "f"\nold = "a"\nnew = "b"\n')
    with pytest.raises(ConformError, match="needs `phase` or `says`"):
        load_faults(tmp_path)


@pytest.mark.parametrize(
    ("phase", "problem"), [("orders", None), ("queue", "located to queue, and not to orders")]
)
def test_a_fault_is_built_located_and_taken_out(tmp_path, phase, problem):
    located = Report(True, f"first difference: game 0, turn 4, phase {phase}\n")
    workshop = ScriptedWorkshop(tmp_path, run=Report(True, FAILED), locate=located)
    trial = try_fault(workshop, TIE)
    assert (trial.case, trial.problem) == ("turn/economy", problem)
    assert workshop.built == ["if (a >= b)"]
    assert (tmp_path / "ai.c").read_text() == "if (a > b)"


def test_a_fault_that_passes_is_a_miss(tmp_path):
    workshop = ScriptedWorkshop(tmp_path, run=Report(False, "9 passed, 0 failed"))
    assert try_fault(workshop, TIE).problem == "not caught by run"


def test_a_catch_for_another_reason_is_a_problem():
    leak = replace(TIE, phase="", says="LeakSanitizer")
    assert "does not say" in Trial(leak, "turn/economy", FAILED).problem


def test_a_case_that_fails_anyway_proves_nothing(tmp_path):
    workshop = ScriptedWorkshop(tmp_path, run=Report(True, FAILED))
    with pytest.raises(ConformError, match="turn/economy fails without c/tie"):
        confirm_innocence(workshop, [Trial(TIE, "turn/economy", FAILED)])
