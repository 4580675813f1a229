"""What things are called. Screens count systems and planets from 1."""

from cosmos.rules.limits import SHIP_KINDS, Resources, Ships
from cosmos.rules.sight import sees_fleets, sees_system
from cosmos.rules.tables_generated import (
    Branch,
    Building,
    Difficulty,
    Fog,
    Personality,
    Resource,
    Tech,
    Unit,
)
from cosmos.rules.world import Empire, Planet, World
from cosmos.ui.screen import Screen, listed

_COLOURS = ("36", "31", "32", "35")  # by identity, as the letters are
ORBITS = ("I", "II", "III")


def small_letter(empire: Empire) -> str:
    return "abcd"[empire.identity]


def capital_letter(empire: Empire) -> str:
    return small_letter(empire).upper()


def or_dash(number: int | None) -> object:
    return "-" if number is None else number


class View:
    """A world as one screen shows it: in its language and colours, and under a fog."""

    def __init__(self, screen: Screen, world: World, fog: Fog) -> None:
        self.screen = screen
        self.world = world
        self.fog = fog

    def sees_system(self, system: int) -> bool:
        return sees_system(self.world, self.fog, system)

    def sees_fleets(self, system: int) -> bool:
        return sees_fleets(self.world, self.fog, system)

    def seen_systems(self) -> list[int]:
        return list(filter(self.sees_system, range(len(self.world.galaxy.systems))))

    def fleets_in(self, system: int) -> list[tuple[Empire, Ships]]:
        empires = self.world.empires
        return [(each, each.ships_at(system)) for each in empires if each.has_ships_at(system)]

    def in_colours_of(self, empire: Empire, text: str) -> str:
        return self.screen.paint(text, _COLOURS[empire.identity])

    def painted_letter(self, empire: Empire) -> str:
        return self.in_colours_of(empire, capital_letter(empire))

    def empire_title(self, empire: Empire) -> str:
        return self.screen.translate(f"empire.{empire.identity.id}")

    def empire_name(self, empire: Empire) -> str:
        return self.in_colours_of(empire, self.empire_title(empire))

    def lettered_empire(self, empire: Empire) -> str:
        return f"{capital_letter(empire)} {self.empire_name(empire)}"

    def star_name(self, system: int) -> str:
        return self.world.galaxy.names[system] if self.sees_system(system) else "?"

    def system_name(self, system: int) -> str:
        return f"{self.star_name(system)} ({system + 1})"

    def planet_name(self, planet: Planet) -> str:
        orbit = self.world.orbits[planet.system].index(planet)
        return f"{self.star_name(planet.system)} {ORBITS[orbit]} #{planet.index + 1}"

    def name_of(
        self, thing: Building | Unit | Tech | Resource | Branch | Personality | Difficulty
    ) -> str:
        """Each of these enums has a section of the catalogues, named after it."""
        return self.screen.translate(f"{type(thing).__name__.lower()}.{thing.id}")

    def describe_ships(self, ships: Ships) -> str:
        counts = zip(SHIP_KINDS, ships, strict=True)
        return listed(f"{self.name_of(kind)} x{count}" for kind, count in counts if count)

    def describe_price(self, price: Resources) -> str:
        return self.screen.translate("shop.price", *price)
