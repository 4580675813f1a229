"""The way through the cases, as the porting guide and the specification's reading order give it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from conform.cases import Case

GUIDE = "docs/porting.md"
SPEC = "docs/spec"
_STEP = re.compile(r"^\| (\d+) \| (.+?) \| (.+?) \| (.+?) \|$", re.MULTILINE)
_ROW = re.compile(r"^\| (.+?) \| (.+?) \| `([\w.+-]+)` \|$", re.MULTILINE)
# By a source file of the reference, or else by its layer.
_PAGES = {
    "core/dice": "dice.md",
    "core": "text.md",
    "rules/galaxy": "galaxy.md",
    "rules/combat": "battle.md",
    "rules/ai": "ai.md",
    "rules/compiler": "doctrines.md",
    "rules/doctrine": "doctrines.md",
    "rules/tactics": "doctrines.md",
    "rules": "rules.md",
    "save": "saves.md",
    "ui/actions": "commands.md",
    "ui/commands": "commands.md",
    "ui/game": "commands.md",
    "ui/saving": "commands.md",
    "ui/doctrines": "doctrines.md",
    "ui/screen": "text.md",
    "ui": "screens.md",
    "cli/arena": "doctrines.md",
    "cli/recording": "recordings.md",
    "cli": "cli.md",
}


@dataclass(frozen=True)
class Lesson:
    about: str
    reading: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    """A row of the porting guide. `names` are the options, commands and messages that it brings."""

    number: int
    work: str
    names: tuple[str, ...]
    reading: tuple[str, ...]
    passes: tuple[str, ...]


def steps(root: Path) -> list[Step]:
    """In order. Empty for a suite that has no guide beside it."""
    return [
        Step(
            int(number),
            _plain(work),
            _code_spans(work),
            tuple(_plain(reading).split("; ")),
            tuple(name.removeprefix("--stage ") for name in _code_spans(passes)),
        )
        for number, work, reading, passes in _STEP.findall(_page(root / GUIDE))
    ]


def place_in_guide(guide: list[Step], case: Case) -> tuple[int, Step | None]:
    """Where the guide first names a case, counted over all its steps, and the step that does."""
    named = [(pattern, step) for step in guide for pattern in step.passes]
    for place, (pattern, step) in enumerate(named):
        if case.matches(pattern):
            return place, step
    return len(named), None


def lessons(root: Path) -> dict[str, Lesson]:
    """By stage. Empty for a suite that has no specification beside it."""
    section = _spec_page(root, "README.md").partition("## Reading order")[2].partition("\n## ")[0]
    return {
        stage: Lesson(about, tuple(_plain(reading).split("; ")))
        for reading, about, stage in _ROW.findall(section)
    }


def phase_section(root: Path, phase: str) -> str | None:
    """Where the rules describe a phase of the turn."""
    heading = rf"^### (\d+\. {re.escape(phase)})$"
    found = re.search(heading, _spec_page(root, "rules.md"), re.MULTILINE | re.IGNORECASE)
    return f"rules.md, {found[1]}" if found else None


def page_about(root: Path, source: str) -> Path | None:
    """The page that specifies a source file such as `rules/ai`, if the suite has it."""
    page = root / SPEC / (_PAGES.get(source) or _PAGES[source.partition("/")[0]])
    return page if page.is_file() else None


def from_here(path: Path) -> str:
    """A path as short as the working directory allows."""
    return min(os.path.relpath(path), str(path), key=len)


def _spec_page(root: Path, name: str) -> str:
    return _page(root / SPEC / name)


def _page(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _code_spans(markdown: str) -> tuple[str, ...]:
    return tuple(re.findall(r"`([^`]+)`", markdown))


def _plain(markdown: str) -> str:
    return re.sub(r"[*`]", "", re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", markdown))
