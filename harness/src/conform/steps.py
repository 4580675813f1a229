"""One command line of a case, and how it is read."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from conform.templates import fill

_QUOTED = r"""\\.|'[^']*'|"(?:[^"\\]|\\.)*" """.strip()
_WORD = re.compile(rf"""[<|]|(?:[^ \t<|'"\\]|{_QUOTED})+""")
_SHELL_SYNTAX = re.compile(r"[|&;>()$`*?]|^[#~]")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=", re.ASCII)


@dataclass(frozen=True)
class Step:
    """A call of the port, or a `script` for `sh` in which the program's name calls the port."""

    arguments: tuple[str, ...] = ()
    stdin: Path | bytes | None = None
    piped: bool = False
    env: Mapping[str, str] = field(default_factory=dict, hash=False)
    script: str = ""

    def filled(self, values: Mapping[str, str]) -> "Step":
        """With the `{name}` places filled. A value stays one word, whatever it holds."""
        quoted = {name: shlex.quote(text) for name, text in values.items()} if self.script else {}
        return replace(
            self,
            arguments=tuple(fill(word, values) for word in self.arguments),
            stdin=Path(fill(str(self.stdin), values)) if isinstance(self.stdin, Path) else None,
            env={name: fill(text, values) for name, text in self.env.items()},
            script=fill(self.script, quoted),
        )

    def anchored(self, folder: Path) -> "Step":
        """With its input file sought in `folder`. A missing one is a `ValueError`."""
        if not isinstance(self.stdin, Path):
            return self
        if not (path := folder / self.stdin).is_file():
            raise ValueError(f"its input {self.stdin} is missing")
        return replace(self, stdin=path)

    def with_arguments(self, extra: Sequence[str]) -> "Step":
        """With more words at the end of its line."""
        if self.script:
            return replace(self, script=" ".join([self.script, *map(shlex.quote, extra)]))
        return replace(self, arguments=(*self.arguments, *extra))

    def renamed(self, old: str, new: str) -> "Step":
        """With the file `new` wherever it named `old`."""
        return replace(
            self,
            arguments=tuple(word.replace(old, new) for word in self.arguments),
            env={name: text.replace(old, new) for name, text in self.env.items()},
            script=self.script.replace(shlex.quote(old), shlex.quote(new)),
        )

    def mentions(self, text: str) -> bool:
        """Whether `text` is part of an argument, a variable or the script."""
        return any(text in word for word in (*self.arguments, *self.env.values(), self.script))


def parse_step(line: str, program: str) -> Step:
    """Read `[cat FILE |] [NAME=VALUE...] PROGRAM [WORD...] [< FILE]`, or `$ SCRIPT`."""
    if line.startswith("$ ") and line[2:].strip():
        return Step(script=line[2:])
    words = _split(line)
    stdin = None
    if piped := words[:1] == ["cat"] and words[2:3] == ["|"]:
        words, stdin = words[3:], Path(_unquote(words[1]))
    elif words[-2:-1] == ["<"] and words[-1] != "<":
        words, stdin = words[:-2], Path(_unquote(words[-1]))
    if "<" in words:
        raise ValueError("`< FILE` must come once, at the end")
    env = {}
    while words and words[0] != program and _ASSIGNMENT.match(words[0]):
        name, _, text = _unquote(words.pop(0)).partition("=")
        env[name] = text
    if words[:1] != [program]:
        raise ValueError(f"the command must start with `{program}`, or with `$ ` to run in a shell")
    return Step(tuple(map(_unquote, words[1:])), stdin, piped, env)


def parse_words(text: str) -> tuple[str, ...]:
    """Arguments, quoted as on a command line."""
    return tuple(map(_unquote, _split(text)))


def _split(line: str) -> list[str]:
    if _WORD.sub("", line).strip():
        raise ValueError("a quote is not closed, or the line ends in a backslash")
    return _WORD.findall(line)


def _unquote(word: str) -> str:
    if found := _SHELL_SYNTAX.search(re.sub(_QUOTED, "_", word)):
        raise ValueError(
            f"no shell runs this line, so quote the `{found[0]}` in {word}, or start it with `$ `"
        )
    return shlex.split(word)[0] if re.search(r"""['"\\]""", word) else word
