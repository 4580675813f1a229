"""Diffs, invisible bytes and the naming of causes."""

import subprocess

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from conform.causes import name_causes
from conform.diff import first_difference, first_hunk
from conform.findings import compare
from conform.outcome import Outcome
from conform.visible import decode, visible

TEXT = "title\nGröße   -12.5\nend\n"
LINES = "".join(f"line {number}\n" for number in range(1, 40)).encode()


@pytest.mark.parametrize(
    ("actual", "causes"),
    [
        (TEXT.replace("\n", "\r\n").encode(), ["line ends"]),
        (TEXT.replace("\n", "\r").encode(), ["line ends"]),
        (TEXT[:-1].encode(), ["line ends"]),
        (TEXT.encode("utf-8-sig"), ["byte order mark"]),
        (TEXT.replace("\n", "\r\n").encode("utf-8-sig"), ["byte order mark", "line ends"]),
        (TEXT.encode("utf-16"), ["byte order mark", "encoding"]),
        (TEXT.encode("utf-16-le"), ["encoding"]),
        (TEXT.encode("latin-1"), ["encoding"]),
        (TEXT.encode("ascii", "replace"), ["encoding"]),
        (TEXT.encode().decode("latin-1").encode(), ["encoding"]),
        (TEXT.replace("   ", " ").encode(), ["padding by bytes"]),
        (TEXT.replace("12", "١٢").encode(), ["locale digits"]),
        (TEXT.replace("-", "\u2212").encode(), ["locale minus"]),
        (TEXT.replace("-12", "\u061c-١٢").encode(), ["locale digits", "locale minus"]),
        (TEXT.replace(".", ",").encode(), ["locale decimal mark"]),
        (TEXT.encode()[:9], ["output cut short"]),
        (b"", ["output cut short"]),
        (TEXT.replace("12", "13").encode(), []),
        (TEXT.replace("12", "١٣").encode(), []),
        (TEXT.replace("   ", "    ").encode(), []),
        (TEXT.encode() + b"more\n", []),
    ],
)
def test_causes(actual, causes):
    assert [cause.partition(":")[0] for cause in name_causes(TEXT.encode(), actual)] == causes


def test_invisible_bytes_show():
    data = b"\xef\xbb\xbfa\tb\xc2\xa0\x1b[0m\xff\0\r" + "é\u202e  ".encode()
    assert visible(decode(data)) == r"\u{feff}a\tb\u{00a0}\x1b[0m\xff\0\ré\u{202e}··"


def test_look_alike_letters_are_named():
    assert first_difference("x\nбa\n".encode(), "x\nба\n".encode()) == (
        "line 2, column 2: expected `a`, got U+0430 CYRILLIC SMALL LETTER A"
    )


@pytest.mark.parametrize(
    "actual",
    [
        LINES.replace(b"line 20\n", b"other\n"),
        LINES.replace(b"line 20\n", b""),
        LINES.replace(b"line 2\n", b"line 2\nmore\n"),
        LINES.replace(b"line 20\n", b"a\n").replace(b"line 24\n", b"b\n"),
        b"first\n" + LINES,
        LINES + b"last\n",
        LINES[:-1],
    ],
    ids=["changed", "removed", "added", "two", "first", "last", "no newline"],
)
def test_hunk_is_what_gnu_diff_prints(tmp_path, monkeypatch, actual):
    # As for a user whose tools are translated.
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    (tmp_path / "a").write_bytes(LINES)
    (tmp_path / "b").write_bytes(actual)
    english = ["env", "LC_ALL=C", "diff", "-u", "a", "b"]
    gnu = subprocess.run(english, cwd=tmp_path, capture_output=True, check=False)
    assert list(first_hunk(LINES, actual).unified()) == gnu.stdout.decode().splitlines()[2:]


def test_huge_difference_stays_short_and_shows_the_place():
    expected, actual = (b"x" * 5000 + mark + b"y" * 5000 + b"\n" for mark in (b"A", b"B"))
    lines = list(first_hunk(expected * 500, actual * 500).unified())
    assert len(lines) == 17
    assert max(map(len, lines)) < 170
    assert "xAy" in lines[1]
    assert "xBy" in lines[-1]


PIECES = st.sampled_from([b"\n", b"\r", b"a", b" ", b"\xff", b"\x1b", "ä".encode(), b"\0", b"1"])
OUTPUTS = st.lists(PIECES, max_size=30).map(b"".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(OUTPUTS, OUTPUTS, OUTPUTS)
def test_any_difference_is_reported_printably(start, one, other):
    assume(one != other)
    (finding,) = compare(Outcome(start + one), Outcome(start + other))
    assert all(line.isprintable() for line in finding.lines())
    assert any(line[0] in "+-" for line in finding.hunk.unified())
