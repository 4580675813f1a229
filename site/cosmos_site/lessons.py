"""Turns a lesson's Markdown into HTML. docs/site.md lists the blocks that draw on the project."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from cosmos_site.errors import BuildError
from cosmos_site.exercises import EXERCISES
from cosmos_site.listings import Library, highlighted
from cosmos_site.runs import Workbench

_OPENING = re.compile(r"# (?P<title>.+)\n\n(?P<lead>(?:.+\n)+)\n(?P<body>.*)", re.MULTILINE)
_FUNCTION_LINK = "function:"


@dataclass(frozen=True)
class Article:
    name: str
    title: str
    lead: str
    body: Markup


@dataclass(frozen=True)
class Press:
    """What every article may draw on. `rules` is data/rules.toml."""

    root: Path
    library: Library
    rules: dict[str, Any]
    templates: Environment

    def render(self, path: Path) -> Article:
        try:
            text = self._fill(path.read_text(encoding="utf-8"))
            if not (opening := _OPENING.match(text)):
                raise BuildError("it must open with `# Title`, an empty line and a paragraph")
            with tempfile.TemporaryDirectory() as folder:
                blocks = _Blocks(self, Workbench(self.root, Path(folder)))
                body = self._to_html(text[opening.start("body") :], blocks)
        except (BuildError, TemplateError) as error:
            raise BuildError(f"{path.name}: {error}") from None
        name = path.stem.lstrip("0123456789-")
        return Article(name, opening["title"], " ".join(opening["lead"].split()), body)

    def _fill(self, text: str) -> str:
        tables = self.rules["tables"]
        rows = {name: {row["id"]: row for row in table} for name, table in tables.items()}
        template = Environment(undefined=StrictUndefined).from_string(text)
        return template.render(**self.rules["constants"], **self.rules["enums"], row=rows)

    def _to_html(self, text: str, blocks: "_Blocks") -> Markup:
        markdown = MarkdownIt("commonmark", {"html": False})
        tokens = markdown.parse(text)
        for token in tokens:
            if token.type == "fence":
                token.type, token.content = "html_block", blocks.render(token.info, token.content)
            for child in token.children or []:
                self._link_function(child)
        return Markup(markdown.renderer.render(tokens, markdown.options, {}))

    def _link_function(self, token: Token) -> None:
        href = str(token.attrGet("href") or "")
        if href.startswith(_FUNCTION_LINK):
            token.attrSet("href", self.library.find(href.removeprefix(_FUNCTION_LINK)).href)


@dataclass(frozen=True)
class _Blocks:
    press: Press
    workbench: Workbench

    def render(self, info: str, content: str) -> str:
        kind, *words = info.split() or [""]
        kinds: dict[str, Callable[[list[str], str], str]] = {
            "code": self._code,
            "exercise": self._exercise,
            "file": self._file,
            "run": self._run,
            "table": self._table,
            "widget": self._widget,
        }
        if kind not in kinds:
            raise BuildError(f"a block must be one of {', '.join(kinds)}, not {kind!r}")
        return kinds[kind](words, content)

    def _draw(self, block: str, **values: object) -> str:
        return self.press.templates.get_template(f"blocks/{block}.html.j2").render(values)

    def _code(self, _: list[str], names: str) -> str:
        return self._draw("code", functions=[self.press.library.find(n) for n in names.split()])

    def _run(self, words: list[str], commands: str) -> str:
        """A word `status=N` says how the last command must end."""
        *earlier, last = commands.replace("\\\n", "\0").splitlines()
        status = int(words[0].removeprefix("status=")) if words else 0
        runs = [self.workbench.run(command.replace("\0", "\\\n")) for command in earlier]
        runs.append(self.workbench.run(last.replace("\0", "\\\n"), status))
        if not runs[-1].output:
            raise BuildError(f"`{runs[-1].command}` printed nothing")
        return self._draw("run", runs=runs)

    def _file(self, words: list[str], content: str) -> str:
        path = self.press.root / content.strip()
        if not path.is_file():
            raise BuildError(f"there is no file {content.strip()}")
        code = highlighted(path.read_text(encoding="utf-8"), words[0] if words else "text")
        return self._draw("file", path=content.strip(), code=code)

    def _table(self, _: list[str], content: str) -> str:
        name, *columns = content.split()
        try:
            rows = [[row[key] for key in columns] for row in self.press.rules["tables"][name]]
        except KeyError as error:
            raise BuildError(f"data/rules.toml has no {error} for the table {name}") from None
        return self._draw("table", name=name, columns=columns, rows=rows)

    def _widget(self, _: list[str], name: str) -> str:
        return self._draw(name.strip())

    def _exercise(self, _: list[str], content: str) -> str:
        if (name := content.strip()) not in EXERCISES:
            raise BuildError(f"no exercise is named {name}")
        exercise, markdown = EXERCISES[name], MarkdownIt()
        task, hint = (Markup(markdown.render(text)) for text in (exercise.task, exercise.hint))
        return self._draw("exercise", exercise=exercise, task=task, hint=hint)
