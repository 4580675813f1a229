"""The pytest plugin: every golden case, on every port, is a test item."""

import json
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from conform.cases import Case
from conform.errors import ConformError
from conform.judge import Judge
from conform.ports import Port
from conform.process import take_charge
from conform.reports.github import GuardedStream, in_actions
from conform.reports.text import closing_lines, failure_text, table_lines, title
from conform.results import Result, Run, Verdict
from conform.selection import Plan, Selection, make_plan, read_known_failures
from conform.suite import SUITE_FILE, Suite, enclosing_suite, load_suite, user_path
from conform.surroundings import adopt_environment, caller_environment
from conform.visible import printable, visible


class Workload:
    """One suite's plan, arranged as the tree of folders and files that pytest collects."""

    def __init__(self, plan: Plan, *, ports_checked: bool = False) -> None:
        self.plan = plan
        self.judge = Judge(plan, ports_checked=ports_checked)
        self.pairs: dict[Path, list[tuple[Case, Port]]] = defaultdict(list)
        self.children: dict[Path, dict[Path, None]] = defaultdict(dict)
        for case, port in plan.pairs:
            # Pytest walks the suite's folder, so its file stands in for tests that lie outside.
            reached = case.path.is_relative_to(plan.suite.root)
            reached = reached or _is_command_file(plan.suite, case.path)
            self.pairs[case.path if reached else plan.suite.root / SUITE_FILE].append((case, port))
        home = plan.suite.cases_dir
        for path in (path for path in self.pairs if path.is_relative_to(home)):
            child = path
            while child != plan.suite.cases_dir and child not in self.children[child.parent]:
                self.children[child.parent][child] = None
                child = child.parent


def _is_command_file(suite: Suite, path: Path) -> bool:
    inside = suite.has_command_files and path.is_relative_to(suite.cases_dir)
    return inside and path.suffix == ".cmd"


_SUITES = pytest.StashKey[dict[Path, Suite | None]]()
WORKLOADS = pytest.StashKey[dict[Path, Workload]]()
# What only the first process can know; pytest-xdist's workers get it from there.
_ORIGIN = pytest.StashKey[dict[str, Any]]()


class CaseFolder(pytest.Directory):
    def __init__(self, *, suite: Suite, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.suite = suite

    def collect(self) -> Iterator[pytest.Collector]:
        try:
            workload = _workload(self.config, self.suite)
        except ConformError as error:
            raise self.CollectError(printable(str(error))) from None
        for path in workload.children[self.path]:
            if path in workload.pairs:
                yield CaseFile.from_parent(self, path=path, workload=workload)
            else:
                yield CaseFolder.from_parent(self, path=path, suite=self.suite)


class CaseFile(pytest.File):
    def __init__(self, *, workload: Workload, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.workload = workload

    def collect(self) -> Iterator[pytest.Item]:
        pairs = self.workload.pairs[self.path]
        alone = all(case is pairs[0][0] for case, _ in pairs)
        for case, port in pairs:
            name = port.name if alone else f"{visible(case.id)}[{port.name}]"
            yield CaseItem.from_parent(
                self, name=name, workload=self.workload, case=case, port=port
            )


class CaseItem(pytest.Item):
    def __init__(self, *, workload: Workload, case: Case, port: Port, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.workload = workload
        self.case = case
        self.port = port
        self.result: Result | None = None
        self.extra_keyword_matches.add(case.id)

    def runtest(self) -> None:
        self.result = self.workload.judge.decide(self.case, self.port)
        if self.result.verdict is Verdict.SKIPPED:
            pytest.skip(self.result.findings[0].headline)
        if self.result.verdict is Verdict.KNOWN_FAILURE:
            pytest.xfail(f"known failure: {self.result.findings[0].headline}")
        if self.result.bad:
            headline = f"{title(self.result)}: {self.result.findings[0].headline}"
            details = failure_text(self.workload.plan.suite, self.result)
            pytest.fail(f"{headline}\n{details}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.case.path, self.case.line - 1, f"{visible(self.case.id)} on {self.port.name}"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conform", "golden cases")
    group.addoption("--conform-port", action="append", default=[], help="a port; repeatable")
    group.addoption("--conform-cmd", help="test only this unregistered program")
    group.addoption("--conform-known-failures", help="the one port's list of known failures")
    group.addoption("--conform-shard", help="K/N: only part K of N")
    group.addoption("--conform-reference", help="for generated input: the reference program")
    group.addoption("--conform-seed", type=int, default=0, help="for generated input: its seed")
    group.addoption("--conform-rounds", type=int, default=4, help="for generated input: how much")


def pytest_configure(config: pytest.Config) -> None:
    config.stash[WORKLOADS], config.stash[_SUITES] = {}, {}
    if sent := getattr(config, "workerinput", {}).get("conform"):
        config.stash[_ORIGIN] = json.loads(sent)
        adopt_environment(config.stash[_ORIGIN]["environment"])
        return
    listed = config.getoption("conform_known_failures")
    try:
        text = None if listed is None else read_known_failures(user_path(listed))
    except ConformError as error:
        raise pytest.UsageError(printable(str(error))) from None
    config.stash[_ORIGIN] = {"environment": caller_environment(), "known_failures": text}


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    _guard_terminal(node.config)
    node.workerinput["conform"] = json.dumps(node.config.stash[_ORIGIN])


@pytest.hookimpl(tryfirst=True)
def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    suite = _suite_around(parent.config, path)
    if suite and suite.has_command_files and path.is_relative_to(suite.cases_dir):
        return CaseFolder.from_parent(parent, path=path, suite=suite)
    return None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    suite = _suite_around(parent.config, file_path.parent)
    if not (suite and suite.inputs):
        return None
    try:
        workload = _workload(parent.config, suite)
    except ConformError as error:
        raise pytest.UsageError(printable(str(error))) from None
    if file_path not in workload.pairs:
        return None
    return CaseFile.from_parent(parent, path=file_path, workload=workload)


def _suite_around(config: pytest.Config, folder: Path) -> Suite | None:
    suites = config.stash[_SUITES]
    if folder not in suites:
        root = enclosing_suite(folder)
        try:
            if root and root not in suites:
                suites[root] = load_suite(root)
            suites[folder] = suites[root] if root else None
        except ConformError as error:
            raise pytest.UsageError(printable(str(error))) from None
    return suites[folder]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call" and isinstance(item, CaseItem) and item.result:
        # Attributes of a report travel with it from a worker.
        root = str(item.workload.plan.suite.root)
        vars(report).update(conform_root=root, conform_result=item.result.to_plain())
    return report


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    runs: dict[str, Run] = {}
    for reports in terminalreporter.stats.values():
        for report in reports:
            if root := getattr(report, "conform_root", None):
                if root not in runs:
                    runs[root] = Run(_workload(config, load_suite(Path(root))).plan)
                runs[root].record(report.conform_result)
    for run in runs.values():
        terminalreporter.section(visible(run.plan.suite.name))
        # Pytest prints the totals itself, but not what was loosened.
        terminalreporter.line("\n".join([*table_lines(run), *closing_lines(run)[:-1]]))


def _guard_terminal(config: pytest.Config) -> None:
    """Keep what pytest prints of cases from acting as workflow commands."""
    if in_actions() and config.pluginmanager.has_plugin("terminalreporter"):
        # Pytest has no public way to filter what it prints.
        writer: Any = config.get_terminal_writer()
        if not isinstance(writer._file, GuardedStream):
            writer._file = GuardedStream(writer._file)


def _workload(config: pytest.Config, suite: Suite) -> Workload:
    workloads = config.stash[WORKLOADS]
    if suite.root not in workloads:
        take_charge()
        _guard_terminal(config)
        selection = Selection(
            ports=config.getoption("conform_port"),
            cmd=config.getoption("conform_cmd"),
            known_failures=config.getoption("conform_known_failures"),
            known_failures_text=config.stash[_ORIGIN]["known_failures"],
            shard=config.getoption("conform_shard"),
        )
        workloads[suite.root] = Workload(make_plan(suite, selection))
    return workloads[suite.root]
