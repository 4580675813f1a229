"""The AI's research and spending.

A want is the more urgent the less the empire has of it, weighted by its personality. It spends and
moves only every few turns, in a council, which keeps a turn cheap. Skilled rivals share the
research, and leave the rest to governor.py and marshal.py.

Invariant: it draws no dice and acts only through the checked actions that a player has.
Specification: docs/spec/ai.md.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from operator import itemgetter, mul

from cosmos.rules.admiral import command_fleets
from cosmos.rules.budget import Budget, total_richness
from cosmos.rules.economy import (
    building_price,
    check_building,
    colony_price,
    colony_sites,
    found_colony,
    free_yards,
    ship_price,
    start_building,
    start_ships,
    yard_capacity,
)
from cosmos.rules.governor import govern
from cosmos.rules.limits import SHIP_KINDS, total_ships
from cosmos.rules.marshal import marshal_fleets
from cosmos.rules.outlook import skill_of
from cosmos.rules.tables_generated import Building, Resource, Tech, Unit
from cosmos.rules.tech import knows_ship, open_techs, start_research
from cosmos.rules.world import Empire, Planet, World


def _choose_research(world: World, empire: Empire) -> None:
    """The open technology that gives the most of a favoured branch for its cost."""
    techs, studies = world.edition.techs, world.edition.personalities[empire.personality].studies

    def appeal(tech: Tech) -> int:
        return 1000 * studies[techs[tech].branch] // techs[tech].cost

    if choices := open_techs(world, empire):
        start_research(world, empire, max(choices, key=appeal))


def _suited_planets(world: World, empire: Empire, building: Building) -> Iterator[Planet]:
    """Levels grow dearer, so it builds evenly, and no more labs or mines than a planet repays."""
    is_lab, is_mine = building is Building.LAB, building is Building.MINE
    for planet in empire.planets:
        level = planet.levels[building]
        if not (
            planet.builders_busy
            or (level - 1) * len(empire.planets) > empire.levels[building]
            or (is_lab and level + 1 >= world.edition.planet_kinds[planet.kind].science)
            or (is_mine and level >= total_richness(planet))
            or check_building(world, empire, planet, building)
        ):
            yield planet


def _buy_buildings(
    building: Building, world: World, empire: Empire, quota: int, budget: Budget
) -> None:
    for planet in islice(_suited_planets(world, empire, building), quota):
        if not budget.set_aside(building_price(world, planet, building)):
            return
        start_building(world, empire, planet, building)


def _likeliest_target(world: World, empire: Empire) -> int:
    """The kind of unit that makes up most of the rivals' strength: of enemies, if it has any."""
    foes = empire.enemies or [other for other in world.living if other is not empire]
    fleets = [presence.ships for foe in foes for presence in foe.presences.values()]
    forts = sum(foe.levels[Building.FORT] for foe in foes)
    units = (*total_ships(*fleets), forts)
    strengths = list(map(mul, units, world.edition.strengths))
    return strengths.index(max(strengths))


def _choose_counter(world: World, empire: Empire, target: int) -> Unit:
    """The ship that deals the most damage to that kind for its own strength."""
    units = world.edition.units
    return max(
        [kind for kind in SHIP_KINDS if knows_ship(world, empire, kind)],
        key=lambda kind: 100 * units[kind].damage[target] // units[kind].strength,
        default=SHIP_KINDS[0],
    )


def _buy_ships(world: World, empire: Empire, quota: int, budget: Budget) -> None:
    yards = free_yards(empire)
    if not yards:
        return
    kind = _choose_counter(world, empire, _likeliest_target(world, empire))
    each = ship_price(world, empire, kind, 1)
    for planet in yards[:quota]:
        count = max(1, budget.affordable_count(each, yard_capacity(world, planet)))
        if not budget.set_aside(ship_price(world, empire, kind, count)):
            return
        if knows_ship(world, empire, kind):  # an edition may start with no ship known
            start_ships(world, empire, planet, kind, count)


def _buy_colonies(world: World, empire: Empire, quota: int, budget: Budget) -> None:
    for planet in colony_sites(world, empire)[:quota]:
        if not budget.set_aside(colony_price(world, empire)):
            return
        found_colony(world, empire, planet)


# In the order of a personality's wants.
_BUYERS: tuple[Callable[[World, Empire, int, Budget], None], ...] = (
    *(partial(_buy_buildings, building) for building in Building),
    _buy_ships,
    _buy_colonies,
)


def _rank_wants(world: World, empire: Empire) -> list[int]:
    edition = world.edition
    character = edition.personalities[empire.personality]
    weights = character.war_wants if empire.enemies else character.wants
    owned = [*empire.levels, empire.fleet_strength // edition.ai_ship_scale, len(empire.planets)]
    owned[Building.YARD] *= edition.ai_yard_scale
    offset = edition.ai_owned_offset
    return [100 * weights[want] // (count + offset) for want, count in enumerate(owned)]


def _spend(world: World, empire: Empire) -> None:
    """The most urgent want buys first, and buys the most.

    Every purchase needs metal, so the spending ends when the budget has none left.
    """
    budget = Budget(empire.resources)
    wants = zip(_rank_wants(world, empire), _BUYERS, strict=True)
    for priority, buy in sorted(wants, key=itemgetter(0), reverse=True):
        quota = priority // world.edition.ai_least_priority
        if quota == 0 or budget.left[Resource.METAL] == 0:
            return
        buy(world, empire, quota, budget)


def _give_skilled_orders(world: World, empire: Empire) -> None:
    skill = skill_of(world, empire)
    in_council = (world.turn - 1) % skill.council_turns == 0
    if in_council:
        govern(world, empire)
    if in_council or (empire.enemies and (world.turn - 1) % skill.fleet_turns == 0):
        marshal_fleets(world, empire)


def give_orders(world: World, empire: Empire) -> None:
    """A siege cannot wait for the next council, because the planet falls a turn later."""
    if empire.researching is None:
        _choose_research(world, empire)
    if world.edition.skilled_rivals:
        _give_skilled_orders(world, empire)
        return
    in_council = (world.turn - 1) % world.edition.ai_council_turns == 0
    if in_council:
        _spend(world, empire)
    if in_council or empire.besieged:
        command_fleets(world, empire)
