"""Judging a working copy by the checkout's golden cases, in the harness's own words."""

import shlex
from dataclasses import replace
from pathlib import Path

from conform.by_hand import shell_line
from conform.cases import Case
from conform.errors import ConformError
from conform.execute import run_case
from conform.findings import compare, describe_fault
from conform.locate.cases import search_case
from conform.locate.location import Location
from conform.outcome import Fault, Outcome
from conform.ports import Port, port_from_command
from conform.suite import Suite
from conform.visible import decode, visible
from cosmos_site.exercises.judging import NotYetError
from cosmos_site.workshop.building import build, quoted_lines
from cosmos_site.workshop.catalogue import Task, find_cases, golden_suite

# Each case takes a second or so. Only an endless loop uses this up.
PATIENCE_SECONDS = 30


def judge(task: Task, folder: Path, language: str, patience: float = PATIENCE_SECONDS) -> str:
    """Builds the copy. Praises, or raises `NotYetError` with a report on the first failure."""
    suite = replace(golden_suite(), timeout=patience)
    folder = folder.resolve()
    port = port_from_command(shlex.quote(str(build(folder, language))))
    # What a report says to read is in the learner's own copy, and not in the reference.
    own = replace(suite.ports[language], root=folder)
    copy = replace(suite, root=folder, reference="", ports={port.name: own})
    cases = find_cases(task.cases)
    for passed, case in enumerate(cases):
        actual = run_case(suite, port, case)
        if actual.fault is Fault.UNSTARTABLE:
            raise ConformError(describe_fault(actual).headline)
        if compare(case.expected(), actual):
            lines = [f"{case.id} fails, after {passed} of {len(cases)} cases passed", ""]
            lines += _report(suite, copy, port, case, actual)
            lines += ["", f"by hand: {shell_line(case, port, suite)}"]
            raise NotYetError("\n".join(lines))
    return f"all {len(cases)} cases pass"


def _report(suite: Suite, copy: Suite, port: Port, case: Case, actual: Outcome) -> list[str]:
    expected = case.expected()
    if actual.fault is Fault.TIMEOUT:
        return [describe_fault(actual).headline, "Is there a loop that never ends?"]
    if actual.stderr != expected.stderr and (actual.fault or actual.status != expected.status):
        # The language has said where the program stopped, which no comparison could better.
        lines = quoted_lines(decode(actual.stderr), copy.root)
        return ["The program stopped:", *(f"  {line}" for line in lines)]
    lines = compare(expected, actual)[0].lines("expected", "yours")
    if actual.fault is Fault.FLOOD:
        return lines
    try:
        found = search_case(suite, port, case, None)
    except ConformError as error:
        # Without the reference the answer is no less wrong.
        return [*lines, "", visible(f"not located: {error}")]
    return [*lines, "", *found.lines(copy, port)] if isinstance(found, Location) else lines
