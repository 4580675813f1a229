"""Prices, income, the construction queue and colonies.

Invariant: an action is checked and paid in full before it changes anything, so a refused one leaves
the world as it was. A check does not look at the price.
Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue".
"""

from collections.abc import Sequence
from contextlib import suppress

from cosmos.core.numbers import divide_up
from cosmos.rules.edition import Edition
from cosmos.rules.facts import Built, ColonyFounded, VictoryNears
from cosmos.rules.holdings import add_ships, replace_planet, set_level
from cosmos.rules.limits import Project, Resources, capped, ships_of_kind
from cosmos.rules.movement import send_ships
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
    return each if count == 1 else _percent_of(each, 100 * count)


def colony_price(world: World, empire: Empire) -> Resources:
    percent = 100 + world.edition.colony_price_step * (len(empire.planets) - 1)
    percent = percent * (100 - empire.bonus[Effect.COLONY_DISCOUNT]) // 100
    return _percent_of(world.edition.colony_price, percent)


def construction_price(world: World, planet: Planet, project: Project, count: int) -> Resources:
    """What the player pays today, which is never more than was paid on an earlier turn."""
    if isinstance(project, Building):
        return building_price(world, planet, project)
    return ship_price(world, world.player, project, count)


def _payback(empire: Empire, planet: Planet, price: Resources) -> int | None:
    """The turns until a purchase has yielded its price, or None if it never will.

    A colony and a mine level each add the planet's richness once. All resources count alike.
    """
    gain = sum(planet.richness) * (100 + empire.bonus[Effect.INCOME])
    return divide_up(100 * sum(price), gain) if gain else None


def mine_payback(world: World, empire: Empire, planet: Planet) -> int | None:
    turns = _payback(empire, planet, building_price(world, planet, Building.MINE))
    return None if turns is None else world.edition.buildings[Building.MINE].turns + turns


def colony_payback(world: World, empire: Empire, planet: Planet) -> int | None:
    return _payback(empire, planet, colony_price(world, empire))


def can_afford(resources: Resources, price: Resources) -> bool:
    (metal, gas, crystal), (had_metal, had_gas, had_crystal) = price, resources
    return metal <= had_metal and gas <= had_gas and crystal <= had_crystal


def _pay(empire: Empire, price: Resources) -> None:
    if not can_afford(empire.resources, price):
        raise RefusedError(Refusal.TOO_POOR)
    (metal, gas, crystal), (had_metal, had_gas, had_crystal) = price, empire.resources
    empire.resources = had_metal - metal, had_gas - gas, had_crystal - crystal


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


def free_yards(empire: Empire) -> list[Planet]:
    yard = Building.YARD
    return [planet for planet in empire.planets if planet.levels[yard] and not planet.yard_busy]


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
    for enemy in empire.enemies:
        if enemy.has_ships_at(planet.system):
            return Refusal.ENEMY_THERE
    return None


def colony_sites(world: World, empire: Empire) -> list[Planet]:
    """Where it could found a colony, the price apart, by system and orbit."""
    return [
        planet
        for system in sorted(world.land.intersection(empire.presences))
        for planet in world.orbits[system]
        if not planet.owner and not check_colony(empire, planet)
    ]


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


def find_construction(world: World, planet: Planet, *, in_yard: bool) -> Construction | None:
    """What the player builds there, in the yard or else on the ground."""
    for work in world.queue:
        is_here = work.planet is planet and work.owner is world.player
        if is_here and isinstance(work.project, Unit) == in_yard:
            return work
    return None


def refund_construction(world: World, work: Construction) -> Resources:
    """Take one of the player's out of the queue, and return what is paid back."""
    price = construction_price(world, work.planet, work.project, work.count)
    work.owner.gain(*price)
    _mark_busy(work, busy=False)
    world.queue.remove(work)
    return price


def cancel_constructions(world: World, planet: Planet) -> None:
    """Nothing is paid back: this is what becomes of the queue of a captured planet."""
    world.queue = [entry for entry in world.queue if entry.planet is not planet]
    planet.builders_busy = planet.yard_busy = False


def _collect_income(world: World, empire: Empire) -> None:
    was_near = nears_economic_goal(world, empire)
    metal, gas, crystal = income(empire)
    empire.gain(metal, gas, crystal)
    empire.produced = capped(empire.produced + metal + gas + crystal)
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
        ships = ships_of_kind(project, amount)
        add_ships(world, owner, planet.system, ships)
        if world.rally is not None and owner is world.player:
            with suppress(RefusedError):  # they stay
                send_ships(world, owner, planet.system, world.rally, ships)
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
