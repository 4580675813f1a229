"""Renders templates/PATH.j2 to PATH in the project, so a new port only adds templates."""

import json
from pathlib import Path

import jinja2

from tools.generate.doctrines import check_doctrines
from tools.generate.editions import load_editions
from tools.generate.messages import LANGUAGES, load_messages, named_tables
from tools.generate.options import load_options
from tools.generate.schema import load_schema
from tools.generate.tables import Table
from tools.generate.wording import load_wording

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


def members(mask: int, table: Table) -> list[str]:
    """The ids in a set."""
    return [member for index, member in enumerate(table.ids) if mask >> index & 1]


def load_context(data: Path) -> dict[str, object]:
    """All that a template may use; docs/data.md describes it."""
    schema = load_schema(data)
    editions = load_editions(data, schema)
    rules = [edition.rules for edition in editions]
    messages = load_messages(data, rules[0])
    return {
        "rules": rules[0],
        "editions": rules,
        "languages": LANGUAGES,
        "messages": messages,
        "named_tables": named_tables([message.key for message in messages], rules[0]),
        "wording": load_wording(editions, messages, schema),
        "options": load_options(data, rules, messages),
    }


def render(data: Path, only: str = "") -> dict[str, str]:
    """The text of every generated file whose path starts with `only`, by its path."""
    context = load_context(data)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"pascal": pascal, "camel": camel, "constant": constant}
    environment.filters |= {"quoted": quoted, "members": members}
    files = {
        name.removesuffix(".j2"): environment.get_template(name).render(context)
        for name in environment.list_templates(extensions=["j2"])
        if name.startswith(only)
    }
    # One port's build must not need the Python port, so only a run for all of them checks this.
    if not only:
        check_doctrines(data, load_editions(data, load_schema(data)), files)
    return files
