"""Typed input. The terminal edits the line itself, so there is no setting to restore."""

from collections.abc import Iterator

from cosmos.cli.console import Console
from cosmos.cli.lines import LineReader, Skip

PROMPT = "> "


def prompt_lines(console: Console, reader: LineReader) -> Iterator[str | Skip]:
    while True:
        console.write(PROMPT)
        console.flush_screen()
        line = reader.read_line()
        if line is None:
            console.write("\n")
            return
        yield line
