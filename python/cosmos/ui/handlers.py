"""Joins the commands of data/commands.toml to the functions that carry them out."""

from collections.abc import Callable

from cosmos.rules.tables_generated import Command
from cosmos.ui.arguments import Arguments
from cosmos.ui.game import Game

Handler = Callable[[Game, Arguments], None]

HANDLERS: dict[Command, Handler] = {}


def handles(command: Command) -> Callable[[Handler], Handler]:
    """The handler is called only with a number of arguments that the command's row allows."""

    def register(handler: Handler) -> Handler:
        HANDLERS[command] = handler
        return handler

    return register
