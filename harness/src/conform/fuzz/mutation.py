"""Fresh input from the suite's own: small edits, with parts taken from its other cases."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from conform.fuzz.source import Source
from conform.fuzz.tokens import NUMBER, bracket_pairs, tokens_of
from conform.invocation import Invocation

_EDGES = (0, 1, 2, 7, 10, 100, 255, 256, 1000, 65535, 65536, 2**31 - 1, 2**31, 2**32, 2**53 + 1)
_ODD_CHARACTERS = ("é", "я", "\U0001f680", "\u00a0", "\t", " ", "\\", "-", "0", "A")
_ARITHMETIC = (b"+", b"-", b"*", b"/")
_COMPARISONS = (b"<", b"<=", b">", b">=", b"==", b"!=")
_OPERATORS = (*_ARITHMETIC, b"%", *_COMPARISONS)
# An edit in a comment mostly changes nothing.
_COMMENT = re.compile(rb"\s*(?:#|//)")
_TRIES = 20


def can_mutate(invocation: Invocation) -> bool:
    """Whether there is anything to edit."""
    return bool(invocation.texts) or bool(_numbers_in_arguments(invocation))


def mutants(source: Source, originals: Sequence[Invocation]) -> Iterator[Invocation]:
    """One of the originals with a few edits."""
    random = source.random
    original = mutant = random.choice(originals)
    wanted = random.choice((1, 1, 2, 2, 3, 5))
    for edits in range(1, _TRIES):
        donor = random.choice(list(random.choice(originals).texts.values()) or [b""])
        mutant = _edited(random, mutant, donor)
        if edits >= wanted and mutant != original:
            break
    yield mutant


def _edited(random: Random, invocation: Invocation, donor: bytes) -> Invocation:
    """In an argument only numbers change, so that no path is made up."""
    texts, places = invocation.texts, _numbers_in_arguments(invocation)
    if places and (not texts or random.random() < 0.2):
        words, at = list(invocation.arguments), random.choice(places)
        words[at] = os.fsdecode(_other_number(random, os.fsencode(words[at]), donor))
        return replace(invocation, arguments=tuple(words))
    if not texts:
        return invocation
    name = random.choice(list(texts))
    (edit,) = random.choices(list(_EDITS), list(_EDITS.values()))
    return invocation.with_text(name, edit(random, texts[name], donor))


def _numbers_in_arguments(invocation: Invocation) -> list[int]:
    words = enumerate(invocation.arguments)
    return [at for at, word in words if re.fullmatch(r"(?:[\w-]*=|-\w?)?[0-9]{1,18}", word)]


def _other_number(random: Random, text: bytes, _donor: bytes) -> bytes:
    if not (numbers := list(NUMBER.finditer(text))):
        return text
    found = random.choice(numbers)
    old, edge = int(found[0]), random.choice(_EDGES)
    near = (old + 1, old - 1, -old, old * 2, old * 10, random.randint(0, 2 * old + 20))
    new = random.choice((*near, edge, edge, -edge, f"{old}.5"))
    return text[: found.start()] + str(new).encode() + text[found.end() :]


def _sort_of(token: bytes) -> str:
    word = token.strip()
    if word in _OPERATORS:
        return "operator"
    if word[:1] == b'"' or word[:1].isdigit():
        return "value"
    return "name" if word[:1].isalpha() else "mark"


def _place_in_code(random: Random, tokens: list[bytes]) -> int:
    places, in_comment = [], False
    for at, token in enumerate(tokens):
        starts_comment = bool(_COMMENT.match(b"".join(tokens[at : at + 2])))
        in_comment = (in_comment or starts_comment) and not token.endswith(b"\n")
        if token.strip() and not in_comment:
            places.append(at)
    # A sort first, or marks would take most edits.
    sorts = list(dict.fromkeys(_sort_of(tokens[at]) for at in places)) or ["mark"]
    sort = random.choice([each for each in sorts if each != "mark"] * 4 + sorts)
    return random.choice([at for at in places if _sort_of(tokens[at]) == sort] or [0])


def _like_token(random: Random, text: bytes, donor: bytes) -> bytes:
    """A value for a value, a name for a name, an operator for an operator."""
    tokens = tokens_of(text)
    at = _place_in_code(random, tokens)
    old = tokens[at]
    is_local = _sort_of(old) == "name" and random.random() < 0.7
    pool = tokens if is_local else tokens + tokens_of(donor)
    alike = [each for each in (*pool, *_OPERATORS) if _sort_of(each) == _sort_of(old)]
    tokens[at] = old[: len(old) - len(old.lstrip())] + random.choice(alike).strip()
    return b"".join(tokens)


def _many_values(random: Random, text: bytes, donor: bytes) -> bytes:
    """Many numbers and operators at once, which tries much in one run and keeps the grammar."""
    tokens, share = tokens_of(text), random.choice((0.2, 0.5, 1))
    for at, token in enumerate(tokens):
        word = token.strip()
        family = next((each for each in (_ARITHMETIC, _COMPARISONS) if word in each), None)
        is_spaced = token != word and b"".join(tokens[at + 1 : at + 2]).startswith(b" ")
        if word.isdigit() and random.random() < share:
            small = token.replace(word, b"%d" % random.randint(0, 12))
            tokens[at] = small if random.random() < 0.6 else _other_number(random, token, donor)
        elif family and is_spaced and random.random() < share / 2:
            tokens[at] = token.replace(word, random.choice(family))
    return b"".join(tokens)


def _slip(random: Random, text: bytes, _donor: bytes) -> bytes:
    tokens = tokens_of(text)
    at = _place_in_code(random, tokens)
    old = tokens[at].decode(errors="surrogateescape")
    cut = random.randint(1, max(1, len(old) - 1))
    odd = old[:cut] + random.choice(_ODD_CHARACTERS) + old[cut:]
    stretched = old[:cut] + old[cut - 1] * random.choice((1, 20, 300)) + old[cut:]
    new = random.choice(("", old * 2, old.swapcase(), old[:cut] + old[cut + 1 :], odd, stretched))
    tokens[at] = new.encode(errors="surrogateescape")
    return b"".join(tokens)


def _edit_lines(random: Random, text: bytes, donor: bytes) -> bytes:
    lines, others = text.splitlines(keepends=True), donor.splitlines(keepends=True) or [b"\n"]
    at, start = random.randrange(len(lines)), random.randrange(len(others))
    line = lines[at] if lines[at].endswith(b"\n") else lines[at] + b"\n"
    borrowed = others[start : start + random.choice((1, 1, 3))]
    repeated = [line] * random.choice((2, 2, 3, 40))
    lines[at : at + 1] = random.choice(
        ([], repeated, [line, *borrowed], [random.choice(lines), line])
    )
    return b"".join(lines)


def _graft(random: Random, text: bytes, donor: bytes) -> bytes:
    """A bracketed part in place of another, which keeps most languages well-formed."""
    if not (pairs := bracket_pairs(text)):
        return text + donor
    start, end = random.choice(pairs)
    groups = [each[a : b + 1] for each in (text, donor) for a, b in bracket_pairs(each)]
    parts = [group for group in groups if group[0] == text[start]]
    return text[:start] + random.choice(parts) + text[end + 1 :]


_EDITS: dict[Callable[[Random, bytes, bytes], bytes], int] = {
    _other_number: 15,
    _many_values: 25,
    _like_token: 30,
    _edit_lines: 18,
    _graft: 10,
    _slip: 12,
}
