"""Lines of text from all of Unicode, for the checksum and for what is safe to print."""

from collections.abc import Iterator

from conform_cosmos.fuzz.noise import strange_text
from conform_cosmos.fuzz.source import Source
from conform_cosmos.invocation import Invocation

STAGE = "checksum"


def generate(source: Source) -> Iterator[Invocation]:
    lines = ["first", *(strange_text(source, 30) for _ in range(200))]
    yield Invocation(("--checksum",), "".join(f"{line}\n" for line in lines).encode())
