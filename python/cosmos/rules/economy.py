"""Prices, income, the construction queue and colonies.

Invariant: an action is checked and paid in full before it changes anything, so a refused one leaves
the world as it was. A check does not look at the price.
Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue".
"""

from collections.abc import Sequence
from operator import gt, sub

from cosmos.rules.edition import Edition
from cosmos.rules.facts import Built, ColonyFounded, VictoryNears
from cosmos.rules.holdings import add_ships, replace_planet, set_level
from cosmos.rules.limits import Project, Resources, capped, ships_of_kind
from cosmos.rules.refusals import RefusedError, raise_if
from cosmos.rules.tables_generated import Building, Effect, Refusal, Unit, Victory
from cosmos.rules.tech import finish_research, knows_ship, science_income
from cosmos.rules.victory import nears_economic_goal
from cosmos.rules.world import Construction, Empire, Planet, Stat, World


def _percent_of(amounts: Sequence[int], percent: int) -> Resources:
    metal, gas, crystal = amounts
    return metal * percent // 100, gas * percent // 100, crystal * percent // 100


def building_price(world: World, planet: Planet, building: Building) -> Resources:
    """Of the next level. Level N costs N times the price in the table."""
    return _percent_of(world.edition.buildings[building].price, 100 * (planet.levels[building] + 1))


def ship_price(world: World, empire: Empire, kind: Unit, count: int) -> Resources:
    """The discount is rounded for one ship, so that a batch is no cheaper than its ships singly."""
    each = _percent_of(world.edition.units[kind].price, 100 - empire.bonus[Effect.SHIP_DISCOUNT])
    return _percent_of(each, 100 * count)


def colony_price(world: World, empire: Empire) -> Resources:
    percent = 100 + world.edition.colony_price_step * (len(empire.planets) - 1)
    percent = percent * (100 - empire.bonus[Effect.COLONY_DISCOUNT]) // 100
    return _percent_of(world.edition.colony_price, percent)


def can_afford(resources: Resources, price: Resources) -> bool:
    return not any(map(gt, price, resources))


def _pay(empire: Empire, price: Resources) -> None:
    left = tuple(map(sub, empire.resources, price))
    if min(left) < 0:
        raise RefusedError(Refusal.TOO_POOR)
    empire.resources = left


def income(empire: Empire) -> Resources:
    return _percent_of(empire.mined, 100 + empire.bonus[Effect.INCOME])


def planet_room(world: World, planet: Planet) -> int:
    """How many building levels it holds. Only its owner's technology adds to that."""
    bonus = planet.owner.bonus[Effect.ROOM] if planet.owner else 0
    return world.edition.planet_kinds[planet.kind].room + bonus


def used_room(planet: Planet) -> int:
    return sum(planet.levels)


def yard_capacity(world: World, planet: Planet) -> int:
    """The most ships that the planet can build at once."""
    return planet.levels[Building.YARD] * world.edition.ships_per_yard


def project_turns(edition: Edition, project: Project) -> int:
    if isinstance(project, Building):
        return edition.buildings[project].turns
    return edition.units[project].turns


def check_building(
    world: World, empire: Empire, planet: Planet, building: Building
) -> Refusal | None:
    if planet.owner is not empire:
        return Refusal.NOT_YOUR_PLANET
    if planet.builders_busy:
        return Refusal.PLANET_BUSY
    if planet.levels[building] >= world.edition.buildings[building].top_level:
        return Refusal.TOP_LEVEL
    return Refusal.NO_ROOM if used_room(planet) >= planet_room(world, planet) else None


def start_building(world: World, empire: Empire, planet: Planet, building: Building) -> None:
    raise_if(check_building(world, empire, planet, building))
    _pay(empire, building_price(world, planet, building))
    enqueue(
        world, Construction(empire, planet, building, 1, project_turns(world.edition, building))
    )


def check_ships(
    world: World, empire: Empire, planet: Planet, kind: Unit, count: int
) -> Refusal | None:
    if planet.owner is not empire:
        return Refusal.NOT_YOUR_PLANET
    if not knows_ship(world, empire, kind):
        return Refusal.NEEDS_TECH
    capacity = yard_capacity(world, planet)
    if capacity == 0:
        return Refusal.NO_YARD
    if planet.yard_busy:
        return Refusal.YARD_BUSY
    return Refusal.YARD_TOO_SMALL if count > capacity else None


def start_ships(world: World, empire: Empire, planet: Planet, kind: Unit, count: int) -> None:
    raise_if(check_ships(world, empire, planet, kind, count))
    _pay(empire, ship_price(world, empire, kind, count))
    enqueue(world, Construction(empire, planet, kind, count, project_turns(world.edition, kind)))


def check_colony(empire: Empire, planet: Planet) -> Refusal | None:
    """Ships are asked for first, so that a refusal tells nothing about a system under fog."""
    if not empire.has_ships_at(planet.system):
        return Refusal.NO_SHIPS_THERE
    if planet.owner:
        return Refusal.PLANET_TAKEN
    if any(enemy.has_ships_at(planet.system) for enemy in empire.enemies):
        return Refusal.ENEMY_THERE
    return None


def found_colony(world: World, empire: Empire, planet: Planet) -> None:
    raise_if(check_colony(empire, planet))
    _pay(empire, colony_price(world, empire))
    replace_planet(world, planet, empire)
    world.count_stat(Stat.COLONIES)
    world.announce(ColonyFounded(empire, planet))


def _mark_busy(construction: Construction, *, busy: bool) -> None:
    if isinstance(construction.project, Building):
        construction.planet.builders_busy = busy
    else:
        construction.planet.yard_busy = busy


def enqueue(world: World, construction: Construction) -> None:
    world.queue.append(construction)
    _mark_busy(construction, busy=True)


def cancel_constructions(world: World, planet: Planet) -> None:
    """Nothing is paid back: this is what becomes of the queue of a captured planet."""
    world.queue = [entry for entry in world.queue if entry.planet is not planet]
    planet.builders_busy = planet.yard_busy = False


def _collect_income(world: World, empire: Empire) -> None:
    was_near = nears_economic_goal(world, empire)
    amounts = income(empire)
    empire.gain(*amounts)
    empire.produced = capped(empire.produced + sum(amounts))
    empire.progress = capped(empire.progress + science_income(world, empire))
    empire.flare = False
    if not was_near and nears_economic_goal(world, empire):
        world.announce(VictoryNears(empire, Victory.ECONOMY))


def run_production(world: World) -> None:
    for empire in world.living:
        _collect_income(world, empire)
        finish_research(world, empire)


def _complete_construction(world: World, construction: Construction) -> None:
    owner, planet, project = construction.owner, construction.planet, construction.project
    _mark_busy(construction, busy=False)
    if isinstance(project, Building):
        amount = planet.levels[project] + 1
        set_level(world, owner, planet, project, amount)
    else:
        amount = construction.count
        add_ships(world, owner, planet.system, ships_of_kind(project, amount))
    world.announce(Built(owner, planet, project, amount))


def advance_queue(world: World) -> None:
    waiting = []
    for construction in world.queue:
        construction.turns_left -= 1
        if construction.turns_left:
            waiting.append(construction)
        else:
            _complete_construction(world, construction)
    world.queue = waiting
