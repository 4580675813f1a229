"""The battle states a fact, and does not know who hears it."""

from collections.abc import Callable

listeners: list[Callable[[str], None]] = []


def battle(place: str) -> None:
    print("rules: a battle at", place)
    for listener in listeners:
        listener(place)


battle("Izar")
listeners.append(lambda place: print("  grudge: we will remember", place))
listeners.append(lambda place: print("  news: fighting at", place))
battle("Sol")
