"""Every exercise in code fails as given and passes when solved.

A build of C, Java or C# takes seconds, so only `make exercises` (EXERCISES=all) tries every pair.
"""

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from browsing import CHECKOUT
from conform_cosmos.sources import LANGUAGES
from cosmos_site.exercises.judging import NotYetError
from cosmos_site.workshop.assignments import assign
from cosmos_site.workshop.catalogue import find_cases, load_tasks
from cosmos_site.workshop.checking import judge
from cosmos_site.workshop.copies import make_copy, port_files

PATIENCE = 600
TASKS = load_tasks()
PORTS = os.environ.get("PORTS", "").split() or list(LANGUAGES)
SAMPLE = {"js": list(TASKS), "python": ["movement", "bug-rule"]}
TRIED = {
    port: list(TASKS) if os.environ.get("EXERCISES") == "all" else SAMPLE.get(port, ["movement"])
    for port in PORTS
}


def changed_files(folder, port):
    return [name for name, data in port_files(port).items() if (folder / name).read_bytes() != data]


@pytest.mark.parametrize("port", LANGUAGES)
def test_every_task_can_be_set_in_every_port(port):
    assert len(TASKS) >= 12
    for task in TASKS.values():
        assignment = assign(task, port)
        assert assignment.source != (CHECKOUT / assignment.path).read_text(encoding="utf-8")
        assert len(assignment.hints) >= 3
        assert not any(case.tags.get("edition") for case in find_cases(task.cases))


@pytest.mark.parametrize(("port", "name"), [(port, name) for port in PORTS for name in TRIED[port]])
def test_it_builds_and_fails_as_given(tmp_path, port, name):
    task = TASKS[name]
    assignment = assign(task, port)
    make_copy(assignment, tmp_path)
    # So the solution of every exercise is the same program, which the next test builds once.
    assert changed_files(tmp_path, port) == [assignment.path]
    with pytest.raises(NotYetError) as failure:
        judge(task, tmp_path, port, PATIENCE)
    report = str(failure.value)
    if task.faults:
        assert "first difference: " in report
        places = re.findall(r"(?m)^  (?:read|see) .* in (\S+)$", report)
        assert {Path(each).resolve().is_relative_to(tmp_path) for each in places} == {True}, report
    else:
        assert "is not written yet" in report
        file = re.escape(Path(assignment.path).name)
        assert re.search(rf'{file}(:|:line |", line ){assignment.line}\b', report), report


@pytest.mark.parametrize("port", PORTS)
def test_it_passes_when_solved(tmp_path, port):
    folder = tmp_path / "my $HOME's cópy"
    assignment = assign(TASKS["movement"], port)
    make_copy(assignment, folder)
    shutil.copyfile(CHECKOUT / assignment.path, folder / assignment.path)
    assert changed_files(folder, port) == []
    cases = tuple(pattern for name in TRIED[port] for pattern in TASKS[name].cases)
    verdict = judge(replace(assignment.task, cases=cases), folder, port, PATIENCE)
    assert verdict == f"all {len(find_cases(cases))} cases pass"
