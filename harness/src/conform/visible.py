"""Making any bytes safe to print and easy to tell apart."""

import re
import unicodedata

_NAMED = {"\r": r"\r", "\t": r"\t", "\n": r"\n", "\0": r"\0"}
_UNUSUAL = re.compile(r"[^ -~]")
_STRAY_BYTES = range(0xDC80, 0xDD00)


def decode(data: bytes) -> str:
    """UTF-8 that loses nothing: `visible` shows a stray byte by its value."""
    return data.decode("utf-8", "surrogateescape")


def visible(text: str) -> str:
    """One printable line: controls, stray bytes, odd spaces and trailing blanks all show."""
    body = text.rstrip(" ")
    return _UNUSUAL.sub(lambda found: _escape(found[0]), body) + "·" * (len(text) - len(body))


def printable(message: str) -> str:
    """A message of several lines that may quote users' text."""
    return "\n".join(map(visible, message.split("\n")))


def name_character(character: str) -> str:
    if not character:
        return "the end"
    if ord(character) in _STRAY_BYTES:
        return f"the stray byte 0x{ord(character) & 0xFF:02X}"
    if character.isascii():
        return "a space" if character == " " else f"`{_escape(character)}`"
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()


def _escape(character: str) -> str:
    code = ord(character)
    if character in _NAMED:
        return _NAMED[character]
    if code in _STRAY_BYTES:
        return f"\\x{code & 0xFF:02x}"
    if character.isprintable() and not unicodedata.category(character).startswith("M"):
        return character
    return f"\\x{code:02x}" if code < 0x80 else f"\\u{{{code:04x}}}"
