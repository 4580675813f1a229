"""Shaking one case on one port: a cheap screening, and on a difference the search for its cause."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum

from conform.cases import Case
from conform.execute import run_case
from conform.findings import Finding, describe_fault
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.scratch import scratch_folder
from conform.shake.bench import LOOSE, Bench
from conform.shake.search import ROUNDS_TO_SEE_ALL, BrokenError, Search, Suspect, UnsteadyError
from conform.shake.setups import PortSetups
from conform.shake.stage import Pins
from conform.shake.witness import first_call
from conform.suite import Suite

# The last is for a program that a frozen clock breaks.
_EVER_TIGHTER = (LOOSE, Pins(frozen=True), Pins(frozen=True, serial=True), Pins(serial=True))
_RUNS_TO_SEE_FLAKINESS = 60
# A search makes many runs, so one that hangs must cost far less than the suite's time-out.
_SHORTEST_PATIENCE = 10
_PATIENCE_FACTOR = 30


class State(StrEnum):
    """How a trial ended. The values are the words of the report."""

    STEADY = "same"
    DEPENDS = "DEPENDS ON"
    FLAKY = "FLAKY"
    BROKEN = "BROKEN"
    MISMATCH = "MISMATCH"
    UNEXPLAINED = "UNEXPLAINED"


@dataclass(frozen=True)
class Effort:
    """`repeats` pinned runs and `rounds` varied ones; then up to `most_rounds` in `seconds`."""

    repeats: int
    rounds: int
    most_rounds: int = 0
    seconds: float = 0


@dataclass
class Trial:
    """What is known of one case on one port. `findings` show the difference that decided it."""

    case: Case
    setups: PortSetups
    state: State = State.STEADY
    findings: list[Finding] = field(default_factory=list)
    culprits: list[Suspect] = field(default_factory=list)
    call: str = ""
    details: list[str] = field(default_factory=list)
    fault: Fault | None = None
    expected: Outcome | None = None
    searched: bool = False
    status: int = 0
    rounds: int = 0
    seconds: float = 0
    tried: set[str] = field(default_factory=set)
    unannounced: set[str] = field(default_factory=set)
    met_foreign_program: bool = False

    @property
    def steady(self) -> bool:
        return self.state is State.STEADY


def shake_case(suite: Suite, setups: PortSetups, case: Case, repeats: int, seed: int = 0) -> Trial:
    """Both steps, with every variation tried."""
    trial = screen(suite, setups, case, seed, Effort(repeats, ROUNDS_TO_SEE_ALL))
    return trial if trial.steady else explain(suite, trial, seed)


def screen(
    suite: Suite, setups: PortSetups, case: Case, seed: int, effort: Effort, *, known: bool = False
) -> Trial:
    """Compare with the expected files; without them, or for a `known` failure, with itself."""
    trial = Trial(case, setups, expected=None if known else _expected(case, setups.port))
    started = time.monotonic()
    with scratch_folder() as place:
        bench = Bench(suite, setups, case, seed, place, trial.tried, trial.unannounced)
        _screen(trial, bench, effort)
    trial.met_foreign_program = bench.met_foreign_program
    trial.seconds = time.monotonic() - started
    return trial


def explain(suite: Suite, trial: Trial, seed: int) -> Trial:
    """Search for the cause of what the screening saw."""
    trial = replace(trial, searched=True)
    if trial.state is State.BROKEN:
        return _with_plain_run(suite, trial)
    patience = max(_SHORTEST_PATIENCE, _PATIENCE_FACTOR * trial.seconds / max(trial.rounds, 1))
    hurried = replace(suite, timeout=min(suite.timeout, patience))
    with scratch_folder() as place:
        bench = Bench(
            hurried, trial.setups, trial.case, seed, place, trial.tried, trial.unannounced
        )
        return _explain(trial, bench)


def _expected(case: Case, port: Port) -> Outcome | None:
    return None if case.sources(port)["stdout"].read() is None else case.expected(port)


def _screen(trial: Trial, bench: Bench, effort: Effort) -> None:
    deadline = time.monotonic() + effort.seconds
    reference = trial.expected
    for _ in range(max(effort.repeats, reference is None)):
        outcome = bench.run()
        trial.status = outcome.status
        reference = reference or outcome
        if not _passes_pinned(trial, bench, reference, outcome):
            return
    assert reference is not None
    while trial.rounds < (effort.most_rounds if time.monotonic() < deadline else 0) or (
        trial.rounds < effort.rounds
    ):
        trial.findings = bench.compare(reference, bench.run(bench.draw_round(trial.rounds)))
        trial.rounds += 1
        if trial.findings:
            trial.state = State.UNEXPLAINED
            _passes_pinned(trial, bench, reference, bench.run())
            return


def _passes_pinned(trial: Trial, bench: Bench, reference: Outcome, outcome: Outcome) -> bool:
    if outcome.fault:
        trial.state, trial.fault = State.BROKEN, outcome.fault
        trial.findings = [describe_fault(outcome)]
    elif findings := bench.compare(reference, outcome):
        trial.state = State.MISMATCH if trial.expected else State.UNEXPLAINED
        trial.findings = findings
    else:
        return True
    return False


def _with_plain_run(suite: Suite, trial: Trial) -> Trial:
    if (
        trial.fault is not Fault.TIMEOUT
        and not run_case(suite, trial.setups.port, trial.case).fault
    ):
        advice = "It ended well in a plain run. If it cannot be traced, set `shake.baseline.skip`."
        return replace(trial, details=[advice])
    return trial


def _explain(trial: Trial, bench: Bench) -> Trial:
    """Search under ever tighter pins, until the program holds still and a cause is confirmed."""
    wavering: list[Finding] = []
    put_off: list[tuple[Search, list[Suspect]]] = []
    for pins in (LOOSE,) if trial.setups.means.no_supervisor else _EVER_TIGHTER:
        try:
            search = Search(bench, pins)
            suspects = search.suspects(max(trial.rounds - 1, 0))
            if _may_be_timing(suspects, pins):
                put_off.append((search, suspects))
            elif culprits := search.confirm(suspects):
                return _blamed(trial, search, culprits)
            elif trial.state is State.MISMATCH and pins == LOOSE and not suspects:
                return trial
            else:
                search.check_baseline(_RUNS_TO_SEE_FLAKINESS)
            wavering = []
        except BrokenError:
            continue
        except UnsteadyError as unsteady:
            wavering = unsteady.findings
        if pins.serial:
            break
    return _last_resort(trial, put_off, wavering)


def _last_resort(
    trial: Trial, put_off: list[tuple[Search, list[Suspect]]], wavering: list[Finding]
) -> Trial:
    """Tighter pins led nowhere. `wavering` is how it differed from itself under the tightest."""
    for search, suspects in reversed(put_off):
        with suppress(UnsteadyError):
            if culprits := search.confirm(suspects):
                return _blamed(trial, search, culprits)
    return replace(trial, state=State.FLAKY, findings=wavering) if wavering else trial


def _may_be_timing(suspects: list[Suspect], pins: Pins) -> bool:
    """While the clock or the threads run free, a variation may differ only by slowing things."""
    kinds = {each.kind for each in suspects}
    free = {"clock": not pins.frozen, "threads": not pins.serial}
    return len(kinds) > 1 and any(free.get(kind) for kind in kinds)


def _blamed(trial: Trial, search: Search, culprits: list[Suspect]) -> Trial:
    bench, first = search.bench, culprits[0]
    mismatch = trial.expected and bench.compare(trial.expected, search.baseline)
    return replace(
        trial,
        state=State.DEPENDS,
        culprits=culprits,
        findings=bench.compare(search.baseline, first.outcome),
        call=first_call(bench, first.varied, search.pins),
        details=["With nothing varied it does not match the expected files."] if mismatch else [],
    )
