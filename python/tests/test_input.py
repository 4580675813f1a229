"""Where Python's own idea of digits, spaces, case and lines is wider than the game's."""

import pytest

from cosmos.cli.lines import LineReader, Skip
from cosmos.core.words import parse_number, split_words


@pytest.mark.parametrize("word", ["+5", "1_0", " 5", "5\n", "٥", "²", "-0", "-", "", "0" * 11])
def test_only_ascii_digits_are_a_number(word):
    assert parse_number(word, -99, 99) is None


def test_a_number_may_have_a_minus_and_leading_zeros():
    assert [parse_number(word, -1, 7) for word in ("-1", "007", "8")] == [-1, 7, None]


def test_only_four_spaces_split_and_only_ascii_is_lowered():
    assert split_words("QUIT\tİ\u00a0\u202fÄ\x0cB\u2003C") == ["quit", "İ", "Ä\x0cb\u2003c"]


@pytest.mark.parametrize("size", [1, 2, 3, 5, 100])
def test_lines_do_not_depend_on_how_the_bytes_arrive(monkeypatch, size):
    data = b"\xef\xbb\xbfone\r\n\r\ntwo\r123456789\r\n\xff\n12345678\nla\x0bst"
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    monkeypatch.setattr(LineReader, "_next_bytes", lambda _: next(chunks, b""))
    expected = ["one", "", "two", Skip.TOO_LONG, Skip.NOT_TEXT, "12345678", "la\x0bst"]
    assert list(LineReader(0, limit=8)) == expected
