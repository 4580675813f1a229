"""Shorter versions of a text whose language is unknown. A program mostly survives these cuts."""

from collections.abc import Callable, Iterator

from conform.fuzz.tokens import bracket_pairs, tokens_of

Cut = Callable[[bytes, int], list[bytes] | None]
"""The versions made at the text's place of that number; `None` past its last place."""

_RUNS = (12, 6, 4, 3, 2, 1)
_LONG_TOKEN = 12


def at_brackets(text: bytes, number: int) -> list[bytes] | None:
    """Without a bracketed part or its lines, without only its brackets, or nothing but it."""
    if number >= len(pairs := bracket_pairs(text)):
        return None
    start, end = pairs[number]
    before, inside, after = text[:start], text[start + 1 : end], text[end + 1 :]
    versions = []
    if b"\n" in inside:
        above, below = before[: before.rfind(b"\n") + 1], after.partition(b"\n")[2]
        body = inside[inside.find(b"\n") + 1 : inside.rfind(b"\n") + 1]
        versions += [above + below, above + body + below]
    alone = text[start : end + 1] + b"\n"
    return [*versions, alone, text[: start + 1] + text[end:], before + inside + after]


def at_tokens(text: bytes, number: int) -> list[bytes] | None:
    """Without a few tokens of one line, or with half of a long one."""
    if number >= len(tokens := tokens_of(text)):
        return None
    before, token = b"".join(tokens[:number]), tokens[number]
    ends = (at for at in range(number, len(tokens)) if tokens[at].endswith(b"\n"))
    line_end = next(ends, len(tokens))
    stops = [line_end, *(number + run for run in _RUNS if number + run < line_end)]
    versions = [before + b"".join(tokens[stop:]) for stop in stops]
    after = b"".join(tokens[number + 1 :])
    return versions + [before + shorter + after for shorter in _shorter(token)]


def _shorter(token: bytes) -> Iterator[bytes]:
    text = token.decode(errors="surrogateescape")
    if len(text.strip()) > _LONG_TOKEN:
        # The ends may be quotation marks.
        middle = len(text) // 2
        for half in (text[:middle] + text[-1], text[:2] + text[middle:], text[:-2] + text[-1]):
            yield half.encode(errors="surrogateescape")
