"""The table `[trace]` of a suite's file: how to make a program write its steps."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from conform.table import Table

FILE = "{file}"
_STREAMS = ("stdout", "stderr")


@dataclass(frozen=True)
class TraceSettings:
    """The trace is on `stream`, or else in `file`. docs/locate.md describes the keys."""

    arguments: tuple[str, ...]
    env: Mapping[str, str]
    stream: str
    file: str
    step: re.Pattern[str] | None
    ignore: tuple[str, ...]
    fields_only: bool = False
    """Whether to pass over the lines that hold no field and start no step."""


def read_trace_settings(table: Table) -> TraceSettings | None:
    """`None` for a suite without the table."""
    if not table.values:
        return None
    arguments, env = table.texts("arguments"), table.variables("env")
    stream, file, step = table.text("from", ""), table.text("file", ""), table.text("step", "")
    ignore = table.texts("ignore")
    table.finish()
    names_file = file or any(FILE in text for text in (*arguments, *env.values()))
    if stream not in ("", *_STREAMS):
        raise table.error('`from` must be "stdout" or "stderr"; a file is named by `file`')
    if bool(stream) == bool(names_file):
        raise table.error(
            f"say in one way where it goes: `from`, `file`, or {FILE} in `arguments` or `env`"
        )
    try:
        pattern = re.compile(step) if step else None
    except re.error as error:
        raise table.error(f"`step` is a bad regular expression: {error}") from None
    file = file or "conform-trace.txt"
    arguments = tuple(word.replace(FILE, file) for word in arguments)
    env = {name: text.replace(FILE, file) for name, text in env.items()}
    return TraceSettings(arguments, env, stream, file, pattern, ignore)
