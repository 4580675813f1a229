"""A `[[rules]]` table of the suite's file: what may differ, in which cases and on which ports."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase, translate
from functools import cached_property

from conform.table import Table

NAMED_MASKS = ("{folder}", "{dir}", "{root}")
_TEXT_PARTS = ("stdout", "stderr", "files")


@dataclass(frozen=True, eq=False)
class Rule:
    """A part is `stdout`, `stderr`, `status`, `files`, or `files/GLOB` for some of the files."""

    where: str
    cases: tuple[str, ...] = ()
    ports: tuple[str, ...] = ()
    reason: str = ""
    skip: str = ""
    ignore: tuple[str, ...] = ()
    any_failure: bool = False
    parts: tuple[str, ...] = ()
    masks: tuple[str, ...] = ()
    replacement: str = "<masked>"
    optional: bool = False
    json: bool = False
    tolerance: float = 0
    unordered: bool = False
    compare: str | tuple[str, ...] = ""
    skip_status: int | None = None
    """The exit status by which a test says that it cannot run here."""

    def covers(self, case_id: str | None, port: str) -> bool:
        """A run that is no case, with `None` for its id, is under the rules for all cases."""
        if self.ports and port not in self.ports:
            return False
        if not self.cases or case_id is None:
            return not self.cases
        literals, globs = self._case_patterns
        name = case_id
        while name and name not in literals:
            name = name.rpartition("/")[0]
        return bool(name or globs.match(case_id))

    @property
    def has_effect(self) -> bool:
        return bool(self.skip or self.skip_status or self.labels)

    def masks_part(self, part: str) -> bool:
        return bool(self.masks) and names_part(self.parts or _TEXT_PARTS, part)

    def compares_part(self, part: str) -> bool:
        """Whether this rule says how to compare `part`, in place of byte by byte."""
        has_method = self.json or self.unordered or self.compare
        return bool(has_method) and names_part(self.parts or ("stdout",), part)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What it loosens, in the words that reports count."""
        parts = ", ".join(self.parts)
        compared = parts or "stdout"
        within = f" within {self.tolerance:g}" if self.tolerance else ""
        comparator = self.compare if isinstance(self.compare, str) else self.compare[0]
        labels = [
            *(f"{part} ignored" for part in self.ignore),
            "any failing status" if self.any_failure else "",
            f"{parts or 'output'} masked" if self.masks else "",
            f"{compared} as JSON{within}" if self.json else "",
            f"{compared} in any order" if self.unordered else "",
            f"{compared} compared by {comparator}" if comparator else "",
        ]
        return tuple(f"{text} ({self.reason})" if self.reason else text for text in labels if text)

    @cached_property
    def _case_patterns(self) -> tuple[frozenset[str], re.Pattern[str]]:
        globs = [translate(pattern) for pattern in self.cases if re.search(r"[*?\[]", pattern)]
        literals = frozenset(pattern.rstrip("/") for pattern in self.cases)
        return literals, re.compile("|".join(globs) or "(?!)")


def names_part(names: tuple[str, ...], part: str) -> bool:
    """Whether one of `names` stands for `part`, which for a file is `files/NAME`."""
    return any(fnmatchcase(part, name) or part.startswith(f"{name}/") for name in names)


def rule_from(row: Table, as_pattern: Callable[[str], str] = str) -> Rule:
    """Read a rule and finish `row`. `as_pattern` turns a test's path into its id."""
    is_function = isinstance(row.values.get("compare", ""), str)
    rule = Rule(
        where=row.where,
        cases=tuple(map(as_pattern, row.one_or_more("cases"))),
        ports=row.one_or_more("ports"),
        reason=row.text("reason", ""),
        skip=row.text("skip", ""),
        ignore=_parts(row, "ignore", (*_TEXT_PARTS, "status")),
        any_failure=row.flag("any_failure", default=False),
        parts=_parts(row, "parts", _TEXT_PARTS),
        masks=row.one_or_more("mask"),
        replacement=row.text("replace", Rule.replacement),
        optional=row.flag("optional", default=False),
        json=row.flag("json", default=False),
        tolerance=row.number("tolerance", 1) if "tolerance" in row.values else 0,
        unordered=row.flag("unordered", default=False),
        skip_status=int(row.number("skip_status", 1)) if "skip_status" in row.values else None,
        compare=row.text("compare", "") if is_function else row.texts("compare", required=True),
    )
    row.finish()
    _check(rule, row)
    return rule


def _parts(row: Table, key: str, known: tuple[str, ...]) -> tuple[str, ...]:
    parts = row.one_or_more(key)
    for part in parts:
        if part not in known and not part.startswith("files/"):
            raise row.error(f"`{key}` takes {', '.join(known)} and files/GLOB, not {part!r}")
    return parts


def _check(rule: Rule, row: Table) -> None:
    methods = rule.json + rule.unordered + bool(rule.compare)
    if methods > 1:
        raise row.error("a rule takes only one of `json`, `unordered` and `compare`")
    for key, needed, present in (
        ("tolerance", "`json = true`", rule.json),
        ("replace", "`mask`", rule.masks),
        ("parts", "`mask`, `json`, `unordered` or `compare`", rule.masks or methods),
    ):
        if key in row.values and not present:
            raise row.error(f"`{key}` does nothing without {needed}")
    for mask in (mask for mask in rule.masks if mask not in NAMED_MASKS):
        try:
            re.compile(mask).sub(rule.replacement, "")
        except (re.error, IndexError) as error:
            raise row.error(f"bad mask {mask!r}, or bad `replace` for it: {error}") from None
