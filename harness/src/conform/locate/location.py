"""What a search found, and its text."""

from dataclasses import dataclass, replace
from typing import Self

from conform.ports import Port
from conform.suite import Suite
from conform.visible import visible


@dataclass(frozen=True)
class Location:
    """Where two programs first differ, and lines that say how."""

    where: str
    details: list[str]

    def and_also(self, *details: str) -> Self:
        """The same place, with more said about it."""
        return replace(self, details=[*self.details, *details])

    def lines(self, suite: Suite, port: Port) -> list[str]:
        """The printable report."""
        details = (*self.details, *self.hints(suite, port))
        return [visible(f"first difference: {self.where}"), *(visible(f"  {d}") for d in details)]

    def hints(self, suite: Suite, port: Port) -> list[str]:  # noqa: ARG002
        """What to read. An extension's locations may know."""
        return []

    def by_hand(self, port: Port) -> str | None:  # noqa: ARG002
        """A shorter command that shows the same, if the search found one."""
        return None


@dataclass(frozen=True)
class Agreement:
    """No difference was found. `compared` says in what, since nothing else may be claimed."""

    compared: str


@dataclass(frozen=True)
class Sides:
    """What to call the two programs."""

    expected: str
    actual: str

    @classmethod
    def of(cls, reference: Port, port: Port) -> "Sides":
        return cls(side_name(reference, "the reference"), side_name(port))

    def contrast(self, expected: object, actual: object) -> str:
        """The two values, each with the name of its program."""
        return f"{_clipped(expected)} in {self.expected} and {_clipped(actual)} in {self.actual}"


def side_name(port: Port, otherwise: str = "yours") -> str:
    """What to call a port in a sentence."""
    return port.name if port.registered else otherwise


def counted(count: int, noun: str) -> str:
    """The count with its noun, such as `2 steps`."""
    return f"{count} {noun}" + ("" if count == 1 else "s")


def _clipped(value: object, limit: int = 160) -> str:
    text = "absent" if value is None else str(value) or "empty"
    return text if len(text) <= limit else f"{text[: limit // 2]}...{text[-limit // 2 :]}"
