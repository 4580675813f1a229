"""The commands that give the player's orders, through the same actions as the AI's.

Where an action publishes a fact, the news is its only confirmation.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from cosmos.core.ids import by_id
from cosmos.rules.diplomacy import declare_war, propose_peace
from cosmos.rules.economy import (
    building_price,
    colony_price,
    found_colony,
    project_turns,
    ship_price,
    start_building,
    start_ships,
)
from cosmos.rules.limits import NO_SHIPS, SHIP_KINDS, Project, Resources, Ships
from cosmos.rules.limits_generated import MAX_SHIPS
from cosmos.rules.movement import cancel_orders, idle_ships, send_ships
from cosmos.rules.refusals import RefusedError
from cosmos.rules.tables_generated import Building, Command, Refusal, Tech
from cosmos.rules.tech import research_turns, start_research
from cosmos.rules.world import Planet
from cosmos.save.slots import Slot
from cosmos.ui.arguments import Arguments, CommandError
from cosmos.ui.doctrines import compile_file, show_doctrine
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.planets import show_free_planets
from cosmos.ui.research import show_tech
from cosmos.ui.shop import show_buildings, show_ships
from cosmos.ui.slots import BadFileError


@contextmanager
def _paying(game: Game, price: Resources) -> Iterator[None]:
    """A refusal for the price also says what is lacking."""
    try:
        yield
    except RefusedError as error:
        if error.refusal is not Refusal.TOO_POOR:
            raise
        amounts = map(game.view.describe_price, (price, game.world.player.resources))
        shortfall = game.screen.translate("shop.shortfall", *amounts)
        raise CommandError(game.screen.translate("refusal.too_poor"), shortfall) from error


def _confirm(game: Game, planet: Planet, project: Project, count: int, price: Resources) -> None:
    view, turns = game.view, project_turns(game.world.edition, project)
    what = (view.planet_name(planet), view.name_of(project), count)
    game.screen.say("shop.started", *what, view.describe_price(price), turns)


@handles(Command.RESEARCH)
def _research(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_tech(game.view)
        return
    world, player = game.world, game.world.player
    tech, progress = arguments.choice(by_id(Tech)), player.progress
    start_research(world, player, tech)
    game.screen.say(
        "research.started", game.view.name_of(tech), research_turns(world, player, tech)
    )
    if player.progress < progress:
        game.screen.say("research.head_start", world.edition.stargate_head_start)


@handles(Command.BUILD)
def _build(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_buildings(game.view)
        return
    building, planet = arguments.choice(by_id(Building)), arguments.planet()
    price = building_price(game.world, planet, building)
    with _paying(game, price):
        start_building(game.world, game.world.player, planet, building)
    _confirm(game, planet, building, 1, price)


@handles(Command.SHIP)
def _ship(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_ships(game.view)
        return
    kind, count = arguments.choice(by_id(SHIP_KINDS)), arguments.number(1, MAX_SHIPS)
    planet = arguments.planet()
    price = ship_price(game.world, game.world.player, kind, count)
    with _paying(game, price):
        start_ships(game.world, game.world.player, planet, kind, count)
    _confirm(game, planet, kind, count, price)


@handles(Command.COLONISE)
def _colonise(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_free_planets(game.view)
        return
    with _paying(game, colony_price(game.world, game.world.player)):
        found_colony(game.world, game.world.player, arguments.planet())


def _choose_ships(arguments: Arguments) -> Ships:
    ships = list(NO_SHIPS)
    while arguments:
        kind = arguments.choice(by_id(SHIP_KINDS))
        ships[kind] += arguments.number(1, MAX_SHIPS)
    return tuple(ships)


@handles(Command.GO)
def _go(game: Game, arguments: Arguments) -> None:
    world, view = game.world, game.view
    origin, destination = arguments.system(), arguments.system()
    ships = _choose_ships(arguments) if arguments else idle_ships(world.player, origin)
    send_ships(world, world.player, origin, destination, ships)
    turns = world.galaxy.distance[origin][destination]
    game.screen.say("shop.sent", view.system_name(destination), view.describe_ships(ships), turns)


@handles(Command.STOP)
def _stop(game: Game, arguments: Arguments) -> None:
    system = arguments.system()
    cancel_orders(game.world.player, system)
    game.screen.say("shop.stopped", game.view.system_name(system))


@handles(Command.WAR)
def _war(game: Game, arguments: Arguments) -> None:
    declare_war(game.world, game.world.player, arguments.empire())


@handles(Command.PEACE)
def _peace(game: Game, arguments: Arguments) -> None:
    propose_peace(game.world, game.world.player, arguments.empire())


@handles(Command.DOCTRINE)
def _doctrine(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_doctrine(game.view)
    elif arguments.take("off"):
        game.world.doctrine = None
        game.screen.say("doctrine.none")
    else:
        path = arguments.word()
        reading = game.storage.read_slot(Slot.NAMED, path)
        try:
            game.world.doctrine = compile_file(game.screen, path, reading)
        except BadFileError as error:
            game.screen.print_line(str(error))
            game.screen.say("doctrine.unchanged")
        else:
            game.screen.say("doctrine.set")
