"""Commands that a player might try, given what `dump` shows."""

from typing import Any

from conform_cosmos import vocabulary
from conform_cosmos.fuzz.source import Source

BUILDINGS = vocabulary.ids("building")
SHIPS = tuple(unit for unit in vocabulary.ids("unit") if unit not in BUILDINGS)
TECHS = vocabulary.ids("tech")
VIEWS = (
    *("map", "planets", "tech", "r", "b", "ship", "col", "emp", "battle", "news", "history"),
    *("slots", "dump", "doctrine"),
)
_HELP = ("", *vocabulary.commands())
_ME = "a"


class Player:
    def __init__(self, source: Source, dump: dict[str, Any]) -> None:
        self._source = source
        self._random = source.random
        self._dump = dump
        self._systems: list[dict[str, Any]] = dump["systems"]
        self._planets = [(s, planet) for s in self._systems for planet in s["planets"]]
        self._mine = [planet for _, planet in self._planets if planet["owner"] == _ME]
        self._fleets = [s for s in self._systems if _ME in (s["fleets"] or ())]
        self.turn: int = dump["turn"]
        self.is_over: bool = dump["victory"] is not None

    def action(self) -> str:
        """Likely to be legal. Whether it is, only the reference can say."""
        ways = (self._research, self._build, self._order_ships, self._go, self._settle, self._treat)
        return self._random.choices(ways, (3, 4, 4, 6, 3, 2))[0]()

    def view(self) -> str:
        system = self._any(self._systems)
        topic = f"help {self._random.choice(_HELP)}".strip()
        return self._random.choice((*VIEWS, topic, f"map {system}", *[f"sys {system}"] * 3))

    def _any(self, items: list[dict[str, Any]]) -> int:
        number: int = self._random.choice(items)["number"] if items else 1
        return number

    def _spelled(self, name: str) -> str:
        return name[: self._random.randint(1, 4)] if self._source.chance(25) else name

    def _research(self) -> str:
        unknown = [tech for tech in TECHS if tech not in self._dump["techs"]]
        return f"r {self._spelled(self._random.choice(unknown or TECHS))}"

    def _build(self) -> str:
        return f"b {self._spelled(self._random.choice(BUILDINGS))} {self._any(self._mine)}"

    def _order_ships(self) -> str:
        yards = [planet for planet in self._mine if planet["levels"]["yard"]]
        count = self._random.choice((1, 1, 2, 3, 4, 5, 8, 12))
        return f"ship {self._spelled(self._random.choice(SHIPS))} {count} {self._any(yards)}"

    def _go(self) -> str:
        if (orders := self._dump["orders"]) and self._source.chance(20):
            return f"stop {self._random.choice(orders)['from']}"
        start = self._random.choice(self._fleets or self._systems)
        enemies = self._dump["empires"][0]["wars"]
        targets = [system for system, planet in self._planets if planet["owner"] in enemies]
        goal = self._any(targets if targets and self._source.chance(60) else self._systems)
        ships = (start["fleets"] or {}).get(_ME, {}) if self._source.chance(40) else {}
        chosen = [f"{kind[0]} {self._random.randint(1, n)}" for kind, n in ships.items() if n]
        return " ".join([f"go {start['number']} {goal}", *chosen])

    def _settle(self) -> str:
        free = [(system, planet) for system, planet in self._planets if planet["owner"] is None]
        reached = [planet for system, planet in free if system in self._fleets]
        return f"col {self._any(reached or [planet for _, planet in free])}"

    def _treat(self) -> str:
        me, *rivals = self._dump["empires"]
        rival = self._random.choice(rivals)["letter"]
        return f"{'peace' if rival in me['wars'] else 'war'} {rival}"
