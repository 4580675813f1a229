"""The commands that change the world, through the same actions as the AI."""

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
from cosmos.rules.limits import BUILDING_COUNT, MAX_SHIPS, NO_SHIPS, SHIP_IDS, Price, Ships
from cosmos.rules.movement import cancel_orders, idle_ships, send_ships
from cosmos.rules.tables_generated import (
    BUILDING_IDS,
    REFUSAL_IDS,
    STARGATE_HEAD_START,
    TECH_IDS,
    TURN_LIMIT,
    Refusal,
)
from cosmos.rules.tech import start_research
from cosmos.rules.world import Planet
from cosmos.ui.arguments import (
    CommandError,
    name_argument,
    number_argument,
    planet_argument,
    seat_argument,
    system_argument,
)
from cosmos.ui.game import Game
from cosmos.ui.research import research_turns
from cosmos.ui.saving import autosave
from cosmos.ui.status import show_status


def _accepted(game: Game, refusal: Refusal | None, *details: str) -> None:
    if refusal:
        raise CommandError(game.screen.translate(f"refusal.{REFUSAL_IDS[refusal]}"), *details)


def _bought(game: Game, refusal: Refusal | None, price: Price) -> None:
    details = []
    if refusal is Refusal.TOO_POOR:
        amounts = map(game.view.describe_price, (price, game.world.player.resources))
        details.append(game.screen.translate("shop.shortfall", *amounts))
    _accepted(game, refusal, *details)


def _confirm_project(game: Game, planet: Planet, project: int, count: int, price: Price) -> None:
    view = game.view
    what = (view.planet_name(planet), view.project_name(project), count)
    game.screen.say("shop.started", *what, view.describe_price(price), project_turns(project))


def command_research(game: Game, words: list[str]) -> None:
    player = game.world.player
    tech = name_argument(game, words[0], TECH_IDS)
    progress = player.progress
    _accepted(game, start_research(game.world, player, tech))
    game.screen.say("research.started", game.view.tech_name(tech), research_turns(player, tech))
    if player.progress < progress:
        game.screen.say("research.head_start", STARGATE_HEAD_START)


def command_build(game: Game, words: list[str]) -> None:
    building = name_argument(game, words[0], BUILDING_IDS)
    planet = planet_argument(game, words[1])
    price = building_price(planet, building)
    _bought(game, start_building(game.world, game.world.player, planet, building), price)
    _confirm_project(game, planet, building, 1, price)


def command_ship(game: Game, words: list[str]) -> None:
    kind = name_argument(game, words[0], SHIP_IDS)
    count = number_argument(game, words[1], 1, MAX_SHIPS)
    planet = planet_argument(game, words[2])
    price = ship_price(game.world.player, kind, count)
    _bought(game, start_ships(game.world, game.world.player, planet, kind, count), price)
    _confirm_project(game, planet, BUILDING_COUNT + kind, count, price)


def _choose_ships(game: Game, pairs: list[str]) -> Ships:
    ships = list(NO_SHIPS)
    for name, count in zip(pairs[::2], pairs[1::2], strict=True):
        kind = name_argument(game, name, SHIP_IDS)
        ships[kind] += number_argument(game, count, 1, MAX_SHIPS)
    return tuple(ships)


def command_go(game: Game, words: list[str]) -> None:
    world, view = game.world, game.view
    origin = system_argument(game, words[0])
    destination = system_argument(game, words[1])
    ships = _choose_ships(game, words[2:]) if words[2:] else idle_ships(world.player, origin)
    _accepted(game, send_ships(world, world.player, origin, destination, ships))
    turns = world.galaxy.distance[origin][destination]
    game.screen.say("shop.sent", view.system_name(destination), view.describe_ships(ships), turns)


def command_stop(game: Game, words: list[str]) -> None:
    system = system_argument(game, words[0])
    _accepted(game, cancel_orders(game.world.player, system))
    game.screen.say("shop.stopped", game.view.system_name(system))


def command_colonise(game: Game, words: list[str]) -> None:
    planet = planet_argument(game, words[0])
    price = colony_price(game.world.player)
    _bought(game, found_colony(game.world, game.world.player, planet), price)


def command_war(game: Game, words: list[str]) -> None:
    _accepted(game, declare_war(game.world, game.world.player, seat_argument(game, words[0])))


def command_peace(game: Game, words: list[str]) -> None:
    _accepted(game, propose_peace(game.world, game.world.player, seat_argument(game, words[0])))


def _advance(game: Game, turns: int, *, autopilot: bool = False) -> None:
    game.advance_turns(turns, autopilot=autopilot)
    autosave(game)
    show_status(game.view)


def command_end(game: Game, _words: list[str]) -> None:
    _advance(game, 1)


def command_wait(game: Game, words: list[str]) -> None:
    _advance(game, number_argument(game, words[0], 1, TURN_LIMIT))


def command_auto(game: Game, words: list[str]) -> None:
    _advance(game, number_argument(game, words[0], 1, TURN_LIMIT), autopilot=True)
