"""Failures that show the same difference, which most likely have one cause."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from conform.diff import Hunk, common_length
from conform.findings import Finding
from conform.reports.model import Entry

_TOKEN = re.compile(r"\\\w|\w+|.")
_POSITION = re.compile(r" at line \d.*")
_JSON_DIFFERENCE = re.compile(r"(.* differs as JSON: )(?:value \d+ )?(?:at .*?: )?(.*)")


@dataclass(frozen=True)
class Group:
    """`difference` says in words what the entries share."""

    difference: str
    entries: list[Entry]

    @property
    def first(self) -> Entry:
        return self.entries[0]


def group_failures(entries: Iterable[Entry]) -> list[Group]:
    """The group of the first entry, then the others from the largest, the known failures last."""
    groups: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        difference = "; ".join(map(_essence, entry.findings)) or entry.headline
        groups.setdefault((entry.heading, difference), []).append(entry)
    found = [Group(difference, members) for (_, difference), members in groups.items()]
    return found[:1] + sorted(found[1:], key=lambda g: (not g.first.verdict.bad, -len(g.entries)))


def _essence(finding: Finding) -> str:
    """A finding without what varies from case to case: its place and the text around it."""
    if as_json := _JSON_DIFFERENCE.fullmatch(finding.headline):
        # The texts may be laid out in any way, so only the values count.
        return as_json[1] + as_json[2]
    change = _first_change(finding.hunk) if finding.hunk else ""
    return f"{_POSITION.sub('', finding.headline)}: {change}" if change else finding.headline


def _first_change(hunk: Hunk) -> str:
    block = next((block for block in hunk.blocks if not block.same), None)
    if block is None:
        return ""
    if not block.actual:
        at_end = block is hunk.blocks[-1]
        return (
            "it ends early"
            if at_end
            else f"the line `{_message(block.expected[0].text)}` is missing"
        )
    if not block.expected:
        return f"an extra line `{_message(block.actual[0].text)}`"
    wanted, got = block.expected[0], block.actual[0]
    if wanted.text == got.text and wanted.terminated != got.terminated:
        return "the last newline is " + ("missing" if wanted.terminated else "extra")
    return _changed_words(wanted.text, got.text)


def _message(line: str) -> str:
    """A whole line. If it has words, its numbers are taken for places and sizes, which vary."""
    return re.sub(r"\b\d+\b", "N", line) if re.search(r"[^\W\d]{2}", line) else line


def _changed_words(wanted: str, got: str) -> str:
    old, new = _TOKEN.findall(wanted), _TOKEN.findall(got)
    start = common_length(old, new)
    end = common_length(old[start:][::-1], new[start:][::-1])
    removed, added = ("".join(words[start : len(words) - end]) for words in (old, new))
    if not removed:
        return f"an extra `{added}`" if added else ""
    if not added:
        return f"`{removed}` is missing"
    if not start and not end:
        # A port that prints one complaint whatever it is asked makes one group.
        return f"`{_message(added)}` in place of a whole line"
    return f"`{added}` in place of `{removed}`"
