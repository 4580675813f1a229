"""A case: the commands to run, the files to run them among, and what they should give."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from conform.allowances import Rule
from conform.errors import ConformError
from conform.expectations import SUFFIXES, Expectation, Source, parse_status
from conform.outcome import Outcome
from conform.ports import Port
from conform.steps import Step
from conform.suite import Suite
from conform.trees import read_file, read_given, read_tree
from conform.visible import decode

EXPECTED_SUFFIXES = tuple(SUFFIXES.values())
LOOSE_STAGE = "cases"
"""The stage of the cases that lie in no folder."""


@dataclass(frozen=True)
class Case:
    """`arguments` and `stdin` are those of its first command; `steps` tells the whole."""

    id: str
    path: Path
    description: str
    arguments: tuple[str, ...]
    stdin: Path | None
    given: Path | None
    tags: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    line: int = 1
    full_steps: tuple[Step, ...] = ()
    """Empty if `arguments` and `stdin` say it all."""
    extra_given: Mapping[str, Path | bytes] = field(default_factory=dict, hash=False)
    expectation: Expectation = field(default=Expectation(), compare=False)
    rules: tuple[Rule, ...] = field(default=(), compare=False)
    from_outside: bool = False

    @classmethod
    def of_steps(cls, name: str, path: Path, steps: Sequence[Step], **more: Any) -> "Case":
        """The case `name` of the file `path`; `more` gives other fields."""
        fields: dict[str, Any] = {"description": "", "given": None, **_step_fields(steps), **more}
        return cls(name, path, **fields)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Its commands, which run in order in one folder."""
        return self.full_steps or (Step(self.arguments, self.stdin),)

    @property
    def stage(self) -> str:
        first, slash, _ = self.id.partition("/")
        return first if slash else LOOSE_STAGE

    @property
    def known(self) -> bool:
        """Whether the expected files are answers from outside, which nothing may rewrite."""
        return self.from_outside or "known" in self.id.split("/")[:-1]

    def beside(self, suffix: str) -> Path:
        return self.path.with_suffix(suffix)

    def matches(self, pattern: str) -> bool:
        """A pattern is a case's id, a folder of cases, or a shell-style glob over ids."""
        inside = self.id.startswith(pattern.rstrip("/") + "/")
        return inside or self.id == pattern or fnmatchcase(self.id, pattern)

    def given_files(self) -> dict[str, bytes]:
        """What its folder holds at the start, in the form of `conform.trees`."""
        files = read_given(self.given) if self.given else {}
        for name, content in self.extra_given.items():
            if isinstance(content, bytes):
                files[name] = content
            elif content.is_dir():
                inside = read_given(content) or {"": b""}
                files |= {f"{name}/{each}": data for each, data in inside.items()}
            else:
                files[name] = read_file(content)
        return files

    def sources(self, port: Port | None = None) -> dict[str, Source]:
        """Where each expected part comes from, for `port` or for all."""
        return self.expectation.sources(self.path, port.name if port else "")

    def expected(self, port: Port | None = None, *, needs_stdout: bool = True) -> Outcome:
        """What `port`, or any port with no expected files of its own, should give."""
        return self.expected_from(self.sources(port), needs_stdout=needs_stdout)

    def expected_from(self, sources: Mapping[str, Source], *, needs_stdout: bool) -> Outcome:
        """The outcome that `sources` hold."""
        stdout = sources["stdout"].read()
        if stdout is None and needs_stdout:
            remedy = "write it" if self.known else f"run `conform bless {shlex.quote(self.id)}`"
            raise ConformError(f"{sources['stdout'].file} is missing; {remedy}")
        where = sources["status"].file or f"the status in {self.path}"
        status = parse_status(sources["status"].read() or b"0", where)
        files = read_tree(sources["files"].file)
        given = self.given_files() if files else {}
        changed = {name: data for name, data in files.items() if given.get(name) != data}
        listed = decode(sources["deleted"].read() or b"").removeprefix("\ufeff")
        deleted = tuple(sorted(filter(None, listed.replace("\r\n", "\n").split("\n"))))
        return Outcome(stdout or b"", sources["stderr"].read() or b"", status, changed, deleted)

    def input_bytes(self) -> bytes | None:
        """The test's file if the port gets it, else the first standard input, else `None`."""
        if self._passes_its_file():
            source: Path | bytes | None = self.extra_given.get(self.path.name, self.path)
        else:
            source = next((step.stdin for step in self.steps if step.stdin is not None), None)
        return source.read_bytes() if isinstance(source, Path) else source

    def with_input(self, data: bytes) -> "Case":
        """The same case with `data` for what `input_bytes` gives, or else as standard input."""
        steps, extra = list(self.steps), dict(self.extra_given)
        if self._passes_its_file():
            steps = [step.renamed(str(self.path), self.path.name) for step in steps]
            steps = [replace(s, stdin=data) if s.stdin == self.path else s for s in steps]
            extra[self.path.name] = data
        else:
            at = next((at for at, step in enumerate(steps) if step.stdin is not None), 0)
            steps[at] = replace(steps[at], stdin=data)
        return replace(self, **_step_fields(steps), extra_given=extra)

    def with_arguments(self, extra: Sequence[str]) -> "Case":
        """The same case with `extra` at the end of each command that no shell runs."""
        steps = [step if step.script else step.with_arguments(extra) for step in self.steps]
        return replace(self, **_step_fields(steps))

    def _passes_its_file(self) -> bool:
        by_path = any(step.mentions(str(self.path)) for step in self.steps)
        return by_path or self.path.name in self.extra_given


def _step_fields(steps: Sequence[Step]) -> dict[str, Any]:
    first = steps[0]
    stdin = first.stdin if isinstance(first.stdin, Path) else None
    simple = len(steps) == 1 and first == Step(first.arguments, stdin)
    return {"arguments": first.arguments, "stdin": stdin, "full_steps": () if simple else (*steps,)}


def load_case(suite: Suite, path: Path) -> Case:
    """The case of one `NAME.cmd`."""
    from conform.command_files import read_command_file

    return read_command_file(suite, path)


def discover(suite: Suite, stages: Iterable[str] | None = None) -> list[Case]:
    """The cases of `stages` (by default all) in order. A file that checks nothing is an error."""
    from conform.discovery import find_cases

    return find_cases(suite, stages)
