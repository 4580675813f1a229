"""The programs of corpus/*.toml, and how each is built and judged.

A file is one language: `file` names the source, `frame` surrounds each program's `code`, `build`
and `run` are commands, and `optional` marks a toolchain that the project does not set up. Each
table under `programs` has its `code` and, unless it is steady, the kind or variation that it
`depends` on. `also` lists what else it truly reads, and `call` is where a report must point.
"""

import re
import subprocess
import tomllib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from conform.shake.variations import all_variations

GIVEN = {"data/b.txt": "bb\n", "data/a.txt": "a\n", "data/d.txt": "dddd\n", "data/c.txt": "ccc\n"}
_KINDS = {variation.name: variation.kind for variation in all_variations()}


class Result(StrEnum):
    RIGHT = "named rightly"
    UNNAMED = "caught but not named"
    MISSED = "missed"
    WRONG = "named wrongly"
    PASSED = "steady and passed"
    ACCUSED = "steady and accused"


@dataclass(frozen=True)
class Program:
    language: str
    name: str
    file: str
    source: str
    build: list[str]
    run: list[str]
    optional: bool
    depends: str
    also: list[str]
    call: str
    stdin: str

    @property
    def id(self) -> str:
        return f"{self.language}/{self.name}"

    def prepare(self, folder: Path) -> None:
        """Write it and the given files into `folder`, and build it there."""
        for name, text in {**GIVEN, self.file: self.source}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        if self.build:
            subprocess.run(self.build, cwd=folder, check=True)

    def judge(self, status: int, report: str) -> Result:
        """What the exit status and the output of `conform shake` amount to."""
        if not self.depends:
            return Result.ACCUSED if status else Result.PASSED
        if not (found := re.search(r"^=== DEPENDS ON (.*?): (.*)", report, re.MULTILINE)):
            return Result.UNNAMED if status == 1 else Result.MISSED
        named = [{name, _KINDS.get(name, name)} for name in re.split(r", |\+", found[1])]
        if any(each.isdisjoint([self.depends, *self.also]) for each in named):
            return Result.WRONG
        pointed = not self.call or f"first at {self.call}" in found[2]
        return (
            Result.RIGHT
            if pointed and any(self.depends in each for each in named)
            else Result.UNNAMED
        )


def load_corpus() -> list[Program]:
    """Every program, by language."""
    programs = []
    for path in sorted(Path(__file__).with_name("corpus").glob("*.toml")):
        language = tomllib.loads(path.read_text(encoding="utf-8"))
        programs += [
            Program(
                language=path.stem,
                name=name,
                file=language["file"],
                source=language.get("frame", "CODE\n").replace("CODE", row["code"]),
                build=language.get("build", []),
                run=language["run"],
                optional=language.get("optional", False),
                depends=row.get("depends", ""),
                also=row.get("also", []),
                call=row.get("call", ""),
                stdin=row.get("stdin", ""),
            )
            for name, row in language["programs"].items()
        ]
    return programs
