"""How a line finds its way to a handler. The edition has the table of commands."""

from cosmos.core.ids import ids_of
from cosmos.core.words import after_first_word, split_words
from cosmos.rules.edition import Edition
from cosmos.rules.refusals import RefusedError
from cosmos.rules.tables_generated import Command, CommandRow
from cosmos.rules.victory import is_over
from cosmos.ui import actions, saving, turns, views  # noqa: F401 (they register their handlers)
from cosmos.ui.arguments import Arguments, CommandError, usage_of
from cosmos.ui.game import Game
from cosmos.ui.handlers import HANDLERS, handles
from cosmos.ui.help import find_command
from cosmos.ui.screen import listed


@handles(Command.QUIT)
def _quit(game: Game, _: Arguments) -> None:
    game.screen.say("ending.goodbye")
    game.has_quit = True


if _unhandled := set(Command) - HANDLERS.keys():
    raise NotImplementedError(f"commands without a handler: {listed(ids_of(_unhandled))}")


def split_command(edition: Edition, line: str) -> list[str]:
    """A path is kept as it was typed, and counts as one word. The word `off` alone is no path."""
    words = split_words(line)
    if words[1:] not in ([], ["off"]) and any(
        row.path and words[0] in row.words for row in edition.commands.values()
    ):
        return [words[0], after_first_word(line)]
    return words


def _takes(row: CommandRow, count: int) -> bool:
    extra = count - row.required - row.optional
    return count >= row.required and (extra <= 0 or (row.repeats > 0 and extra % row.repeats == 0))


def _dispatch(game: Game, words: list[str]) -> None:
    if words:
        command = find_command(game, words[0])
    else:
        command = Command.QUIT if is_over(game.world) else Command.MAP
    row, arguments = game.world.edition.commands[command], Arguments(game, words[1:])
    only_shows = row.shows and not arguments
    if row.acts and not only_shows and is_over(game.world):
        game.screen.say("ending.over")
    elif only_shows or _takes(row, len(arguments)):
        HANDLERS[command](game, arguments)
    else:
        game.screen.say("input.usage", usage_of(row))


def run_command(game: Game, words: list[str]) -> None:
    try:
        _dispatch(game, words)
    except RefusedError as error:
        game.screen.say(f"refusal.{error.refusal.id}")
    except CommandError as error:
        for sentence in error.args:
            game.screen.print_prose(sentence)
