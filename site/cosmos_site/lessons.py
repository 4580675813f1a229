"""Turns a lesson's Markdown into HTML. Its fenced blocks are drawn by `blocks`."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from cosmos_site.blocks import Blocks
from cosmos_site.errors import BuildError
from cosmos_site.listings import Library
from cosmos_site.runs import Workbench

_OPENING = re.compile(r"# (?P<title>.+)\n\n(?P<lead>(?:.+\n)+)\n(?P<body>.*)", re.MULTILINE)
_FUNCTION_LINK = "function:"
_MARKDOWN = MarkdownIt("commonmark", {"html": False})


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
                workbench = Workbench(self.root, Path(folder).resolve())
                body = self._to_html(text[opening.start("body") :], workbench)
        except (BuildError, TemplateError) as error:
            raise BuildError(f"{path.name}: {error}") from None
        name = path.stem.lstrip("0123456789-")
        return Article(name, opening["title"], " ".join(opening["lead"].split()), body)

    def _fill(self, text: str) -> str:
        tables = self.rules["tables"]
        rows = {name: {row["id"]: row for row in table} for name, table in tables.items()}
        template = Environment(undefined=StrictUndefined).from_string(text)
        return template.render(**self.rules["constants"], **self.rules["enums"], row=rows)

    def _to_html(self, text: str, workbench: Workbench) -> Markup:
        blocks = Blocks(self.root, self.library, self.rules, self.templates, workbench, self._line)
        tokens = _MARKDOWN.parse(text)
        for token in tokens:
            if token.type == "fence":
                token.type, token.content = "html_block", blocks.render(token.info, token.content)
        return self._rendered(tokens)

    def _line(self, text: str) -> Markup:
        return self._rendered(_MARKDOWN.parseInline(" ".join(text.split())))

    def _rendered(self, tokens: list[Token]) -> Markup:
        for child in (child for token in tokens for child in token.children or []):
            href = str(child.attrGet("href") or "")
            if href.startswith(_FUNCTION_LINK):
                child.attrSet("href", self.library.find(href.removeprefix(_FUNCTION_LINK)).href)
        return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
