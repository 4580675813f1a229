"""Every section of the specification is pinned by a golden case, or else by a named test."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent

# A case is a command and some files, so it cannot hold a terminal or a failing pipe.
TESTED_ELSEWHERE = {
    "cli.md#the-terminal": [
        "test_terminal.py::test_leaving_restores_the_terminal_and_prints_nothing",
        "test_terminal.py::test_colour_on_a_terminal",
    ],
    "cli.md#pipes": [
        "test_streams.py::test_a_closed_pipe_ends_the_program_quietly",
        "test_streams.py::test_output_to_a_full_disk_is_reported",
        "test_streams.py::test_large_output_reaches_a_slow_reader_whole",
        "test_streams.py::test_non_blocking_input_is_awaited",
    ],
}


def anchors(markdown):
    """The anchors that GitHub gives to the headings of a page."""
    tokens = MarkdownIt().parse(markdown)
    titles = [tokens[at + 1].content for at, t in enumerate(tokens) if t.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.fixture(scope="module")
def sections():
    pages = [page for page in (ROOT / "docs/spec").glob("*.md") if page.name != "README.md"]
    return [f"{page.name}#{name}" for page in pages for name in anchors(page.read_text("utf-8"))]


@pytest.fixture(scope="module")
def pins():
    """The sections that each case names, by its path."""
    return {
        str(path.relative_to(ROOT)): [
            name.strip()
            for names in re.findall(
                r"^# pins:(.*)$", path.read_text("utf-8", "replace"), re.MULTILINE
            )
            for name in names.split(",")
        ]
        for path in (ROOT / "golden").rglob("*.cmd")
    }


def test_anchors_are_githubs():
    page = "# 3. A player's `--rng=N` (x)\n```\n# no heading\n```\n"
    assert anchors(page) == ["3-a-players---rngn-x"]


def test_no_two_sections_share_a_name(sections):
    assert [name for name in sections if sections.count(name) > 1] == []


def test_every_case_names_a_section(pins):
    assert [case for case, names in pins.items() if not names] == []


def test_every_name_is_a_section(sections, pins):
    named = {**pins, "TESTED_ELSEWHERE": TESTED_ELSEWHERE}
    assert [(by, name) for by in named for name in named[by] if name not in sections] == []


def test_every_section_is_pinned(sections, pins):
    assert sections
    assert set(sections).difference(TESTED_ELSEWHERE, *pins.values()) == set()


@pytest.mark.parametrize("test", [test for tests in TESTED_ELSEWHERE.values() for test in tests])
def test_the_tests_that_stand_in_for_cases_exist(test):
    file, name = test.split("::")
    assert f"\ndef {name}(" in (ROOT / "tests" / file).read_text("utf-8")
