"""One run of a program, as data that can be edited: for `fuzz` and `locate`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from conform.cases import Case
from conform.execute import ORDINARY, Conditions, execute
from conform.findings import quote
from conform.outcome import Outcome
from conform.ports import Port
from conform.suite import Suite
from conform.trees import write_tree


@dataclass(frozen=True)
class Invocation:
    """Arguments, standard input, and the files that the program starts among.

    `origin` is the case that it was made from, whose rules say what may differ.
    """

    arguments: tuple[str, ...]
    stdin: bytes = b""
    given: Mapping[str, bytes] = field(default_factory=dict)
    origin: Case | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of_case(cls, case: Case) -> Self:
        """For a case that runs the program once."""
        stdin = case.stdin.read_bytes() if case.stdin else b""
        return cls(case.arguments, stdin, case.given_files(), case)

    def run(self, suite: Suite, port: Port, conditions: Conditions = ORDINARY) -> Outcome:
        """Run `port` in the same surroundings as a case."""
        stdin = self.stdin or None
        return execute(
            suite, port, self.arguments, stdin=stdin, given=self.given, conditions=conditions
        )

    @property
    def lines(self) -> list[bytes]:
        """Those of standard input, with their ends."""
        return self.stdin.splitlines(keepends=True)

    @property
    def texts(self) -> dict[str, bytes]:
        """What can be edited: standard input under the empty name, and the ordinary files."""
        files = {name: data for name, data in self.given.items() if type(data) is bytes and data}
        return ({"": self.stdin} if self.stdin else {}) | files

    def with_lines(self, lines: list[bytes]) -> Self:
        """The same with other standard input."""
        return replace(self, stdin=b"".join(lines))

    def with_text(self, name: str, data: bytes) -> Self:
        """The same with one of `texts` replaced."""
        return replace(self, given={**self.given, name: data}) if name else self.with_lines([data])

    def amounts(self) -> dict[str, int]:
        """Its size, as a count for each noun."""
        if len(self.given) == 1 and not self.stdin:
            return {"line": sum(len(data.splitlines()) for data in self.given.values())}
        return {"line": len(self.lines), "file": len(self.given)}

    def command_line(self, suite: Suite) -> str:
        """As a case would have it, less its input."""
        return " ".join(map(quote, (suite.program, *self.arguments)))

    def write(self, suite: Suite, stem: Path, about: str) -> Path:
        """Store it in files whose names start with `stem`, and return the main one."""
        name = stem.name
        command = self.command_line(suite) + (f" < {name}.in" if self.stdin else "")
        files = {f"{name}.given/{each}": data for each, data in self.given.items()}
        files |= {f"{name}.in": self.stdin} if self.stdin else {}
        write_tree(stem.parent, files | {f"{name}.cmd": f"# {about}\n{command}\n".encode()})
        return stem.with_name(f"{name}.cmd")

    def locate_arguments(self, stored: Path) -> list[str]:
        """Those with which `conform locate` reads what `write` has stored."""
        return [str(stored)]
