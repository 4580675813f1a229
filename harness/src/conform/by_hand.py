"""The shell line that runs a case with no harness, in the same surroundings."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from conform.cases import Case
from conform.ports import Port
from conform.steps import Step
from conform.suite import Suite
from conform.surroundings import SHELL_BOOKKEEPING, Environment, stand_in_script


def shell_line(case: Case, port: Port, suite: Suite | None = None) -> str:
    """A command that runs the case in a fresh folder. `suite` gives its declared environment."""
    declared = suite.environment if suite else Environment()
    lines = ['cd -P "$(mktemp -d)"', *_copies(case)]
    if any(step.script for step in case.steps):
        name = f'"$stand_in"/{quote(suite.program if suite else port.name)}'
        script = _printing(stand_in_script(port.command))
        lines += ["stand_in=$(mktemp -d)", f"{script} > {name}", f"chmod +x {name}"]
    if declared.umask >= 0:
        lines.append(f"umask {declared.umask:03o}")
    calls = [_call(step, port, declared) for step in case.steps]
    if calls[1:]:
        noted = [f'{call} || echo "[exit status $?]"' for call in calls[:-1]]
        calls = [f"{{ {'; '.join([*noted, calls[-1]])}; }}"]
    return f"({' && '.join([*lines, *calls])})"


def quote(word: str) -> str:
    """Shell quoting that stays on one printable line."""
    if word.isprintable():
        return shlex.quote(word)
    data = word.encode("utf-8", "surrogateescape")
    return "$'" + "".join(chr(b) if _is_plain(b) else f"\\x{b:02x}" for b in data) + "'"


def _is_plain(byte: int) -> bool:
    return 0x20 <= byte < 0x7F and chr(byte) not in "'\\"


def _printing(data: bytes) -> str:
    named = {0x0A: r"\n", 0x25: "%%"}
    text = "".join(named.get(b) or (chr(b) if _is_plain(b) else f"\\{b:03o}") for b in data)
    return f"printf -- '{text}'"


def _copies(case: Case) -> Iterator[str]:
    if case.given:
        yield f"cp -RP {quote(f'{case.given}/.')} ."
    for name, content in case.extra_given.items():
        if folder := os.path.dirname(name):
            yield f"mkdir -p {quote(f'./{folder}')}"
        if isinstance(content, bytes):
            yield f"{_printing(content)} > {quote(name)}"
        else:
            source = f"{content}/." if content.is_dir() else str(content.resolve())
            yield f"cp -RP {quote(source)} {quote(f'./{name}')}"


def _call(step: Step, port: Port, declared: Environment) -> str:
    if declared.clean:
        words = ["env -i", *(f'${{{name}+"{name}=${name}"}}' for name in (*declared.keep, "PWD"))]
    else:
        words = ["env", *(f"-u{name}" for name in SHELL_BOOKKEEPING)]
    for name, text in declared.variables.items():
        words.append('"$PWD"'.join(map(quote, f"{name}={text}".split("{folder}"))))
    words += [quote(f"{name}={text}") for name, text in {**port.env, **step.env}.items()]
    if step.script:
        path = {**declared.variables, **port.env, **step.env}.get("PATH")
        rest = quote(path) if path else '"$PATH"'
        words += [f'PATH="$stand_in":{rest}', "/bin/sh -c", quote(step.script)]
    else:
        # `env` would take a program whose path holds `=` for a variable.
        words += ["nice -n0"] * ("=" in port.command[0])
        words += map(quote, (*port.command, *step.arguments))
    return _with_input(" ".join(words), step)


def _with_input(call: str, step: Step) -> str:
    if isinstance(step.stdin, bytes):
        source = _printing(step.stdin)
        if step.piped:
            return f"{source} | {call}"
        return f'input=$(mktemp) && {source} > "$input" && {call} < "$input"'
    file = quote(str(step.stdin or Path(os.devnull)))
    return f"cat {file} | {call}" if step.piped else f"{call} < {file}"
