"""What things are called. Screens count systems and planets from 1."""

from typing import NamedTuple

from cosmos.rules.limits import BUILDING_COUNT, SHIP_IDS, Price, Ships
from cosmos.rules.sight import sees_fleets, sees_system
from cosmos.rules.tables_generated import BUILDING_IDS, EMPIRE_IDS, TECH_IDS
from cosmos.rules.world import Empire, Planet, World
from cosmos.ui.screen import Screen, listed

_COLOURS = ("36", "31", "32", "35")  # by identity, as the letters are
_ORBITS = ("I", "II", "III")


def small_letter(empire: Empire) -> str:
    return "abcd"[empire.identity]


def capital_letter(empire: Empire) -> str:
    return "ABCD"[empire.identity]


class View(NamedTuple):
    """A world as one screen shows it: in its language and colours, and under the world's fog."""

    screen: Screen
    world: World

    def sees_system(self, system: int) -> bool:
        return sees_system(self.world, self.world.journal.fog, system)

    def sees_fleets(self, system: int) -> bool:
        return sees_fleets(self.world, self.world.journal.fog, system)

    def fleets_in(self, system: int) -> list[tuple[Empire, Ships]]:
        empires = self.world.empires
        return [(each, each.ships_at(system)) for each in empires if each.has_ships_at(system)]

    def in_colours_of(self, empire: Empire, text: str) -> str:
        return self.screen.paint(text, _COLOURS[empire.identity])

    def painted_letter(self, empire: Empire) -> str:
        return self.in_colours_of(empire, capital_letter(empire))

    def empire_name(self, empire: Empire) -> str:
        name = self.screen.translate(f"empire.{EMPIRE_IDS[empire.identity]}")
        return self.in_colours_of(empire, name)

    def lettered_empire(self, empire: Empire) -> str:
        return f"{capital_letter(empire)} {self.empire_name(empire)}"

    def star_name(self, system: int) -> str:
        return self.world.galaxy.names[system] if self.sees_system(system) else "?"

    def system_name(self, system: int) -> str:
        return f"{self.star_name(system)} ({system + 1})"

    def planet_name(self, planet: Planet) -> str:
        orbit = self.world.orbits[planet.system].index(planet)
        return f"{self.star_name(planet.system)} {_ORBITS[orbit]} #{planet.index + 1}"

    def project_name(self, project: int) -> str:
        if project < BUILDING_COUNT:
            return self.screen.translate(f"building.{BUILDING_IDS[project]}")
        return self.screen.translate(f"unit.{SHIP_IDS[project - BUILDING_COUNT]}")

    def tech_name(self, tech: int) -> str:
        return self.screen.translate(f"tech.{TECH_IDS[tech]}")

    def describe_ships(self, ships: Ships) -> str:
        return listed(
            f"{self.project_name(BUILDING_COUNT + kind)} x{count}"
            for kind, count in enumerate(ships)
            if count
        )

    def describe_price(self, price: Price) -> str:
        return self.screen.translate("shop.price", *price)
