"""Invocations from a suite's cases, whatever their form, and with input that no case has."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.cases import Case, discover
from conform.execute import ORDINARY, Conditions, run_case
from conform.findings import quote
from conform.fuzz.settings import INPUT
from conform.invocation import Invocation
from conform.outcome import Outcome
from conform.ports import Port
from conform.reports.repeat import case_word
from conform.suite import Suite

_INPUT_FILE = "input"
# Any other is a fault, unless a case expects it.
_ORDINARY_STATUSES = range(126)


@dataclass(frozen=True)
class CaseInvocation(Invocation):
    """The commands of `template`, with `stdin` as its input and `arguments` added to each."""

    template: Case = field(kw_only=True, repr=False)

    def run(self, suite: Suite, port: Port, conditions: Conditions = ORDINARY) -> Outcome:
        return run_case(suite, port, self._case(), conditions)

    def command_line(self, suite: Suite) -> str:
        steps = self._case().steps
        lines = (s.script or " ".join(map(quote, (suite.program, *s.arguments))) for s in steps)
        return "; ".join(lines)

    def write(self, suite: Suite, stem: Path, about: str) -> Path:  # noqa: ARG002
        suffix = self.template.path.suffix if _is_the_input(self.template) else ""
        path = stem.with_name(stem.name + (suffix or ".in"))
        path.write_bytes(self.stdin)
        return path

    def locate_arguments(self, stored: Path) -> list[str]:
        return [*([case_word(self.origin.id)] if self.origin else []), f"--input={stored}"]

    def _case(self) -> Case:
        is_unchanged = self.stdin == (self.template.input_bytes() or b"")
        case = self.template if is_unchanged else self.template.with_input(self.stdin)
        return case.with_arguments(self.arguments)


def invocation_of(case: Case) -> Invocation:
    """A `NAME.cmd` of one plain command gives all its parts to edit; any other case, its input."""
    is_plain = case.path.suffix == ".cmd" and not (case.full_steps or case.extra_given)
    if is_plain and case.expected(needs_stdout=False).status in _ORDINARY_STATUSES:
        return Invocation.of_case(case)
    return CaseInvocation((), case.input_bytes() or b"", origin=case, template=case)


def with_fresh_input(suite: Suite) -> Callable[[bytes], Invocation]:
    """How the ports get a generator's output: as `[fuzz]` says, or else as they get a test."""
    arguments = suite.fuzz.arguments
    if arguments is None and any(not each.reader for each in suite.inputs):
        tests = [case for case in discover(suite) if _is_the_input(case)]
        if tests:
            plainest = min(tests, key=lambda case: (len(case.steps), len(case.arguments)))
            start = CaseInvocation((), template=plainest)
            return lambda data: replace(start, stdin=data)
    words = tuple(word.replace(INPUT, _INPUT_FILE) for word in arguments or ())
    if words != (arguments or ()):
        return lambda data: Invocation(words, given={_INPUT_FILE: data})
    return lambda data: Invocation(words, data)


def _is_the_input(case: Case) -> bool:
    return case.input_bytes() == case.path.read_bytes()
