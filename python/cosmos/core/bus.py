"""Publishers state facts without knowing who listens. A fact's class is its kind."""

from collections.abc import Callable
from typing import Any, TypeVar

_Fact = TypeVar("_Fact")


class Bus:
    __slots__ = ("_listeners",)

    def __init__(self) -> None:
        self._listeners: dict[type, tuple[Callable[[Any], None], ...]] = {}

    def subscribe(self, kind: type[_Fact], listener: Callable[[_Fact], None]) -> None:
        # A new tuple, so that a listener added during a publication first hears the next.
        self._listeners[kind] = (*self._listeners.get(kind, ()), listener)

    def publish(self, fact: object) -> None:
        for listener in self._listeners.get(type(fact), ()):
            listener(fact)
