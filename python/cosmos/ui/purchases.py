"""The commands that spend resources on planets, and the one that gets them back."""

from collections.abc import Sequence

from cosmos.core.words import parse_number
from cosmos.rules.economy import (
    check_building,
    check_colony,
    colony_price,
    construction_price,
    find_construction,
    found_colony,
    free_yards,
    project_turns,
    refund_construction,
    start_building,
    start_ships,
    yard_capacity,
)
from cosmos.rules.limits import SHIP_KINDS, Project, Resources
from cosmos.rules.limits_generated import MAX_SHIPS
from cosmos.rules.movement import has_orders_from
from cosmos.rules.refusals import RefusedError
from cosmos.rules.tables_generated import Building, Command, Refusal, Unit
from cosmos.rules.world import Construction, Planet, World
from cosmos.ui.arguments import Arguments
from cosmos.ui.fleet_orders import stop_ships
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.planets import show_free_planets
from cosmos.ui.shop import show_buildings, show_needs, show_ships
from cosmos.ui.targets import Fits, read_planets


def _refuse_on(game: Game, planets: Sequence[Planet], planet: Planet, refusal: Refusal) -> None:
    """Among several planets, a refusal must say which one it is about."""
    if len(planets) > 1:
        game.screen.print_line(f"#{planet.index + 1}:")
    game.say_refusal(refusal)


def _price_of(world: World, planet: Planet, project: Project | None, count: int) -> Resources:
    if project is None:
        return colony_price(world, world.player)
    return construction_price(world, planet, project, count)


def _buy(game: Game, planet: Planet, project: Project | None, count: int) -> None:
    world, view = game.world, game.view
    price = _price_of(world, planet, project, count)
    match project:
        case None:
            found_colony(world, world.player, planet)
            return  # the news confirms it
        case Building():
            start_building(world, world.player, planet, project)
        case Unit():
            start_ships(world, world.player, planet, project, count)
    what = view.planet_name(planet), view.name_of(project), count, view.describe_price(price)
    game.screen.say("shop.started", *what, project_turns(world.edition, project))


def _buy_on_each(
    game: Game, arguments: Arguments, fits: Fits, project: Project | None, count: int = 1
) -> None:
    """A project of None is a colony.

    `all` means as many as can be paid, so it is refused for the price only if it bought nothing.
    """
    world, is_all = game.world, arguments.next == "all" and len(arguments) == 1
    planets = read_planets(game, arguments, fits)
    for planet in planets:
        try:
            _buy(game, planet, project, count)
        except RefusedError as error:
            too_poor = error.refusal is Refusal.TOO_POOR
            if is_all and too_poor and (game.answer.partly_done or planet is not planets[-1]):
                continue
            _refuse_on(game, planets, planet, error.refusal)
            if too_poor:
                amounts = _price_of(world, planet, project, count), world.player.resources
                game.screen.say("shop.shortfall", *map(game.view.describe_price, amounts))
            elif (
                error.refusal is Refusal.NEEDS_TECH
                and isinstance(project, Unit)
                and world.edition.decision_aids
            ):
                show_needs(game.view, project)
        else:
            game.answer.partly_done = True


def _order_ships(game: Game, arguments: Arguments) -> None:
    """With plain arguments the count may stand before the kind, or be left out for one ship."""
    if arguments.is_count_next:
        count, kind = arguments.number(1, MAX_SHIPS), arguments.one_of(SHIP_KINDS)
    else:
        kind = arguments.one_of(SHIP_KINDS)
        has_count = arguments.is_count_next or not arguments.are_plain
        count = arguments.number(1, MAX_SHIPS) if has_count else 1
    world = game.world
    yards = [each for each in free_yards(world.player) if count <= yard_capacity(world, each)]
    _buy_on_each(game, arguments, lambda planet: planet in yards, kind, count)


@handles(Command.SHIP)
def _ship(game: Game, arguments: Arguments) -> None:
    if arguments:
        _order_ships(game, arguments)
    else:
        show_ships(game.view)


@handles(Command.BUILD)
def _build(game: Game, arguments: Arguments) -> None:
    world = game.world
    if not arguments:
        show_buildings(game.view)
    elif (
        arguments.are_plain
        and not arguments.names_one_of(Building)
        and (arguments.is_count_next or arguments.names_one_of(SHIP_KINDS))
    ):
        _order_ships(game, arguments)
    else:
        building = arguments.one_of(Building)

        def fits(planet: Planet) -> bool:
            return not check_building(world, world.player, planet, building)

        _buy_on_each(game, arguments, fits, building)


@handles(Command.COLONISE)
def _colonise(game: Game, arguments: Arguments) -> None:
    if arguments:
        _buy_on_each(game, arguments, lambda each: not check_colony(game.world.player, each), None)
    else:
        show_free_planets(game.view)


def _work_on(world: World, planet: Planet, project: Project | None = None) -> list[Construction]:
    """The player's building there and then the ships, if they are that project or it is None."""
    found = (find_construction(world, planet, in_yard=in_yard) for in_yard in (False, True))
    return [work for work in found if work and (project is None or work.project is project)]


def _read_project(arguments: Arguments) -> Project | None:
    """A word of one or two letters is no kind here, since it may start the name of a system."""
    if len(arguments.next.encode()) <= 2:
        return None
    if arguments.names_one_of(Building):
        return arguments.one_of(Building)
    return arguments.one_of(SHIP_KINDS) if arguments.names_one_of(SHIP_KINDS) else None


def _means_stop(world: World, arguments: Arguments) -> bool:
    """`cancel` is also what a person types for `stop`.

    It means that if a bare number names no planet at work, or if nothing at all is being built.
    """
    number = parse_number(arguments.next, 1, len(world.galaxy.systems))
    if number and len(arguments) == 1:
        has_orders = has_orders_from(world.player, number - 1)
        return has_orders and not _work_on(world, world.planets[number - 1])
    return bool(world.player.orders) and all(work.owner is not world.player for work in world.queue)


@handles(Command.CANCEL)
def _cancel(game: Game, arguments: Arguments) -> None:
    world, view, project = game.world, game.view, _read_project(arguments)
    if project is None and _means_stop(world, arguments):
        stop_ships(game, arguments)
        return
    planets = read_planets(game, arguments, lambda planet: bool(_work_on(world, planet, project)))
    for planet in planets:
        found = _work_on(world, planet, project)
        if not found:
            _refuse_on(game, planets, planet, Refusal.NOTHING_TO_CANCEL)
        for work in found:
            what = view.planet_name(planet), view.name_of(work.project), work.count
            refund = refund_construction(world, work)
            game.screen.say("orders.cancelled", *what, view.describe_price(refund))
            game.answer.partly_done = True
