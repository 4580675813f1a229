"""The ports' functions, found as `conform show` finds them and highlighted by Pygments."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from conform_cosmos.sources import LANGUAGES, Function, Language, Sources
from cosmos_site.errors import BuildError

REFERENCE = "c"
THEME = "github-dark"

# In C#, a method cannot have the name of its class.
_RENAMED = {("csharp", "core/checksum", "of"): "checksum"}


def highlighted(text: str, lexer: str) -> Markup:
    return Markup(highlight(text, get_lexer_by_name(lexer), HtmlFormatter(nowrap=True)))


def theme_css() -> str:
    formatter = HtmlFormatter(style=THEME)
    rules = formatter.get_token_style_defs(".listing")  # type: ignore[no-untyped-call]
    return "".join(f"{rule}\n" for rule in rules)


@dataclass(frozen=True)
class Counterparts:
    """One function of the reference, and what each port has by that name in that file."""

    reference: Function
    by_port: dict[str, list[Function]]

    @property
    def href(self) -> str:
        return f"{page_of(self.reference.unit)}#{self.reference.name}"

    @property
    def is_helper(self) -> bool:
        """It is private to its C file, so a port is free to do that work in another way."""
        return re.search("^static ", self.reference.text, re.MULTILINE) is not None

    @property
    def missing(self) -> list[str]:
        return [port for port, functions in self.by_port.items() if not functions]


def page_of(unit: str) -> str:
    return f"read-{unit.replace('/', '-')}.html"


class Library:
    def __init__(self, root: Path, ports: Iterable[str]) -> None:
        self._sources = Sources(root, [REFERENCE, *ports])
        self.languages: list[Language] = [LANGUAGES[port] for port in self._sources.ports]

    @cached_property
    def _all(self) -> list[Counterparts]:
        found: dict[tuple[str, str], Counterparts] = {}
        for function in self._sources.functions(REFERENCE):
            empty: dict[str, list[Function]] = {port: [] for port in self._sources.ports}
            found.setdefault((function.unit, function.key), Counterparts(function, empty))
        for port in self._sources.ports:
            for function in self._sources.functions(port):
                key = _RENAMED.get((port, function.unit, function.key), function.key)
                if counterparts := found.get((function.unit, key)):
                    counterparts.by_port[port].append(function)
        return list(found.values())

    @cached_property
    def units(self) -> dict[str, list[Counterparts]]:
        """What the reader shows, by file: all the rules, and the shared part of core and save."""
        units: dict[str, list[Counterparts]] = {}
        for each in self._all:
            room = each.reference.room
            if room == "rules" or (room in ("core", "save") and not each.missing):
                units.setdefault(each.reference.unit, []).append(each)
        return units

    def find(self, name: str) -> Counterparts:
        """`name` is `FILE.FUNCTION` as C spells it. Only a helper may be missing in a port."""
        stem, _, function = name.rpartition(".")
        for each in self._all:
            if (each.reference.path.stem, each.reference.name) == (stem, function):
                if each.missing and not each.is_helper:
                    raise BuildError(f"the function {name} is missing in {', '.join(each.missing)}")
                return each
        nearest = ", ".join(self._sources.nearest(name)) or "none"
        raise BuildError(f"the reference has no function {name}; the nearest are: {nearest}")
