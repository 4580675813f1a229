"""Comparing two outcomes under the suite's rules. Where none applies, every byte counts."""

import os
import re
from dataclasses import dataclass, field, replace

from conform.allowances import NAMED_MASKS, Rule, names_part
from conform.cases import Case
from conform.diff import first_hunk
from conform.findings import Finding, compare
from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite
from conform.visible import decode, visible

_PART_NAMES = {"stdout": "standard output", "stderr": "standard error"}
_EXCERPT_LINES = 20


def compare_outcomes(
    suite: Suite, case: Case | None, expected: Outcome, actual: Outcome, *ports: Port
) -> list[Finding]:
    """How `actual` differs from `expected` by more than the rules for any of `ports` allow."""
    return leeway_for(suite, case, *ports).compare(expected, actual)


def leeway_for(suite: Suite, case: Case | None, *ports: Port) -> "Leeway":
    """The rules for `case` on any of `ports`. Without a case, those that name no cases."""
    names = [port.name for port in ports] or [""]
    rules = [
        rule
        for rule in (*suite.rules, *(case.rules if case else ()))
        if any(rule.covers(case.id if case else None, name) for name in names)
    ]
    return Leeway(suite, case, rules)


@dataclass(frozen=True)
class Leeway:
    """The rules that apply to one comparison, in the order of the suite's file."""

    suite: Suite
    case: Case | None
    rules: list[Rule]
    matched: set[tuple[Rule, str]] = field(default_factory=set)
    """The masks and ignored files that have matched something."""

    @property
    def skip(self) -> str:
        """The reason for not running the case at all, if there is one."""
        return next((rule.skip for rule in self.rules if rule.skip), "")

    def skip_after(self, outcome: Outcome) -> str:
        """The reason for a skip that the test has asked for by its exit status, if it has."""
        for rule in self.rules:
            if rule.skip_status == outcome.status and not outcome.fault:
                return rule.reason or f"the test exits with {outcome.status}"
        return ""

    @property
    def labels(self) -> tuple[str, ...]:
        """What is loosened, for reports to count."""
        return tuple(dict.fromkeys(label for rule in self.rules for label in rule.labels))

    def ignores(self, part: str) -> bool:
        """Whether `part`, which for a file is `files/NAME`, is not compared at all."""
        found = {
            (rule, name) for rule in self.rules for name in rule.ignore if names_part((name,), part)
        }
        self.matched.update(found)
        return bool(found)

    def frees_text(self, part: str) -> bool:
        """Whether `part` may differ at all."""
        loosened = ((r.masks and r.masks_part(part)) or r.compares_part(part) for r in self.rules)
        return self.ignores(part) or any(loosened)

    def compare(self, expected: Outcome, actual: Outcome) -> list[Finding]:
        """Empty only if `actual` has no fault and differs in nothing but what is allowed."""
        if not self.rules or actual.fault:
            return [] if actual == expected and not actual.fault else compare(expected, actual)
        wanted, got = self._masked(expected), self._masked(actual)
        findings = []
        for part in [part for part in wanted if part in got]:
            if rule := next((r for r in reversed(self.rules) if r.compares_part(part)), None):
                old, new = wanted.pop(part), got.pop(part)
                # A comparator may ask more of a run than an expected file says, but two runs
                # that print the same agree.
                if old != new or (rule.compare and not expected.folder):
                    findings += self._compare_by(rule, part, old, new)
        both_fail = expected.status and actual.status
        excused = self.ignores("status") or (both_fail and any(r.any_failure for r in self.rules))
        status = expected.status if excused else actual.status
        rest = self._outcome(wanted, expected), replace(self._outcome(got, actual), status=status)
        return findings + compare(*rest)

    def portable(self, outcome: Outcome) -> Outcome:
        """What `bless` stores: no ignored part, and the names of masked folders for their paths."""
        return self._outcome(self._masked(outcome, patterns=False), outcome)

    def _masked(self, outcome: Outcome, *, patterns: bool = True) -> dict[str, bytes]:
        texts = {"stdout": outcome.stdout, "stderr": outcome.stderr}
        texts |= {f"files/{name}": data for name, data in outcome.files.items()}
        return {
            part: self._mask(part, data, outcome.folder, patterns=patterns)
            for part, data in texts.items()
            if not self.ignores(part)
        }

    def _mask(self, part: str, data: bytes, folder: str, *, patterns: bool) -> bytes:
        masks = [(r, mask) for r in self.rules if r.masks_part(part) for mask in r.masks]
        if not masks:
            return data
        text = data.decode("utf-8", "surrogateescape")
        test_folder = str(self.case.path.parent) if self.case else ""
        for name, path in zip(
            NAMED_MASKS, (folder, test_folder, str(self.suite.root)), strict=True
        ):
            named = {pair for pair in masks if pair[1] == name}
            if named and path and (shown := decode(os.fsencode(path))) in text:
                text = text.replace(shown, name)
                self.matched.update(named)
        for rule, mask in masks if patterns else ():
            if mask not in NAMED_MASKS:
                text, count = re.subn(mask, rule.replacement, text, flags=re.MULTILINE)
                self.matched.update([(rule, mask)] if count else [])
        return type(data)(text.encode("utf-8", "surrogateescape"))

    def _outcome(self, texts: dict[str, bytes], original: Outcome) -> Outcome:
        return replace(
            original,
            stdout=texts.get("stdout", b""),
            stderr=texts.get("stderr", b""),
            files={part[6:]: data for part, data in texts.items() if part.startswith("files/")},
            deleted=tuple(name for name in original.deleted if not self.ignores(f"files/{name}")),
        )

    def _compare_by(self, rule: Rule, part: str, expected: bytes, actual: bytes) -> list[Finding]:
        if rule.unordered:
            expected, actual = (b"".join(sorted(_lines(text))) for text in (expected, actual))
            how, reason = "in any order", None if expected == actual else "the lines are others"
        elif rule.json:
            from conform.json_values import json_difference

            how, reason = "as JSON", json_difference(expected, actual, rule.tolerance)
        else:
            from conform.comparators import objection

            how = "by its comparator"
            reason = objection(rule.compare, self.suite, self.case, expected, actual)
        if reason is None:
            return []
        name = _PART_NAMES.get(part) or f"file {part.removeprefix('files/')}"
        first, *more = reason.split("\n")[:_EXCERPT_LINES]
        hunk = first_hunk(expected, actual) if expected != actual else None
        excerpt = [visible(line[:200]) for line in more]
        return [Finding(visible(f"{name} differs {how}: {first[:400]}"), [], hunk, excerpt)]


def _lines(text: bytes) -> list[bytes]:
    return re.findall(rb"[^\n]*\n|[^\n]+", text)
