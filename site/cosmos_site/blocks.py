"""The fenced blocks of a lesson, each drawn from the project. docs/lessons.md lists them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment

from cosmos_site.colouring import linked_lines
from cosmos_site.errors import BuildError
from cosmos_site.exercises import EXERCISES
from cosmos_site.listings import Library
from cosmos_site.questions import read_question
from cosmos_site.runs import Run, Workbench, split_commands
from cosmos_site.workshop.catalogue import load_tasks

_NOTE = re.compile(r"^(\w+): (.+(?:\n .+)*)", re.MULTILINE)


@dataclass(frozen=True)
class Blocks:
    """`rules` is data/rules.toml. `inline` turns a line of Markdown into HTML."""

    root: Path
    library: Library
    rules: dict[str, Any]
    templates: Environment
    workbench: Workbench
    inline: Callable[[str], str]

    def render(self, info: str, content: str) -> str:
        kind, *words = info.split() or [""]
        kinds: dict[str, Callable[[list[str], str], str]] = {
            "code": self._code,
            "differences": self._differences,
            "example": self._example,
            "exercise": self._exercise,
            "file": self._file,
            "lab": self._lab,
            "question": self._question,
            "run": self._run,
            "table": self._table,
            "widget": self._widget,
        }
        if kind not in kinds:
            raise BuildError(f"a block must be one of {', '.join(kinds)}, not {kind!r}")
        return kinds[kind](words, content)

    def _draw(self, block: str, **values: object) -> str:
        template = self.templates.get_template(f"blocks/{block}.html.j2")
        return template.render(values, inline=self.inline)

    def _listed(self, path: str, lexer: str) -> str:
        if not (self.root / path).is_file():
            raise BuildError(f"there is no file {path}")
        return linked_lines((self.root / path).read_text(encoding="utf-8"), lexer, {})

    def _code(self, _: list[str], names: str) -> str:
        return self._draw("code", functions=[self.library.find(name) for name in names.split()])

    def _differences(self, _: list[str], content: str) -> str:
        notes = dict(_NOTE.findall(content))
        if silent := [each.port for each in self.library.languages if each.port not in notes]:
            raise BuildError(f"a block of differences says nothing of {', '.join(silent)}")
        return self._draw("differences", notes=notes)

    def _run(self, words: list[str], text: str) -> str:
        """A word `status=N` says how the last command must end."""
        *earlier, last = split_commands(text)
        status = int(words[0].removeprefix("status=")) if words else 0
        runs = [*map(self.workbench.run, earlier), self.workbench.run(last, status)]
        if not runs[-1].output:
            raise BuildError(f"`{runs[-1].command}` printed nothing")
        return self._draw("run", runs=runs)

    def _example(self, words: list[str], content: str) -> str:
        """Only the Python is run here, so that the site builds without Java. A test runs both."""
        python = content.strip()
        stem = Path(python).stem
        java = str(Path(python).with_name(f"{stem.title().replace('_', '')}.java"))
        versions: list[dict[str, object]] = []
        output = None
        for path, lexer, program in ((python, "python", "python3"), (java, "java", "java")):
            code = self._listed(path, lexer)
            runs = [self.workbench.run(f'cp "$COSMOS/{path}" .')]
            if "unrun" not in words:
                command = f"{program} {Path(path).name}"
                output = output or self.workbench.run(command).output
                runs.append(Run(command, output))
            versions.append({"path": path, "lexer": lexer, "code": code, "runs": runs})
        return self._draw("example", versions=versions)

    def _file(self, words: list[str], content: str) -> str:
        path = content.strip()
        return self._draw("file", path=path, code=self._listed(path, words[0] if words else "text"))

    def _table(self, _: list[str], content: str) -> str:
        name, *columns = content.split()
        try:
            rows = [[row[key] for key in columns] for row in self.rules["tables"][name]]
        except KeyError as error:
            raise BuildError(f"data/rules.toml has no {error} for the table {name}") from None
        return self._draw("table", name=name, columns=columns, rows=rows)

    def _widget(self, _: list[str], name: str) -> str:
        return self._draw(name.strip())

    def _question(self, _: list[str], content: str) -> str:
        return self._draw("question", question=read_question(content, self.workbench))

    def _exercise(self, _: list[str], content: str) -> str:
        if (name := content.strip()) not in EXERCISES:
            raise BuildError(f"no exercise is named {name}")
        return self._draw("exercise", exercise=EXERCISES[name])

    def _lab(self, _: list[str], content: str) -> str:
        tasks = load_tasks()
        if unknown := [name for name in content.split() if name not in tasks]:
            raise BuildError(f"no exercise in code is named {unknown[0]}")
        return self._draw("lab", tasks=[tasks[name] for name in content.split()])
