"""A location in the game, with the parts of the specification and the code to read."""

from dataclasses import dataclass, field

from conform.findings import quote
from conform.locate import location
from conform.locate.location import Sides, counted, side_name
from conform.ports import Port
from conform.suite import Suite
from conform_cosmos.course import SPEC, from_here
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.places import Place, find_source

__all__ = ["Location", "Sides", "counted", "side_name"]


@dataclass(frozen=True)
class Location(location.Location):
    places: list[Place] = field(default_factory=list)
    narrowed: Invocation | None = None
    """A shorter simulation, or a single fight, that shows the same."""

    def hints(self, suite: Suite, port: Port) -> list[str]:
        sections = dict.fromkeys((place.heading, place.page) for place in self.places if place.page)
        lines = [f'read "{heading}" in {_page(suite, page)}' for heading, page in sections]
        ports = dict.fromkeys(filter(None, (suite.reference, port.name)))
        for place in {place.function: place for place in self.places}.values():
            sources = (
                find_source(suite.ports[name], place) for name in ports if name in suite.ports
            )
            # The specification names no function, so one is given only with a file to open.
            if files := " and ".join(dict.fromkeys(filter(None, sources))):
                lines.append(f"see `{place.function}` in {files}")
        return lines

    def by_hand(self, port: Port) -> str | None:
        if (shown := self.narrowed) is None:
            return None
        if "simulate" in shown.options:
            shown = shown.with_option("trace", "trace.txt").with_option("trace-state")
        return " ".join(map(quote, (*port.command, *shown.arguments)))


def _page(suite: Suite, page: str) -> str:
    return from_here(suite.root / SPEC / page)
