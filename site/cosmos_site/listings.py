"""Every function of every port, found as `conform show` finds them, beside its counterparts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from conform_cosmos.sources import LANGUAGES, ROOMS, Function, Language, Sources, fold
from cosmos_site.calls import Call, CallFinder
from cosmos_site.colouring import linked_lines
from cosmos_site.errors import BuildError

REFERENCE = "c"
OPENING_UNIT = "rules/combat"

_RENAMED = {
    # In C#, a method cannot have the name of its class.
    ("csharp", "core/checksum", "of"): "checksum",
    # In Java, the class already says what is resolved.
    ("java", "rules/battle", "resolve"): "resolvebattle",
}
# Other elements of a reader's page have these ids, so a function of that name gets a longer one.
_TAKEN_IDS = ("main", "search", "matches", "files", "ports")
# A signature, one statement and a closing brace.
_HANDOVER_LINES = 3
_CALLERS_SHOWN = 3


def page_of(unit: str) -> str:
    return f"read-{unit.replace('/', '-')}.html"


@dataclass(frozen=True)
class Counterparts:
    """What each port has by one name in one file. `reference` is the first port's, usually C's."""

    reference: Function
    by_port: dict[str, list[Function]]

    @property
    def anchor(self) -> str:
        name = self.reference.name.lstrip("#")
        return f"{name}-function" if name in _TAKEN_IDS else name

    @property
    def href(self) -> str:
        return f"{page_of(self.reference.unit)}#{self.anchor}"

    @property
    def is_shared(self) -> bool:
        """Whether every port must have it, as it must have what the C rules offer in a header."""
        function = self.reference
        is_static = re.search("^static ", function.code, re.MULTILINE) is not None
        return function.port == REFERENCE and function.room == "rules" and not is_static

    @property
    def missing(self) -> list[str]:
        return [port for port, functions in self.by_port.items() if not functions]


class Library:
    def __init__(self, root: Path, ports: Iterable[str]) -> None:
        self._sources = Sources(root, [REFERENCE, *ports])
        self.languages: list[Language] = [LANGUAGES[port] for port in self._sources.ports]
        self._finders: dict[str, CallFinder] = {}
        self._calls: dict[Function, list[Call]] = {}
        self._places: dict[tuple[str, str], Counterparts] = {}
        self._namesakes: dict[tuple[str, str], list[Function]] = {}
        for port in self._sources.ports:
            for function in self._sources.functions(port):
                new = Counterparts(function, {each: [] for each in self._sources.ports})
                self._places.setdefault(_place(function), new).by_port[port].append(function)
                self._namesakes.setdefault((port, function.key), []).append(function)

    @cached_property
    def units(self) -> dict[str, list[Counterparts]]:
        """By file, from the lowest layer up. Within a file, C's functions come first."""
        units: dict[str, list[Counterparts]] = {}
        for each in self._places.values():
            units.setdefault(each.reference.unit, []).append(each)
        order = sorted(units, key=lambda unit: (ROOMS.index(unit.partition("/")[0]), unit))
        return {unit: units[unit] for unit in order}

    def counterparts_of(self, function: Function) -> Counterparts:
        return self._places[_place(function)]

    def in_port(self, each: Counterparts, port: str) -> list[Function]:
        """The port's version, which may lie in another file of the layer."""
        return each.by_port[port] or [
            function
            for function in self._namesakes.get((port, each.reference.key), [])
            if function.room == each.reference.room
            and not self.counterparts_of(function).by_port[each.reference.port]
        ]

    def nearest_callers(self, each: Counterparts, port: str) -> list[Function]:
        """For a port that lacks a function: its versions of those that need that work done."""
        level = [function for functions in each.by_port.values() for function in functions]
        seen = set(level)
        while level:
            callers = (caller for function in level for caller in self._callers.get(function, []))
            level = [caller for caller in dict.fromkeys(callers) if caller not in seen]
            seen.update(level)
            places = (self.counterparts_of(caller) for caller in level)
            found = [own[0] for place in places if (own := self.in_port(place, port))]
            if found:
                return list(dict.fromkeys(found))[:_CALLERS_SHOWN]
        return []

    @cached_property
    def _callers(self) -> dict[Function, list[Function]]:
        callers: dict[Function, list[Function]] = {}
        for caller in self.functions():
            for call in self.calls_in(caller):
                if len(call.targets) == 1:
                    callers.setdefault(call.targets[0], []).append(caller)
        return callers

    def functions(self) -> list[Function]:
        return [each for port in self._sources.ports for each in self._sources.functions(port)]

    def shown(self, wanted: list[Counterparts], port: str) -> list[Function]:
        """The port's versions, so that no reader is left without the code that does the work.

        A function that only hands over is followed by what it calls in its file. So is one whose
        helper is wanted, if this port divides the work in another way.
        """
        versions = [self.in_port(each, port) for each in wanted]
        shown = []
        for function in (function for functions in versions for function in functions):
            shown.append(function)
            if function.code.count("\n") <= _HANDOVER_LINES or not all(versions):
                targets = (each for call in self.calls_in(function) for each in call.targets)
                shown += [each for each in targets if each.path == function.path]
        return list(dict.fromkeys(shown))

    def find(self, name: str) -> Counterparts:
        """`name` is `FILE.FUNCTION`, in any port's spelling."""
        stem, _, function = name.rpartition(".")
        for room in ROOMS:
            if each := self._places.get((f"{room}/{fold(stem)}", fold(function))):
                if each.missing and each.is_shared:
                    raise BuildError(f"the function {name} is missing in {', '.join(each.missing)}")
                return each
        nearest = ", ".join(self._sources.nearest(name)) or "none"
        raise BuildError(f"there is no function {name}; the nearest are: {nearest}")

    def calls_in(self, function: Function) -> list[Call]:
        if function not in self._calls:
            self._calls[function] = self._finder(function.port).calls_in(function)
        return self._calls[function]

    def tables_of(self, function: Function) -> list[Function]:
        return self._finder(function.port).tables_of(function)

    def _finder(self, port: str) -> CallFinder:
        if port not in self._finders:
            functions = self._sources.functions(port)
            self._finders[port] = CallFinder(self._sources.root, LANGUAGES[port], functions)
        return self._finders[port]

    def listing(self, function: Function) -> Markup:
        """The function's text in colour, with each call as a link."""
        links = {
            (call.line - function.first_line, call.from_end): (call.name, self._href(call))
            for call in self.calls_in(function)
        }
        return linked_lines(function.text, LANGUAGES[function.port].lexer, links)

    def index(self) -> list[tuple[str, str, dict[str, str]]]:
        """For the search: each function's file, its address, and its name in each port."""
        return [
            (unit, each.href, {port: own[0].name for port, own in each.by_port.items() if own})
            for unit, functions in self.units.items()
            for each in functions
        ]

    def _href(self, call: Call) -> str:
        first, *others = {self.counterparts_of(target).href for target in call.targets}
        if not others:
            return first
        query = urlencode({"find": call.name, "in": call.targets[0].port})
        return f"{page_of(OPENING_UNIT)}?{query}"


def _place(function: Function) -> tuple[str, str]:
    return function.unit, _RENAMED.get((function.port, function.unit, function.key), function.key)
