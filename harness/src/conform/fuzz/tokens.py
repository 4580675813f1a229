"""Just enough of any text's structure to edit it: words, numbers, strings and brackets."""

import re

NUMBER = re.compile(rb"(?<![\w.])[0-9]{1,18}(?!\w)")
# Each takes the spaces before it, so that removing one leaves the others as they stood.
_TOKEN = re.compile(
    rb"""[ \t]*(?:\r?\n|"(?:[^"\\\n]|\\.)*"|[0-9]+\.[0-9]+|[\w\x80-\xff]+|[<>=!]=|.)""", re.DOTALL
)
_CLOSERS = dict(zip(b"([{", b")]}", strict=True))


def tokens_of(text: bytes) -> list[bytes]:
    """Pieces that join to give `text` again."""
    return _TOKEN.findall(text)


def bracket_pairs(text: bytes) -> list[tuple[int, int]]:
    """The offsets of each opening bracket and its closing one, outer pairs first."""
    pairs, still_open = [], []
    for token in _TOKEN.finditer(text):
        at = token.end() - 1
        if text[at] in _CLOSERS:
            still_open.append(at)
        elif still_open and text[at] == _CLOSERS[text[still_open[-1]]]:
            pairs.append((still_open.pop(), at))
    return sorted(pairs)
