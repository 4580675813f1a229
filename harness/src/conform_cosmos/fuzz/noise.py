"""Text on which languages' libraries disagree: digits, spaces, letter case and encodings."""

from random import Random

from conform_cosmos.fuzz.source import Source

ODD_NUMBERS = (
    *("0", "-0", "-1", "+1", "01", "0000000001", "00000000001", "1.0", "1e1", "0x1", "1_0", "1,0"),
    *("151", "1000", "2147483647", "2147483648", "4294967295", "4294967296", "4294967297"),
    *("9999999999", "9" * 20, "-", "", "\u0661", "\uff11", "\u00b2", "\u22121"),
)
ODD_WORDS = (
    *("\u0130", "\u0131", "\u212a", "\u00df", "\u017f", "\u043a\u0440\u0430\u0439", "\U0001f680"),
    *(
        "__proto__",
        "constructor",
        "null",
        "None",
        "{0}",
        "%s",
        "$&",
        "\\",
        "\x1b[2J",
        "#",
        "x" * 70,
    ),
)
_SPACES = ("  ", "\t", "\u00a0", "\u202f", "\u2003", "\x0b", "\x0c", "\x1c", "\x85", "\u2028")
BAD_BYTES = (b"\xff", b"\x00", b"\xc3", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80")
_BOM = "\ufeff".encode()
_BLOCKS = (
    *((0x20, 0x7E), (0x0E, 0x1F), (0x7F, 0xFF), (0x400, 0x45F), (0x2000, 0x206F), (0x100, 0xD7FF)),
    *((0xE000, 0xFFFF), (0xFEFF, 0xFEFF), (0x1F600, 0x1F6FF), (0x10000, 0x10FFFF)),
)


def strange_text(source: Source, longest: int) -> str:
    random = source.random
    blocks = random.sample(_BLOCKS, 2)
    length = random.randint(1, longest)
    return "".join(chr(random.randint(*random.choice(blocks))) for _ in range(length))


def garbled(source: Source, line: str) -> bytes:
    """The line with one slip, which may or may not change its meaning."""
    random, words = source.random, line.split(" ")
    at = random.randrange(len(words))
    word = words[at]
    cut = random.randint(0, len(word))
    head, tail = word[:cut], word[cut:]
    slips = (
        random.choice(ODD_NUMBERS if word.isdigit() else ODD_WORDS),
        random.choice(ODD_NUMBERS),
        word.upper(),
        head,
        head + tail[1:],
        head + tail[1:2] + tail[:1] + tail[2:],
        f"{word} {word}",
        word + random.choice(_SPACES),
        random.choice(_SPACES) + word,
        head + strange_text(source, 3),
        word + random.choice(BAD_BYTES).decode(errors="surrogateescape"),
    )
    words[at] = random.choice(slips)
    # Around the longest line that is read.
    padding = random.randint(4094, 4098) if source.chance(2) else 0
    return " ".join(words).encode(errors="surrogateescape").ljust(padding)


def resaved(random: Random, data: bytes) -> bytes:
    """What editors, transfers and disks do to a file."""
    at = random.randrange(len(data))
    return random.choice(
        (
            data.replace(b"\n", b"\r\n"),
            data.replace(b"\n", b"\r"),
            data.replace(b"\n", b" \n"),
            _BOM + data,
            _BOM + _BOM + data,
            data + random.choice((b"\n\n", b" \t\n", b"\x1a", b"more=1\n")),
            data[:-1],
            data[:at],
            data[:at] + random.choice(BAD_BYTES) + data[at:],
            data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :],
            data.decode(errors="replace").encode(
                random.choice(("utf-16", "utf-16-le", "utf-16-be"))
            ),
        )
    )
