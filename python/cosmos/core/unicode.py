"""Which bytes are text, how wide text is, and what of it may reach a terminal."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

_COLOUR_CODE = re.compile("\x1b[^m]*m?")

# Control characters but the tab, line separators, marks that reverse the text's direction, and
# the lone surrogates that stand for bad bytes in a command-line argument.
_UNPRINTABLE = dict.fromkeys(
    [
        *range(0x09),
        *range(0x0A, 0x20),
        *range(0x7F, 0xA0),
        *range(0x2028, 0x202F),
        *range(0x2066, 0x206A),
        *range(0xDC80, 0xDD00),
    ],
    "\ufffd",
)


def as_text(data: bytes) -> str | None:
    """None unless the bytes are well-formed UTF-8 with no NUL."""
    try:
        return None if b"\0" in data else data.decode("utf-8")
    except UnicodeDecodeError:
        return None


def looks_like_utf16(data: bytes) -> bool:
    """A byte order mark of UTF-16, or a first character of which one byte is zero."""
    start = data[:2]
    return start in (BOM_UTF16_LE, BOM_UTF16_BE) or (len(start) == 2 and start.count(0) == 1)


def fold_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def width_of(text: str) -> int:
    return len(_COLOUR_CODE.sub("", text) if "\x1b" in text else text)


def printable(text: str, limit: int) -> str:
    return text[:limit].translate(_UNPRINTABLE) + ("..." if len(text) > limit else "")


def clean_lines(content: bytes) -> list[bytes]:
    """The lines of a file, with what editors and other systems do to it undone."""
    folded = fold_line_ends(content.removeprefix(BOM_UTF8))
    lines = [line.rstrip(b" \t") for line in folded.split(b"\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines
