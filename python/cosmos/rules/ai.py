"""Research and spending. The AI draws no dice and acts only through the player's own actions.

A want is the more urgent the less the empire has of it, weighted by its personality.
It spends and moves in councils a few turns apart, which is what keeps a turn cheap.
"""

from operator import mul

from cosmos.rules.admiral import command_fleets
from cosmos.rules.economy import (
    building_price,
    check_building,
    check_colony,
    colony_price,
    found_colony,
    ship_price,
    start_building,
    start_ships,
)
from cosmos.rules.holdings import STRENGTHS
from cosmos.rules.limits import (
    BUILDING_COUNT,
    FORT,
    LAB,
    METAL,
    MINE,
    NO_SHIPS,
    SHIP_COUNT,
    YARD,
    Price,
)
from cosmos.rules.tables_generated import (
    AI_COUNCIL_TURNS,
    AI_LEAST_PRIORITY,
    AI_SHIP_SCALE,
    AI_YARD_SCALE,
    SHIPS_PER_YARD,
    TECH_TABLE,
    UNIT_TABLE,
)
from cosmos.rules.tech import PREREQUISITES, TECHS, knows_ship, start_research
from cosmos.rules.world import Empire, Planet, World

# The first wants are the buildings.
WANT_SHIPS = BUILDING_COUNT
WANT_COLONY = BUILDING_COUNT + 1

Budget = list[int]  # what is left to spend of each resource


def _choose_research(world: World, empire: Empire) -> None:
    studies, known = empire.personality.studies, empire.techs

    def appeal(tech: int) -> int:
        return 1000 * studies[TECH_TABLE[tech].branch] // TECH_TABLE[tech].cost

    if choices := [tech for tech in TECHS if tech not in known and PREREQUISITES[tech] <= known]:
        start_research(world, empire, max(choices, key=appeal))


def _set_aside(budget: Budget, price: Price) -> bool:
    """Take the price out of the budget. What it cannot pay yet, it saves for."""
    affordable = True
    for resource, amount in enumerate(price):
        if amount <= budget[resource]:
            budget[resource] -= amount
        else:
            budget[resource] = 0
            affordable = False
    return affordable


def _total_richness(planet: Planet) -> int:
    return sum(planet.richness)


def _suits_planet(empire: Empire, planet: Planet, building: int) -> bool:
    """Levels grow dearer, so it builds evenly, and no more labs or mines than the planet repays."""
    level = planet.levels[building]
    if planet.building or (level - 1) * len(empire.planets) > empire.levels[building]:
        return False
    if building == LAB:
        return level + 1 < planet.kind.science
    return building != MINE or level < _total_richness(planet)


def _buy_buildings(world: World, empire: Empire, building: int, quota: int, budget: Budget) -> None:
    for planet in empire.planets:
        if _suits_planet(empire, planet, building) and not check_building(empire, planet, building):
            if not _set_aside(budget, building_price(planet, building)):
                return
            start_building(world, empire, planet, building)
            quota -= 1
            if quota == 0:
                return


def _likeliest_target(world: World, empire: Empire) -> int:
    """The kind of unit that makes up most of the rivals' strength: of enemies, if it has any."""
    foes = [world.empires[seat] for seat in empire.enemies] or world.living
    fleets = [NO_SHIPS]
    forts = 0
    for foe in foes:
        if foe is not empire:
            fleets += [post.ships for post in foe.posts.values() if post.strength]
            forts += foe.levels[FORT]
    units = (*map(sum, zip(*fleets, strict=True)), forts)
    strengths = list(map(mul, units, STRENGTHS))
    return strengths.index(max(strengths))


def _choose_counter(empire: Empire, target: int) -> int:
    def appeal(kind: int) -> int:
        return 100 * UNIT_TABLE[kind].damage[target] // STRENGTHS[kind]

    return max([kind for kind in range(SHIP_COUNT) if knows_ship(empire, kind)], key=appeal)


def _affordable_count(budget: Budget, each: Price, count: int) -> int:
    for resource, amount in enumerate(each):
        if amount * count > budget[resource]:
            count = budget[resource] // amount
    return count


def _buy_ships(world: World, empire: Empire, quota: int, budget: Budget) -> None:
    yards = [planet for planet in empire.planets if planet.levels[YARD] and not planet.launching]
    if not yards:
        return
    kind = _choose_counter(empire, _likeliest_target(world, empire))
    each = ship_price(empire, kind, 1)
    for planet in yards[:quota]:
        count = max(1, _affordable_count(budget, each, planet.levels[YARD] * SHIPS_PER_YARD))
        if not _set_aside(budget, ship_price(empire, kind, count)):
            return
        start_ships(world, empire, planet, kind, count)


def _buy_colonies(world: World, empire: Empire, quota: int, budget: Budget) -> None:
    for system in sorted(world.land.intersection(empire.posts)):
        for planet in world.orbits[system]:
            if planet.owner is None and not check_colony(world, empire, planet):
                if quota == 0 or not _set_aside(budget, colony_price(empire)):
                    return
                found_colony(world, empire, planet)
                quota -= 1


def _rank_wants(empire: Empire) -> list[int]:
    weights = empire.personality.war_wants if empire.enemies else empire.personality.wants
    owned = [*empire.levels, empire.fleet_strength // AI_SHIP_SCALE, len(empire.planets)]
    owned[YARD] *= AI_YARD_SCALE
    return [100 * weights[want] // (count + 2) for want, count in enumerate(owned)]


def _most_urgent(priorities: list[int]) -> int:
    return priorities.index(max(priorities))


def _spend(world: World, empire: Empire) -> None:
    """The most urgent want buys first, and the most. Everything costs metal, so none ends it."""
    budget = list(empire.resources)
    priorities = _rank_wants(empire)
    while budget[METAL] > 0:
        want = _most_urgent(priorities)
        quota = priorities[want] // AI_LEAST_PRIORITY
        if quota == 0:
            return
        priorities[want] = 0
        if want == WANT_COLONY:
            _buy_colonies(world, empire, quota, budget)
        elif want == WANT_SHIPS:
            _buy_ships(world, empire, quota, budget)
        else:
            _buy_buildings(world, empire, want, quota, budget)


def give_orders(world: World, empire: Empire) -> None:
    if empire.researching is None:
        _choose_research(world, empire)
    in_council = (world.turn - 1) % AI_COUNCIL_TURNS == 0
    if in_council:
        _spend(world, empire)
    if in_council or empire.besieged:
        command_fleets(world, empire)
