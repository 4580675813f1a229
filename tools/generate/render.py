"""Renders templates/PATH.j2 to PATH in the project, so a new port only adds templates."""

import json
from pathlib import Path

import jinja2

from tools.generate.messages import LANGUAGES, load_messages
from tools.generate.tables import load_rules

TEMPLATES = Path(__file__).parent / "templates"


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace(".", "_").split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def constant(name: str) -> str:
    return name.replace(".", "_").upper()


def quoted(text: str) -> str:
    """A string literal that all five languages read alike."""
    return json.dumps(text, ensure_ascii=False)


def render(data: Path, only: str = "") -> dict[str, str]:
    """The text of every generated file whose path starts with `only`, by its path."""
    rules = load_rules(data)
    context = {"rules": rules, "messages": load_messages(data, rules), "languages": LANGUAGES}
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"pascal": pascal, "camel": camel, "constant": constant}
    environment.filters["quoted"] = quoted
    return {
        name.removesuffix(".j2"): environment.get_template(name).render(context)
        for name in environment.list_templates(extensions=["j2"])
        if name.startswith(only)
    }
