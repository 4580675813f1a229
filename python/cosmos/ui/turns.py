"""The commands that end turns."""

from cosmos.rules.tables_generated import Command
from cosmos.rules.turn import play_turn
from cosmos.rules.victory import is_over
from cosmos.ui.alerts import needs_attention
from cosmos.ui.arguments import Arguments
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.saving import autosave
from cosmos.ui.status import show_status


def _advance(game: Game, turns: int, *, autopilot: bool = False) -> None:
    game.forget_orders()
    game.alerted = False
    for _ in range(turns):
        if is_over(game.world):
            break
        if game.alerted and not autopilot:
            game.screen.say("input.interrupted")
            break
        play_turn(game.world, game.observer, autopilot=autopilot)
        game.alerted |= not autopilot and needs_attention(game.world, game.view.fog)
    autosave(game)
    show_status(game.view)


@handles(Command.END)
def _end(game: Game, _: Arguments) -> None:
    _advance(game, 1)


@handles(Command.WAIT)
def _wait(game: Game, arguments: Arguments) -> None:
    _advance(game, arguments.number(1, game.world.edition.turn_limit))


@handles(Command.AUTO)
def _auto(game: Game, arguments: Arguments) -> None:
    _advance(game, arguments.number(1, game.world.edition.turn_limit), autopilot=True)
