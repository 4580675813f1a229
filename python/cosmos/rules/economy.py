"""Prices, income, the construction queue and colonies.

A check says why its action would be refused, or None. Only the action itself looks at the price.
"""

from functools import cache

from cosmos.rules.facts import Built, ColonyFounded, VictoryNears
from cosmos.rules.holdings import add_ships, replace_planet, set_level, ships_of_kind
from cosmos.rules.limits import (
    BUILDING_COUNT,
    COLONY_DISCOUNT,
    CRYSTAL,
    GAS,
    INCOME_BONUS,
    METAL,
    ROOM_BONUS,
    SHIP_DISCOUNT,
    YARD,
    Price,
    capped,
)
from cosmos.rules.tables_generated import (
    BUILDING_TABLE,
    COLONY_PRICE,
    COLONY_PRICE_STEP,
    ECONOMIC_WARNING,
    SHIPS_PER_YARD,
    UNIT_TABLE,
    Refusal,
)
from cosmos.rules.tech import finish_research, knows_ship, science_income
from cosmos.rules.world import Construction, Empire, Planet, Stat, World


@cache  # there are few prices, and the AI asks for them all the time
def _scale_price(base: Price, percent: int) -> Price:
    return tuple(amount * percent // 100 for amount in base)


@cache
def _multiply_price(base: Price, factor: int) -> Price:
    return tuple(amount * factor for amount in base)


def building_price(planet: Planet, building: int) -> Price:
    return _multiply_price(BUILDING_TABLE[building].price, planet.levels[building] + 1)


def ship_price(empire: Empire, kind: int, count: int) -> Price:
    each = _scale_price(UNIT_TABLE[kind].price, 100 - empire.bonus[SHIP_DISCOUNT])
    return _multiply_price(each, count)


def colony_price(empire: Empire) -> Price:
    percent = 100 + COLONY_PRICE_STEP * (len(empire.planets) - 1)
    return _scale_price(COLONY_PRICE, percent * (100 - empire.bonus[COLONY_DISCOUNT]) // 100)


def can_afford(resources: Price, price: Price) -> bool:
    metal, gas, crystal = price
    return metal <= resources[METAL] and gas <= resources[GAS] and crystal <= resources[CRYSTAL]


def _pay(empire: Empire, price: Price) -> Refusal | None:
    if not can_afford(empire.resources, price):
        return Refusal.TOO_POOR
    metal, gas, crystal = empire.resources
    empire.resources = (metal - price[METAL], gas - price[GAS], crystal - price[CRYSTAL])
    return None


def income(empire: Empire) -> Price:
    metal, gas, crystal = empire.mined
    percent = 100 + empire.bonus[INCOME_BONUS]
    return metal * percent // 100, gas * percent // 100, crystal * percent // 100


def planet_room(planet: Planet) -> int:
    return planet.kind.room + (planet.owner.bonus[ROOM_BONUS] if planet.owner else 0)


def used_room(planet: Planet) -> int:
    return sum(planet.levels)


def project_turns(project: int) -> int:
    if project < BUILDING_COUNT:
        return BUILDING_TABLE[project].turns
    return UNIT_TABLE[project - BUILDING_COUNT].turns


def check_building(empire: Empire, planet: Planet, building: int) -> Refusal | None:
    if planet.owner is not empire:
        return Refusal.NOT_YOUR_PLANET
    if planet.building:
        return Refusal.PLANET_BUSY
    if planet.levels[building] >= BUILDING_TABLE[building].top_level:
        return Refusal.TOP_LEVEL
    return Refusal.NO_ROOM if used_room(planet) >= planet_room(planet) else None


def start_building(world: World, empire: Empire, planet: Planet, building: int) -> Refusal | None:
    refusal = check_building(empire, planet, building)
    refusal = refusal or _pay(empire, building_price(planet, building))
    if not refusal:
        enqueue(world, Construction(empire, planet, building, 1, project_turns(building)))
    return refusal


def check_ships(empire: Empire, planet: Planet, kind: int, count: int) -> Refusal | None:
    if planet.owner is not empire:
        return Refusal.NOT_YOUR_PLANET
    if not knows_ship(empire, kind):
        return Refusal.NEEDS_TECH
    if planet.levels[YARD] == 0:
        return Refusal.NO_YARD
    if planet.launching:
        return Refusal.YARD_BUSY
    return Refusal.YARD_TOO_SMALL if count > planet.levels[YARD] * SHIPS_PER_YARD else None


def start_ships(
    world: World, empire: Empire, planet: Planet, kind: int, count: int
) -> Refusal | None:
    refusal = check_ships(empire, planet, kind, count)
    refusal = refusal or _pay(empire, ship_price(empire, kind, count))
    if not refusal:
        project = BUILDING_COUNT + kind
        enqueue(world, Construction(empire, planet, project, count, project_turns(project)))
    return refusal


def check_colony(world: World, empire: Empire, planet: Planet) -> Refusal | None:
    """Ships are asked for first, so that a refusal tells nothing about a system under fog."""
    if not empire.has_ships_at(planet.system):
        return Refusal.NO_SHIPS_THERE
    if planet.owner is not None:
        return Refusal.PLANET_TAKEN
    for seat in empire.enemies:
        if world.empires[seat].has_ships_at(planet.system):
            return Refusal.ENEMY_THERE
    return None


def found_colony(world: World, empire: Empire, planet: Planet) -> Refusal | None:
    refusal = check_colony(world, empire, planet) or _pay(empire, colony_price(empire))
    if not refusal:
        replace_planet(world, planet, empire, planet.levels, planet.richness)
        world.count_stat(Stat.COLONIES)
        world.announce(ColonyFounded(empire.seat, planet.index))
    return refusal


def _mark_busy(construction: Construction, *, busy: bool) -> None:
    if construction.project < BUILDING_COUNT:
        construction.planet.building = busy
    else:
        construction.planet.launching = busy


def enqueue(world: World, construction: Construction) -> None:
    world.queue.append(construction)
    _mark_busy(construction, busy=True)


def cancel_constructions(world: World, planet: Planet) -> None:
    world.queue = [entry for entry in world.queue if entry.planet is not planet]
    planet.building = planet.launching = False


def _collect_income(world: World, empire: Empire) -> None:
    before = empire.produced
    amounts = income(empire)
    empire.gain(amounts)
    empire.produced = capped(before + sum(amounts))
    empire.progress = capped(empire.progress + science_income(empire))
    empire.flare = False
    if before < ECONOMIC_WARNING <= empire.produced:
        world.announce(VictoryNears(empire.seat, by_science=False))


def run_production(world: World) -> None:
    for empire in world.living:
        _collect_income(world, empire)
        finish_research(world, empire)


def _complete_construction(world: World, construction: Construction) -> None:
    owner, planet, project = construction.owner, construction.planet, construction.project
    _mark_busy(construction, busy=False)
    if project < BUILDING_COUNT:
        amount = planet.levels[project] + 1
        set_level(owner, planet, project, amount)
    else:
        amount = construction.count
        add_ships(world, owner, planet.system, ships_of_kind(project - BUILDING_COUNT, amount))
    world.announce(Built(owner.seat, planet.index, project, amount))


def advance_queue(world: World) -> None:
    waiting = []
    for construction in world.queue:
        construction.turns_left -= 1
        if construction.turns_left:
            waiting.append(construction)
        else:
            _complete_construction(world, construction)
    world.queue = waiting
