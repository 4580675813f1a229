"""Running a plan on threads. They only wait for ports, so one process is enough."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from conform.cases import Case
from conform.judge import Judge
from conform.options import processor_count
from conform.ports import Port
from conform.process import stop_all
from conform.progress import Progress
from conform.results import Result, Run
from conform.selection import Plan, Selection
from conform.surroundings import environment_held

# By default a handful of cases run one after another.
_PAIRS_PER_THREAD = 8

Decide = Callable[[Case, Port], Result]


def run_plan(
    plan: Plan,
    selection: Selection | None = None,  # noqa: ARG001 (the plan holds all that it says)
    *,
    jobs: int | None = None,
    exit_first: bool = False,
    junit: Path | None = None,
    decide: Decide | None = None,
) -> Run:
    """Decide each pair, by default against its expected files. An interrupt leaves some not run."""
    decide = decide or Judge(plan, ports_checked=True).decide
    wanted = jobs or min(processor_count(), len(plan.pairs) // _PAIRS_PER_THREAD)
    with environment_held(), Progress("run", len(plan.pairs)) as progress:
        crew = _Crew(plan, decide, progress, exit_first=exit_first)
        crew.work_on(max(1, min(wanted, len(plan.pairs))))
    run = Run(plan)
    for _, result in sorted(crew.results.items()):
        run.add(result)
        if exit_first and result.bad:
            break
    if junit:
        _write_junit(run, junit)
    return run


def _write_junit(run: Run, path: Path) -> None:
    from conform.reports.from_run import report_of
    from conform.reports.junit import render_junit

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(render_junit(report_of(run)), encoding="utf-8")


class _Crew:
    """Threads that take the pairs in order."""

    def __init__(self, plan: Plan, decide: Decide, progress: Progress, *, exit_first: bool) -> None:
        self.results: dict[int, Result] = {}
        self._pairs = enumerate(plan.pairs)
        self._decide = decide
        self._progress = progress
        self._exit_first = exit_first
        self._lock = threading.Lock()
        self._enough = self._abandoned = False

    def work_on(self, threads: int) -> None:

        with ThreadPoolExecutor(threads) as pool:
            shifts: list[Future[None]] = []
            with suppress(KeyboardInterrupt):
                shifts += (pool.submit(self._work) for _ in range(threads))
                wait(shifts, return_when=FIRST_EXCEPTION)
            self._abandoned = True
            while not all(shift.done() for shift in shifts):
                with suppress(KeyboardInterrupt):
                    stop_all()
                    wait(shifts, timeout=0.05)
        for shift in shifts:
            with suppress(KeyboardInterrupt):
                shift.result()

    def _work(self) -> None:
        while not (self._enough or self._abandoned):
            with self._lock:
                if (taken := next(self._pairs, None)) is None:
                    return
            result = self._decide(*taken[1])
            with self._lock:
                # A port that an interrupt has stopped did not fail.
                if not self._abandoned:
                    self.results[taken[0]] = result
                    self._progress.advance(failed=result.bad)
                    self._enough |= self._exit_first and result.bad
