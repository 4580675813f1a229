"""The commands that `conform init` is given, as ports of a suite."""

import re
import shlex
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.errors import ConformError
from conform.ports import port_from_command

AS_ARGUMENT = "{input}"
ON_STANDARD_INPUT = "< {input}"
_NAME = re.compile(r"([a-z0-9][\w.+-]*)=(.*)", re.DOTALL)
_VARIABLE = re.compile(r"\s*([A-Z_][A-Z0-9_]*)=([^\s'\"]*)\s+")
_TAIL = re.compile(r"(?:<\s*|(?<=\s))\S*\{input\}.*", re.DOTALL)


@dataclass(frozen=True)
class Program:
    """`tail` is the shell text after `words` that hands over an input; empty until it is known."""

    name: str
    words: tuple[str, ...]
    tail: str = ""
    env: dict[str, str] = field(default_factory=dict)

    def row_command(self, common_tail: str) -> list[str]:
        """A port that takes its input in another way than the cases give it needs a shell."""
        if self.tail in ("", common_tail):
            return list(self.words)
        own = " ".join(f'"${{{number}}}"' for number in range(len(self.words)))
        tail = self.tail.replace(AS_ARGUMENT, f'"${{{len(self.words)}}}"')
        first, *rest = self.words
        return ["sh", "-c", f"exec {own} {tail}", _from_root(first), *rest]


def read_programs(commands: Sequence[str], root: Path) -> list[Program]:
    """Each command may begin with `NAME=`. The others get the plainest names that differ."""
    programs = [_read(command, root) for command in commands]
    given = [program.name for program in programs if program.name]
    if len(set(given)) < len(given):
        raise ConformError(f"two commands have one name: {', '.join(given)}")
    unnamed = [program for program in programs if not program.name]
    ways: list[Callable[[Program], str]] = [
        lambda program: Path(program.words[0]).name,
        lambda program: _own_file(program).stem,
        lambda program: _own_file(program).parent.name,
        lambda program: f"{Path(program.words[0]).name}-{unnamed.index(program) + 1}",
    ]
    for way in ways:
        names = [re.sub(r"[^\w.+-]", "", way(each)).lstrip(".+-") for each in unnamed]
        if all(names) and len({*names, *given}) == len(programs):
            return [each if each.name else replace(each, name=names.pop(0)) for each in programs]
    raise ConformError("cannot tell the commands apart; write each once, as NAME='COMMAND'")


def require_program(command: str, root: Path) -> None:
    """Refuse a word that may as well be a mistyped folder."""
    program = _read(command, root)
    if not (program.name or shutil.which(program.words[0])):
        if Path(program.words[0]).is_file():
            raise ConformError(
                f"{command} is a file that cannot be run; give its folder or command"
            )
        raise ConformError(
            f"{command} is neither a folder nor a program that can be found; "
            "a command that is not built yet goes after --port"
        )


def _read(command: str, root: Path) -> Program:
    name = ""
    if named := _NAME.fullmatch(command):
        name, command = named.groups()
    env = {}
    while variable := _VARIABLE.match(command):
        env[variable[1]], command = variable[2], command[variable.end() :]
    tail = ""
    if found := _TAIL.search(command):
        tail, command = re.sub(r"^<\s*", "< ", found[0].strip()), command[: found.start()]
    first, *rest = (_portable(word, root) for word in port_from_command(command).command)
    if {"|", "<", ">", "&&", ";"} & set(shlex.split(command)):
        raise ConformError(f"no shell runs a port, so put `{command}` in a script")
    # A row's first word is relative to the suite already, if it has a slash.
    return Program(name, (first.replace("{root}/", "./", 1), *rest), tail, env)


def _portable(word: str, root: Path) -> str:
    """A path inside the suite, written so that the suite can be moved."""
    inside = Path(word).is_absolute() and Path(word).is_relative_to(root)
    return f"{{root}}/{Path(word).relative_to(root)}" if inside else word


def _from_root(program: str) -> str:
    return "{root}" + program[1:] if program.startswith("./") else program


def _own_file(program: Program) -> Path:
    return Path(next((word for word in reversed(program.words) if "/" in word), program.words[0]))
