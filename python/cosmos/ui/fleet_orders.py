"""The commands that move ships."""

from cosmos.rules.limits import NO_SHIPS, SHIP_KINDS, Ships
from cosmos.rules.limits_generated import MAX_SHIPS
from cosmos.rules.movement import cancel_orders, idle_ships, send_ships
from cosmos.rules.refusals import RefusedError
from cosmos.rules.sight import known_distance
from cosmos.rules.tables_generated import Command, Refusal
from cosmos.rules.world import Empire
from cosmos.ui.arguments import Arguments, only_one
from cosmos.ui.fleets import show_rally
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.targets import read_system


def _systems_with_idle_ships(player: Empire) -> list[int]:
    return [at for at in player.systems_with_ships() if idle_ships(player, at) != NO_SHIPS]


def _read_ships(arguments: Arguments) -> Ships:
    ships = list(NO_SHIPS)
    while arguments:
        if arguments.is_count_next:
            count, kind = arguments.number(1, MAX_SHIPS), arguments.one_of(SHIP_KINDS)
        else:
            kind, count = arguments.one_of(SHIP_KINDS), arguments.number(1, MAX_SHIPS)
        ships[kind] += count
    return tuple(ships)


def _send(game: Game, origin: int, destination: int, ships: Ships) -> None:
    world, view = game.world, game.view
    try:
        send_ships(world, world.player, origin, destination, ships)
    except RefusedError as error:
        game.say_refusal(error.refusal)
        return
    game.answer.partly_done = True
    turns = known_distance(world, view.fog, origin, destination)
    key = "orders.sent" if turns is None else "shop.sent"
    game.screen.say(key, view.system_name(destination), view.describe_ships(ships), turns)


def _send_everything(game: Game, arguments: Arguments) -> None:
    player, destination = game.world.player, read_system(game, arguments)
    arguments.finish()
    origins = [system for system in _systems_with_idle_ships(player) if system != destination]
    if not origins:
        raise RefusedError(Refusal.TOO_FEW_SHIPS)
    for origin in origins:
        _send(game, origin, destination, idle_ships(player, origin))


@handles(Command.GO)
def _go(game: Game, arguments: Arguments) -> None:
    player = game.world.player
    if arguments.are_plain and arguments.take("all"):
        _send_everything(game, arguments)
        return
    if len(arguments) % 2:  # ships come in pairs of words, so the origin is left out
        origin = only_one(game, _systems_with_idle_ships(player), game.view.system_name)
    else:
        origin = read_system(game, arguments)
    destination = read_system(game, arguments)
    ships = _read_ships(arguments) if arguments else idle_ships(player, origin)
    _send(game, origin, destination, ships)


@handles(Command.STOP)
def stop_ships(game: Game, arguments: Arguments) -> None:
    player = game.world.player
    origins = list(dict.fromkeys(order.origin for order in player.orders))
    if arguments.take_all():
        if not origins:
            raise RefusedError(Refusal.NO_ORDERS)
    elif arguments:
        origins = [read_system(game, arguments)]
        arguments.finish()
    else:
        origins = [only_one(game, sorted(origins), game.view.system_name)]
    for origin in origins:
        cancel_orders(player, origin)
        game.screen.say("shop.stopped", game.view.system_name(origin))


@handles(Command.RALLY)
def _rally(game: Game, arguments: Arguments) -> None:
    if arguments:
        system = None if arguments.take("off") else read_system(game, arguments)
        arguments.finish()
        game.world.rally = system
    show_rally(game.view)
