"""Taking orders back.

The game before each order is kept as a save, which also shows whether the order changed anything.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from cosmos.rules.tables_generated import Command, Rejection
from cosmos.save.reader import read_save
from cosmos.save.writer import write_save
from cosmos.ui.arguments import Arguments, reject
from cosmos.ui.game import Game, PastOrder
from cosmos.ui.handlers import handles
from cosmos.ui.saving import autosave
from cosmos.ui.screen import quoted


def _snapshot(game: Game) -> bytes:
    return write_save(game.world, game.journal, summary="-")


@contextmanager
def keeping_order(game: Game, command: Command, line: str) -> Iterator[None]:
    before = _snapshot(game)
    yield
    if _snapshot(game) == before:
        return
    if game.world.edition.commands[command].answered:
        game.forget_orders()
        game.was_answered = True
    elif command is not Command.UNDO:
        game.past_orders.append(PastOrder(line, before))
    autosave(game)


@handles(Command.UNDO)
def _undo(game: Game, _: Arguments) -> None:
    if not game.past_orders:
        reason = Rejection.CANNOT_UNDO if game.was_answered else Rejection.NOTHING_TO_UNDO
        raise reject(game, reason, f"orders.{reason.id}")
    order = game.past_orders.pop()
    game.enter_world(*read_save(order.before))
    game.screen.say("orders.undone", quoted(order.command))
