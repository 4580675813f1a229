"""The text of a new conform.toml."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from conform.starter.layout import Inputs
from conform.starter.programs import AS_ARGUMENT, Program

_NO_PORTS = """
# One such table for each program. {root} is the folder of this file.
# [ports.python]
# command = ["python3", "{root}/main.py"]"""
_NEXT_KEYS = """
# Every byte of both streams, the exit status and the files written must agree. To allow more:
# [[rules]]
# ignore = ["stderr"]
# any_failure = true
# json = true"""


def suite_text(
    top: Mapping[str, object], folder: str, kinds: Sequence[Inputs], programs: Sequence[Program]
) -> str:
    """`top` are the keys outside any table, and `folder` is the glob of the inputs' folder."""
    tails = {program.tail for program in programs} - {""}
    tail = tails.pop() if len(tails) == 1 else AS_ARGUMENT
    lines = ["# A suite for `conform`. Paths are relative to this file.", "", *_keys(top)]
    if programs:
        lines += ["", "# The port that `bless` records, and that `fuzz` holds the others to."]
        lines += _keys({"reference": programs[0].name})
    for kind in kinds:
        lines += ["", "[[inputs]]", *_inputs(kind, folder, f"{top['program']} {tail}")]
    for program in programs:
        row = {"command": program.row_command(tail)}
        lines += ["", f"[ports.{_key(program.name)}]", *_keys(row)]
        lines += [f"env.{name} = {_value(text)}" for name, text in program.env.items()]
    return "\n".join([*lines, *([] if programs else [_NO_PORTS]), _NEXT_KEYS, ""])


def _inputs(kind: Inputs, folder: str, command: str) -> Iterator[str]:
    if kind.stdin and "<" not in command:
        command += f" < {{dir}}/{{stem}}{kind.stdin}"
    exclude = [f"{folder}**/{pattern}" for pattern in kind.exclude]
    keys = {"glob": f"{folder}**/{kind.pattern}", "exclude": exclude, "command": command}
    yield from _keys({**keys, **kind.expected})
    if kind.comments:
        yield "comments = ["
        for part, marker in kind.comments.items():
            pattern = re.escape(marker).replace("\\ ", " ").replace("\\#", "#") + " ?(.*)"
            yield f"    {{ pattern = '{pattern}', {part} = \"{{1}}\" }},"
        yield "]"


def _keys(values: Mapping[str, object]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in values.items() if value]


def _key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: object) -> str:
    # For strings and lists of them, JSON is also TOML.
    return json.dumps(value, ensure_ascii=False)
