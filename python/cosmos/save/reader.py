"""Builds a new world from a save, and refuses any that the rules could not play to the end."""

from cosmos.core.dice import MAX_SEED
from cosmos.core.ids import by_id
from cosmos.rules.compiler import DoctrineError, compile_doctrine
from cosmos.rules.diplomacy import at_war
from cosmos.rules.economy import check_building, check_ships, enqueue, project_turns
from cosmos.rules.edition import Edition
from cosmos.rules.holdings import add_ships, replace_planet
from cosmos.rules.limits import MAX_QUEUE, PLAYER, SHIP_KINDS
from cosmos.rules.limits_generated import (
    MAX_COUNTER,
    MAX_EMPIRES,
    MAX_GRUDGE,
    MAX_RICHNESS,
    MAX_SCORE,
    MAX_SHIPS,
    MAX_SYSTEMS,
    MIN_EMPIRES,
    MIN_SYSTEMS,
)
from cosmos.rules.movement import has_room_for_order
from cosmos.rules.setup import Setup, create_empty_world
from cosmos.rules.sight import remembers_planets
from cosmos.rules.tables_generated import (
    Building,
    Difficulty,
    Identity,
    Personality,
    Resource,
    Tech,
    Victory,
)
from cosmos.rules.tech import check_research, learn_tech, missing_techs
from cosmos.rules.victory import judge
from cosmos.rules.world import Construction, Empire, Ending, Order, Planet, Stat, World
from cosmos.save.document import NOBODY, PROJECTS, Document, SaveError, Value, open_document
from cosmos.save.journal import Journal, read_journal

_TECHS = by_id(Tech)


def _take_system(value: Value, world: World) -> int:
    return value.take_index(world.galaxy.systems)


def _read_galaxy(document: Document, edition: Edition) -> World:
    seed = document.read_number("seed", 0, MAX_SEED)
    dice_state = document.read_number("rng", 0, MAX_SEED)
    turn = document.read_number("turn", 1, edition.turn_limit + 1)
    systems = document.read_number("systems", MIN_SYSTEMS, MAX_SYSTEMS)
    empires = document.read_number("empires", MIN_EMPIRES, MAX_EMPIRES)
    setup = Setup(edition, seed, systems, empires, has_human=True)
    if edition.skilled_rivals:
        with document.open_value("difficulty") as value:
            setup = setup._replace(difficulty=value.take_name(by_id(Difficulty)))
    world = create_empty_world(setup)
    world.dice.state = dice_state
    world.turn = turn
    document.read_number("planets", len(world.planets), len(world.planets))
    return world


def _take_levels(value: Value, edition: Edition) -> tuple[int, ...]:
    return tuple(value.take_number(0, row.top_level) for row in edition.buildings.values())


def _read_planet(document: Document, world: World, planet: Planet) -> None:
    with document.open_value(f"planet.{planet.index}") as value:
        owner = value.take_number(NOBODY, len(world.empires) - 1)
        levels = _take_levels(value, world.edition)
        siege = value.take_flag()
        richness = value.take_numbers(len(Resource), MAX_RICHNESS)
        if owner == NOBODY:
            value.require(not any(levels) and not siege)
            planet.richness = richness
        else:
            empire = world.empires[owner]
            replace_planet(world, planet, empire, levels=levels, richness=richness, siege=siege)


def _read_research(document: Document, key: str, world: World, empire: Empire) -> None:
    with document.open_list(f"{key}.techs") as value:
        while value.has_more():
            tech = value.take_name(_TECHS)
            value.require(tech not in empire.techs)
            learn_tech(world, empire, tech)
        value.require(not any(missing_techs(world, empire, tech) for tech in empire.techs))
    with document.open_list(f"{key}.researching") as value:
        if value.has_more():
            empire.researching = value.take_name(_TECHS)
            value.require(not check_research(world, empire, empire.researching))


def _read_relations(document: Document, key: str, world: World, empire: Empire) -> None:
    """A pair is checked when its later seat is read."""
    seat, earlier = empire.seat, world.empires[: empire.seat]
    with document.open_value(f"{key}.war") as value:
        empire.wars = {other for other in world.empires if value.take_flag()}
        empire.enemies = {other for other in empire.wars if other.planets}
        value.require(not at_war(empire, empire))
        value.require(all(at_war(empire, other) == at_war(other, empire) for other in earlier))
    with document.open_value(f"{key}.since") as value:
        empire.since = list(value.take_numbers(len(world.empires), world.turn))
        value.require(empire.since[seat] == 0)
        value.require(all(empire.since[other.seat] == other.since[seat] for other in earlier))
    with document.open_value(f"{key}.grudge") as value:
        empire.grudge = list(value.take_numbers(len(world.empires), MAX_GRUDGE))
        value.require(empire.grudge[seat] == 0)
    if world.edition.skilled_rivals:
        with document.open_value(f"{key}.wary") as value:
            latest = world.turn + world.edition.wary_turns
            empire.wary_until = list(value.take_numbers(len(world.empires), latest))
            value.require(empire.wary_until[seat] == 0)


def _read_orders(document: Document, key: str, world: World, empire: Empire) -> None:
    with document.open_list(f"{key}.orders") as value:
        while value.has_more():
            value.require(empire.alive and has_room_for_order(empire))
            with value.take_item() as item:
                origin, to, destination = (_take_system(item, world) for _ in range(3))
                item.require(to in world.galaxy.systems[origin].lanes and destination != origin)
                ships = item.take_numbers(len(SHIP_KINDS), MAX_SHIPS)
            empire.orders.append(Order(origin, to, destination, ships))


def _read_empire(document: Document, world: World, empire: Empire) -> None:
    key = f"empire.{empire.seat}"
    with document.open_value(key) as value:
        value.require(value.take_name(by_id(Identity)) is empire.identity)
        empire.personality = value.take_name(by_id(Personality))
        empire.alive = value.take_flag()
        value.require(empire.alive == bool(empire.planets))
        empire.progress, empire.produced = value.take_numbers(2, MAX_COUNTER)
        empire.flare = value.take_flag()
        empire.resources = value.take_numbers(len(Resource), MAX_COUNTER)
    if not empire.alive:
        world.living.remove(empire)
    _read_research(document, key, world, empire)
    _read_relations(document, key, world, empire)
    _read_orders(document, key, world, empire)


def _read_fleets(document: Document, world: World) -> None:
    max_fleets = len(world.galaxy.systems) * len(world.empires)
    for index in range(document.read_number("fleets", 0, max_fleets)):
        with document.open_value(f"fleet.{index}") as value:
            owner = value.take_one_of(world.empires)
            system = _take_system(value, world)
            is_second = system in owner.presences and owner.presences[system].has_fleet
            value.require(owner.alive and not is_second)
            add_ships(world, owner, system, value.take_numbers(len(SHIP_KINDS), MAX_SHIPS))


def _read_construction(value: Value, world: World) -> Construction:
    owner = value.take_one_of(world.empires)
    planet = value.take_one_of(world.planets)
    project = value.take_name(PROJECTS)
    if isinstance(project, Building):
        count = value.take_number(1, 1)
        value.require(not check_building(world, owner, planet, project))
    else:
        count = value.take_number(1, MAX_SHIPS)
        value.require(not check_ships(world, owner, planet, project, count))
    turns_left = value.take_number(1, project_turns(world.edition, project))
    return Construction(owner, planet, project, count, turns_left)


def _read_queue(document: Document, world: World) -> None:
    for index in range(document.read_number("queue", 0, MAX_QUEUE)):
        with document.open_value(f"queue.{index}") as value:
            enqueue(world, _read_construction(value, world))


def _read_offers(document: Document, world: World) -> None:
    with document.open_list("offers") as value:
        while value.has_more():
            with value.take_item() as item:
                empire = item.take_one_of(world.empires)
                item.require(empire.seat != PLAYER and empire.offer_turn is None)
                item.take_number(PLAYER, PLAYER)
                earliest = max(1, world.turn - world.edition.offer_turns)
                empire.offer_turn = item.take_number(earliest, world.turn)


def _read_victory(document: Document, world: World) -> None:
    """An ending must be the one that the world shows. A game without one must be able to go on."""
    turn_limit = world.edition.turn_limit
    with document.open_list("victory") as value:
        if not value.has_more():
            value.require(world.turn <= turn_limit and world.player.alive and len(world.living) > 1)
            return
        kind, winner = value.take_name(by_id(Victory)), value.take_one_of(world.empires)
        world.victory = Ending(kind, winner, value.take_number(1, turn_limit))
        value.require(winner.alive and world.victory == judge(world, world.turn - 1))


def _read_history(document: Document, world: World) -> None:
    by_seat: list[list[int]] = []
    for empire in world.empires:
        scores: list[int] = []
        by_seat.append(scores)
        with document.open_list(f"history.{empire.seat}") as value:
            while value.has_more():
                scores.append(value.take_number(0, MAX_SCORE))
            value.require(len(scores) < world.turn and len(scores) == len(by_seat[0]))
    world.history = list(zip(*by_seat, strict=True))


def _read_records(document: Document, world: World) -> None:
    with document.open_value("stats") as value:
        world.stats = {stat: value.take_number(0, MAX_COUNTER) for stat in Stat}
    _read_victory(document, world)
    with document.open_value("explored") as value:
        systems = range(len(world.galaxy.systems))
        world.explored = {system for system in systems if value.take_flag()}
    _read_history(document, world)


def _read_standing_orders(document: Document, world: World) -> None:
    with document.open_list("goal") as value:
        if value.has_more():
            world.research_goal = value.take_name(_TECHS)
            value.require(bool(missing_techs(world, world.player, world.research_goal)))
    rally = document.read_number("rally", NOBODY, len(world.galaxy.systems) - 1)
    world.rally = None if rally == NOBODY else rally


def _read_seen_levels(document: Document, world: World) -> None:
    with document.open_value("seen") as value:
        for planet in world.planets:
            with value.take_item() as item:
                planet.seen_levels = _take_levels(item, world.edition)


def _read_doctrine(document: Document, world: World) -> None:
    if document.has_key("doctrine"):
        try:
            world.doctrine = compile_doctrine(document.take_entry("doctrine"))
        except DoctrineError as error:
            raise SaveError("value", "doctrine") from error


def _read_world(document: Document, edition: Edition) -> World:
    world = _read_galaxy(document, edition)
    for planet in world.planets:
        _read_planet(document, world, planet)
    for empire in world.empires:
        _read_empire(document, world, empire)
    _read_fleets(document, world)
    _read_queue(document, world)
    _read_offers(document, world)
    _read_records(document, world)
    if edition.standing_orders:
        _read_standing_orders(document, world)
    if remembers_planets(world):
        _read_seen_levels(document, world)
    _read_doctrine(document, world)
    return world


def read_save(content: bytes) -> tuple[World, Journal]:
    """Raises SaveError at the first check that fails."""
    document, edition = open_document(content)
    world = _read_world(document, edition)
    journal = read_journal(document, world)
    document.refuse_unused_keys()
    return world, journal
