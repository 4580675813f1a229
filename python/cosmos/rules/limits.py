"""Capacities, and the indexes that every rule uses.

Counters saturate at these limits, and the loader accepts nothing beyond them. Python would not
overflow, but the other ports would.
"""

from cosmos.rules.tables_generated import UNIT_IDS, Building, Effect, Resource, Unit

MIN_SYSTEMS = 8
MAX_SYSTEMS = 200
MIN_EMPIRES = 2
MAX_EMPIRES = 4
MAX_ORBITS = 3
MAX_QUEUE = 2 * MAX_SYSTEMS * MAX_ORBITS
MAX_ORDERS = 200
MAX_RICHNESS = 5
MAX_SHIPS = 999
MAX_GRUDGE = 999
MAX_COUNTER = 999_999
MAX_SCORE = 9_999_999
MAX_ROUNDS = 6
MAX_NEWS = 60

PLAYER = 0  # the human's seat

# Indexes as plain integers: in a hot loop, an enum's member costs several times as much.
METAL = Resource.METAL.value
GAS = Resource.GAS.value
CRYSTAL = Resource.CRYSTAL.value

MINE = Building.MINE.value
LAB = Building.LAB.value
YARD = Building.YARD.value
FORT = Building.FORT.value
BUILDING_COUNT = len(Building)

INCOME_BONUS = Effect.INCOME.value
SCIENCE_BONUS = Effect.SCIENCE.value
WEAPONS_BONUS = Effect.WEAPONS.value
ARMOR_BONUS = Effect.ARMOR.value
ROOM_BONUS = Effect.ROOM.value
COLONY_DISCOUNT = Effect.COLONY_DISCOUNT.value
SHIP_DISCOUNT = Effect.SHIP_DISCOUNT.value

SHIP_COUNT = Unit.FORT.value  # the units before the fort can fly
SHIP_IDS = UNIT_IDS[:SHIP_COUNT]

Ships = tuple[int, ...]  # a count for each kind of ship
Units = tuple[int, ...]  # the same, and then the forts
Price = tuple[int, ...]  # an amount of each resource

NO_SHIPS: Ships = (0,) * SHIP_COUNT


def capped(counter: int) -> int:
    return min(MAX_COUNTER, counter)  # `min` takes twice as long
