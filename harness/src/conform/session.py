"""Running a plan as a pytest session that loads nothing it does not need."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pytest

from conform.errors import ConformError
from conform.options import processor_count
from conform.progress import Progress
from conform.results import Run
from conform.selection import Plan, Selection

# Starting a worker costs more than it saves on a handful of cases.
_ITEMS_PER_WORKER = 8
_UNUSED_PLUGINS = (
    "cacheprovider",
    "capture",
    "doctest",
    "faulthandler",
    "legacypath",
    "logging",
    "pastebin",
    "setuponly",
    "setupplan",
    "stepwise",
    "subtests",
    "threadexception",
    "tmpdir",
    "unittest",
    "unraisableexception",
    "warnings",
)


class _Recorder:
    """Stands in for pytest's terminal reporter."""

    def __init__(self, run: Run, progress: Progress) -> None:
        self.run = run
        self.progress = progress
        self.errors: list[str] = []

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.unregister(name="terminalreporter")
        if config.pluginmanager.has_plugin("terminaldistreporter"):
            config.pluginmanager.unregister(name="terminaldistreporter")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.errors.append(report.longreprtext)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if plain := getattr(report, "conform_result", None):
            self.progress.advance(failed=self.run.record({**plain, "seconds": report.duration}).bad)
        elif report.failed:
            self.errors.append(report.longreprtext)

    def pytest_keyboard_interrupt(self) -> None:
        """Left to xdist, a busy worker would be killed outright, and its port would live on."""
        import psutil

        for worker in psutil.Process().children():
            with suppress(psutil.Error):
                worker.terminate()


def run_plan(
    plan: Plan, selection: Selection, *, jobs: int | None, exit_first: bool, junit: Path | None
) -> Run:
    """`selection` is what gave `plan`: each worker makes the same plan from it."""
    suite = plan.suite
    request = {
        "root": str(suite.root),
        "overrides": {"timeout": suite.timeout, "installed": suite.installed},
        "selection": asdict(selection),
    }
    arguments = [
        *("-c", os.devnull, "--noconftest", "--assert=plain", "--disable-plugin-autoload"),
        *(f"--rootdir={suite.cases_dir}", f"--confcutdir={suite.cases_dir}"),
        *(f"-pno:{name}" for name in _UNUSED_PLUGINS),
        *("-pconform.plugin", f"--conform-request={json.dumps(request)}", str(suite.cases_dir)),
    ]
    workers = jobs or min(processor_count(), len(plan.pairs) // _ITEMS_PER_WORKER)
    if workers > 1:
        # Small batches keep the stages in order, so that -x stops at an early one.
        arguments += ["-pxdist.plugin", f"-n{workers}", "--maxschedchunk=8"]
        arguments += ["--max-worker-restart=0"]
    if exit_first:
        arguments.append("-x")
    if junit:
        arguments += [f"--junitxml={junit}", "-o", f"junit_suite_name={suite.name}"]
    # Options meant for a project's own tests must not deselect cases.
    for variable in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(variable, None)
    run = Run(plan)
    with Progress("run", len(plan.pairs)) as progress:
        recorder = _Recorder(run, progress)
        status = pytest.main(arguments, plugins=[recorder])
    if recorder.errors:
        raise ConformError("\n".join(dict.fromkeys(recorder.errors)))
    if status not in (
        pytest.ExitCode.OK,
        pytest.ExitCode.TESTS_FAILED,
        pytest.ExitCode.INTERRUPTED,
    ):
        raise ConformError(f"pytest could not run the cases (its exit status was {int(status)})")
    return run
