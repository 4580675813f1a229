"""A skilled AI's spending.

First come the prime investments, then the ships that it lacks, a yard, the other investments, and
with whatever is left more ships.

Invariant: it draws no dice and acts only through the checked actions that a player has.
Specification: docs/spec/rivals.md, "Spending".
"""

from collections import deque
from collections.abc import Iterator
from operator import itemgetter

from cosmos.rules.armoury import assess_threat, buy_warships
from cosmos.rules.budget import Budget, total_richness
from cosmos.rules.economy import (
    building_price,
    can_afford,
    check_building,
    colony_price,
    colony_sites,
    found_colony,
    planet_room,
    start_building,
    used_room,
)
from cosmos.rules.limits_generated import MAX_COUNTER
from cosmos.rules.outlook import total_income
from cosmos.rules.tables_generated import Building
from cosmos.rules.world import Empire, Planet, World

# An appeal, a planet, and what to build there, or None for a colony.
Investment = tuple[int, Planet, Building | None]


class _Council:
    def __init__(self, world: World, empire: Empire) -> None:
        self._world = world
        self._empire = empire
        character = world.edition.personalities[empire.personality]
        wants = character.war_wants if empire.enemies else character.wants
        *self._building_wants, self._ships_want, self._colony_want = wants
        self._budget = Budget(empire.resources)
        investments = [*self._list_buildings(), *(self._list_colonies() if world.land else ())]
        self._investments = deque(sorted(investments, key=itemgetter(0), reverse=True))

    def _list_buildings(self) -> Iterator[Investment]:
        """Each planet's most appealing mine, lab or fort. A yard keeps the room for it to grow."""
        world, edition, yard = self._world, self._world.edition, Building.YARD
        choices = [
            (building, 100 * self._building_wants[building], sum(row.price), row.top_level)
            for building, row in edition.buildings.items()
            if building is not yard
        ]
        top_yard, min_appeal = edition.buildings[yard].top_level, edition.ai_least_appeal
        for planet in self._empire.planets:
            if planet.builders_busy or planet.siege:
                continue
            levels = planet.levels
            kept = top_yard - levels[yard] if levels[yard] else 0
            if used_room(planet) + kept >= planet_room(world, planet):
                continue
            science = edition.planet_kinds[planet.kind].science
            gains = total_richness(planet), science, 0, 1  # by building
            best, best_appeal = None, min_appeal - 1
            for building, want, price, top_level in choices:
                level = levels[building] + 1
                appeal = want * gains[building] // (level * price + 1)
                if appeal > best_appeal and level <= top_level:
                    best, best_appeal = building, appeal
            if best is not None:
                yield best_appeal, planet, best

    def _list_colonies(self) -> Iterator[Investment]:
        price = sum(colony_price(self._world, self._empire))
        for planet in colony_sites(self._world, self._empire):
            appeal = 100 * self._colony_want * total_richness(planet) // (price + 1)
            if appeal >= self._world.edition.ai_least_appeal:
                yield appeal, planet, None

    def _invest(self, min_appeal: int, *, saves: bool) -> None:
        """The best first. It stops at the first that it cannot pay for, and may save up for it."""
        world, empire, budget = self._world, self._empire, self._budget
        while self._investments:
            appeal, planet, building = self._investments[0]
            if appeal < min_appeal:
                return
            if building is None or not planet.builders_busy:  # a yard may have taken the builders
                if building is None:
                    price = colony_price(world, empire)
                else:
                    price = building_price(world, planet, building)
                if not (saves or can_afford(budget.left, price)) or not budget.set_aside(price):
                    return
                if building is None:
                    found_colony(world, empire, planet)
                else:
                    start_building(world, empire, planet, building)
            self._investments.popleft()

    def _buy_yard(self) -> None:
        """One level a council, on the first planet that takes it, so that ships start together."""
        world, empire = self._world, self._empire
        for planet in empire.planets:
            if not check_building(world, empire, planet, Building.YARD):
                if self._budget.set_aside(building_price(world, planet, Building.YARD)):
                    start_building(world, empire, planet, Building.YARD)
                return

    def spend(self) -> None:
        world, empire, edition = self._world, self._empire, self._world.edition
        earned = total_income(empire)
        rival, lacking = assess_threat(world, empire, max(1, earned * self._ships_want // 100))
        if lacking > 0:
            self._invest(world.goals.prime_appeal, saves=False)
            buy_warships(world, empire, rival, lacking, self._budget)
        if empire.levels[Building.YARD] <= earned * self._building_wants[Building.YARD] // 1000:
            self._buy_yard()
        self._invest(edition.ai_least_appeal, saves=True)
        self._budget.set_aside((edition.ai_reserve,) * len(empire.resources))
        buy_warships(world, empire, rival, MAX_COUNTER, self._budget)


def govern(world: World, empire: Empire) -> None:
    _Council(world, empire).spend()
