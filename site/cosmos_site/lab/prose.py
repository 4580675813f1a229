"""The Markdown of tasks, hints and sections of the specification, as HTML for the lab."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

from cosmos_site.errors import BuildError
from cosmos_site.exercises.judging import ROOT

_HEADING = re.compile(r"^(#+) (.+)$", re.MULTILINE)
_LINK = re.compile(r"\[([^\]\n]+)\]\([^)\s]+\)")


def to_html(text: str) -> Markup:
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    # What scrolls sideways must be within the keyboard's reach.
    return Markup(re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html))


def spec_section(address: str) -> tuple[str, Markup]:
    """The title and the body of a section such as `dice.md#the-generator`, with those under it."""
    name, _, anchor = address.partition("#")
    text = (ROOT / "docs/spec" / name).read_text(encoding="utf-8")
    headings = list(_HEADING.finditer(text))
    found = next((each for each in headings if anchor_of(each[2]) == anchor), None)
    if found is None:
        raise BuildError(f"docs/spec/{name} has no section {anchor}")
    later = (each for each in headings if each.start() > found.start())
    end = next((each.start() for each in later if len(each[1]) <= len(found[1])), len(text))
    # The site has no pages of the specification to link to.
    body = _LINK.sub(r"\1", _HEADING.sub(r"**\2**", text[found.end() : end]))
    return found[2], to_html(body)


def anchor_of(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
