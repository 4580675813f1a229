"""Renders every page of the site."""

import json
import tomllib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cosmos_site.colouring import highlighted
from cosmos_site.errors import BuildError
from cosmos_site.exercises import EXERCISES
from cosmos_site.lab.scripts import scripts
from cosmos_site.lessons import Article, Press
from cosmos_site.listings import OPENING_UNIT, Library, page_of
from cosmos_site.runs import SETUP
from cosmos_site.steps import steps_of, subscribers


def open_press(root: Path, ports: list[str]) -> Press:
    library = Library(root, ports)
    rules = tomllib.loads((root / "data/rules.toml").read_text(encoding="utf-8"))
    templates = Environment(
        loader=FileSystemLoader(root / "site/templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    doctrines = sorted((root / "data/doctrines").glob("*.doctrine"))
    templates.globals.update(
        library=library,
        languages=library.languages,
        highlighted=highlighted,
        page_of=page_of,
        setup=SETUP,
        reader_home=page_of(OPENING_UNIT),
        doctrines={path.name: path.read_text(encoding="utf-8") for path in doctrines},
    )
    return Press(root, library, rules, templates)


def _lessons(press: Press) -> list[Article]:
    lessons = [press.render(path) for path in sorted(press.root.glob("site/lessons/[0-9]*.md"))]
    if (names := [lesson.name for lesson in lessons]) != list(EXERCISES):
        raise BuildError(f"the lessons {names} are not those of the exercises {list(EXERCISES)}")
    return lessons


def render_pages(press: Press) -> dict[str, str]:
    """The text of each page, by its file's name."""

    def page(template: str, **values: object) -> str:
        return press.templates.get_template(f"{template}.html.j2").render(values)

    library, lessons = press.library, _lessons(press)
    steps = [
        (step, [library.find(name) for name in step.functions.split()])
        for step in steps_of(press.rules["enums"]["phase"])
    ]
    projects = press.render(press.root / "site/lessons/projects.md")
    pages = {
        "index.html": page("home", lessons=lessons, sample=[library.find("dice.draw")]),
        "play.html": page("play"),
        "turn.html": page("turn", steps=steps, subscribers=subscribers(library), scripts=scripts()),
        "lessons.html": page("lessons", lessons=lessons),
        "projects.html": page("article", article=projects, lessons=lessons, number=None),
    }
    for number, lesson in enumerate(lessons, 1):
        pages[f"lesson-{lesson.name}.html"] = page(
            "article", article=lesson, lessons=lessons, number=number
        )
    for unit in library.units:
        pages[page_of(unit)] = page("reader", unit=unit)
    # A page that is opened from a file may load a script, but may not fetch data.
    pages["functions.js"] = f"window.functionIndex = {json.dumps(library.index())};\n"
    return pages
