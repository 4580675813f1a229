"""`conform run` tells the author of an unfinished port what to do next."""

import os
import re

from conform.cases import Case, discover
from conform.execute import run_case
from conform.outcome import Fault, Outcome
from conform.ports import Port
from conform.reports.text import conform_command
from conform.results import Result, Run, Verdict
from conform.selection import held_cases
from conform.suite import Suite
from conform.visible import decode, visible
from conform_cosmos.course import (
    GUIDE,
    SPEC,
    Step,
    from_here,
    lessons,
    phase_section,
    place_in_guide,
    steps,
)

_PHASE_LINE = re.compile(rb"^\d+ (\d+) ([a-z]+) \d+ \d+$", re.MULTILINE)


def summarize(run: Run) -> str | None:
    lines = []
    for port in run.plan.ports:
        results = [result for result in run.results if result.port is port]
        being_written = not port.registered or port.extra.get("guided")
        if being_written and results and all(r.verdict is not Verdict.UNABLE for r in results):
            lines += ["", *_advice(run.plan.suite, port, results)]
    return "\n".join(lines) or None


def _advice(suite: Suite, port: Port, results: list[Result]) -> list[str]:
    passed = {result.case.id for result in results if result.verdict is Verdict.PASSED}
    failed = [result for result in results if result.case.id not in passed]
    cases = held_cases(suite, port, discover(suite))
    stage = (failed[0] if failed else results[-1]).case.stage
    onward = suite.stages[suite.stages.index(stage) :]
    left = [case for case in cases if case.id not in passed]
    if not left:
        return [
            "Every stage passes. Two checks go beyond the golden cases:",
            f"  shake:   {conform_command(suite, 'shake', *port.option)}",
            f"  fuzz:    {conform_command(suite, 'fuzz', *port.option)}",
        ]
    if not (ahead := [case for case in left if case.stage in onward]):
        everything = conform_command(suite, "run", *port.option)
        return ["Next: all the stages together.", f"  run:     {everything}"]
    stage = ahead[0].stage
    own = [case for case in cases if case.stage == stage]
    done = sum(case.id in passed for case in own)
    guide = steps(suite.root)
    if failed:
        earliest = min(
            (r for r in failed if r.case.stage == stage), key=lambda r: _order(guide, r.case)
        )
        state = f"{done} of its {len(own)} cases passed"
        first, reached = earliest.case, _how_far(suite, earliest)
        words = [first.id]
    else:
        state = f"{len(own) - done} of its {len(own)} cases were not in this run"
        first = min((case for case in ahead if case.stage == stage), key=lambda c: _order(guide, c))
        reached = []
        words = ["--stage", stage]
    number = suite.stages.index(stage) + 1
    return [
        f"Next: stage {number} of {len(suite.stages)}, {stage}; {state}.",
        *_reading(suite, stage, place_in_guide(guide, first)[1]),
        f"  case:    {from_here(first.path)}",
        *reached,
        f"  run:     {conform_command(suite, 'run', *port.option, *words)}",
    ]


def _reading(suite: Suite, stage: str, step: Step | None) -> list[str]:
    if step is None or (lesson := lessons(suite.root).get(stage)) is None:
        return []
    return [
        f"  about:   {lesson.about}",
        f"  guide:   {from_here(suite.root / GUIDE)}, step {step.number}",
        f"  write:   {step.work}",
        f"  read:    in {from_here(suite.root / SPEC)}/",
        *(f"             {pages}" for pages in step.reading),
    ]


def _order(guide: list[Step], case: Case) -> tuple[int, int]:
    """The guide's order. Among cases that it names together, the shortest is first."""
    expected = case.expected()
    size = len(expected.stdout) + len(expected.stderr) + sum(map(len, expected.files.values()))
    return place_in_guide(guide, case)[0], size


def _how_far(suite: Suite, result: Result) -> list[str]:
    # A run that hung or flooded would do so again.
    costly = (Fault.TIMEOUT, Fault.FLOOD, "not run")
    if any(finding.headline.startswith(costly) for finding in result.findings):
        return []
    outcome = run_case(suite, result.port, result.case)
    return [*_last_words(result.case, outcome), *_trace_progress(suite, result.case, outcome)]


def _last_words(case: Case, outcome: Outcome) -> list[str]:
    """A crash is easily missed among the differences in output that it causes."""
    expected = case.expected()
    if outcome.status in (0, expected.status) or outcome.stderr in (b"", expected.stderr):
        return []
    said = decode(outcome.stderr).strip().partition("\n")[0]
    return [f"  stopped: with status {outcome.status}, saying: {visible(said[:160])}"]


def _trace_progress(suite: Suite, case: Case, outcome: Outcome) -> list[str]:
    """A traced game passes only at its end, so count the steps that are right on the way."""
    name = next((w.partition("=")[2] for w in case.arguments if w.startswith("--trace=")), "")
    expected, actual = case.expected().files.get(name, b""), outcome.files.get(name, b"")
    agreed = len(os.path.commonprefix([expected, actual]))  # noqa: RUF071 (bytes, not paths)
    phases = list(_PHASE_LINE.finditer(expected))
    if not phases or agreed == len(expected):
        return []
    right = sum(line.start() <= agreed for line in phases) - 1
    turn, phase = (part.decode() for part in phases[right].groups())
    section = phase_section(suite.root, phase)
    return [
        f"  trace:   {right} of {len(phases)} steps are right; next is turn {turn}, {phase}"
        + (f" ({section})" if section else "")
    ]
