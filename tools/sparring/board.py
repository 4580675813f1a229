"""What a bot reads from the answer to `dump`. docs/spec/protocol.md has the format."""

from collections import deque
from typing import Any

Json = dict[str, Any]
Ships = dict[str, int]
ME = "a"


class Chart:
    """The lanes, which never change. Systems go by their numbers."""

    def __init__(self, state: Json) -> None:
        self.lanes: dict[int, list[int]] = {s["number"]: s["lanes"] for s in state["systems"]}
        # From each system, the distance to every system, the nearest first.
        self.distances = {origin: self._measure(origin) for origin in self.lanes}
        self.home = next(
            s["number"] for s in state["systems"] if any(p["owner"] == ME for p in s["planets"])
        )

    def _measure(self, origin: int) -> dict[int, int]:
        distances, waiting = {origin: 0}, deque([origin])
        while waiting:
            system = waiting.popleft()
            for neighbour in self.lanes[system]:
                if neighbour not in distances:
                    distances[neighbour] = distances[system] + 1
                    waiting.append(neighbour)
        return distances

    def next_step(self, origin: int, goal: int) -> int:
        return min(self.lanes[origin], key=self.distances[goal].__getitem__)


class Board:
    """One turn's state, indexed. `enemies` is the bot's to amend when it declares war."""

    def __init__(self, state: Json, chart: Chart) -> None:
        self.state, self.chart = state, chart
        self.empires: dict[str, Json] = {e["letter"]: e for e in state["empires"] if e["alive"]}
        self.relations: dict[str, Json] = {r["letter"]: r for r in state["relations"]}
        self.enemies = {letter for letter, each in self.relations.items() if each["at_war"]}
        self.systems: dict[int, Json] = {s["number"]: s for s in state["systems"]}
        self.planets: dict[int, Json] = {
            p["number"]: p for s in state["systems"] for p in s["planets"]
        }
        self.fleets: dict[int, Ships] = {
            number: s["fleets"][ME]
            for number, s in self.systems.items()
            if ME in s["fleets"] and any(s["fleets"][ME].values())
        }
        self._owners = {n: {p["owner"] for p in s["planets"]} for n, s in self.systems.items()}

    def power(self, letter: str) -> int:
        return int(self.empires[letter]["power"])

    def owners(self, system: int) -> set[str | None]:
        """None among them stands for a free planet."""
        return self._owners[system]

    def strength(self, system: int, letter: str) -> int:
        fleet: Ships | None = self.systems[system]["fleets"].get(letter)
        if not fleet:
            return 0
        return sum(count * self.state["units"][kind]["strength"] for kind, count in fleet.items())

    def garrison(self, system: int, letter: str) -> int:
        """The strength of an empire's ships and forts there."""
        planets = self.systems[system]["planets"]
        forts = sum(p["levels"]["fort"] for p in planets if p["owner"] == letter)
        return int(self.strength(system, letter) + forts * self.state["units"]["fort"]["strength"])

    def danger(self, system: int) -> int:
        """What the enemies have there, or could bring in one turn."""
        return sum(
            self.garrison(system, enemy)
            + sum(self.strength(neighbour, enemy) for neighbour in self.chart.lanes[system])
            for enemy in self.enemies
        )

    def seat_of(self, letter: str) -> int:
        """The system of an empire's lowest-numbered planet, which is its home while it has one."""
        first = min(number for number, p in self.planets.items() if p["owner"] == letter)
        return next(n for n, s in self.systems.items() if self.planets[first] in s["planets"])

    def is_besieging(self, letter: str) -> bool:
        return any(
            self.planets[planet]["owner"] == letter
            for system in self.systems.values()
            for planet in system["besieged"]
        )
