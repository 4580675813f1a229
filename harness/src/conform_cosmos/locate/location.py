"""What a search found, and its text."""

from dataclasses import dataclass, field, replace

from conform.ports import Port
from conform.suite import Suite
from conform.visible import visible
from conform_cosmos.course import from_here, page_about
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate.places import Place, find_source


@dataclass(frozen=True)
class Location:
    where: str
    details: list[str]
    places: list[Place] = field(default_factory=list)
    narrowed: Invocation | None = None
    """A shorter simulation that shows the same."""

    def and_also(self, *details: str) -> "Location":
        return replace(self, details=[*self.details, *details])

    def lines(self, suite: Suite, port: Port) -> list[str]:
        lines = [f"first difference: {self.where}", *(f"  {detail}" for detail in self.details)]
        reference = suite.ports.get(suite.reference)
        for place in dict.fromkeys(self.places):
            found = reference and find_source(reference, place)
            # Outside a checkout there is no C to open.
            if not found and (page := page_about(suite.root, place.file)):
                own = find_source(port, place)
                function = f"`{place.function}`" + (f" in {own}" if own else "")
                lines.append(f"  see {function}, specified in {from_here(page)}")
                continue
            ours = found or f"c/{place.file}.c"
            theirs = find_source(port, place) or "its counterpart in your port"
            files = ours if ours == theirs else f"{ours} and {theirs}"
            lines.append(f"  see `{place.function}` in {files}")
        return list(map(visible, lines))


@dataclass(frozen=True)
class Sides:
    """What to call the two programs."""

    expected: str
    actual: str

    @classmethod
    def of(cls, reference: Port, port: Port) -> "Sides":
        return cls(side_name(reference, "the reference"), side_name(port))

    def contrast(self, expected: object, actual: object) -> str:
        return f"{_clipped(expected)} in {self.expected} and {_clipped(actual)} in {self.actual}"


def side_name(port: Port, otherwise: str = "yours") -> str:
    return port.name if port.registered else otherwise


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def _clipped(value: object, limit: int = 160) -> str:
    text = "absent" if value is None else str(value) or "empty"
    return text if len(text) <= limit else f"{text[: limit // 2]}...{text[-limit // 2 :]}"
