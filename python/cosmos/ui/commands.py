"""How a line finds its way to a handler. The edition has the table of commands."""

# Importing these registers their handlers.
from collections.abc import Iterator
from contextlib import contextmanager

from cosmos.core.ids import ids_of
from cosmos.core.words import after_first_word, split_words
from cosmos.rules.edition import Edition
from cosmos.rules.refusals import RefusedError
from cosmos.rules.tables_generated import Command, CommandRow, Rejection
from cosmos.rules.victory import is_over
from cosmos.ui import actions, fleet_orders, forecasts, purchases, saving, turns, views  # noqa: F401
from cosmos.ui.arguments import Arguments, CommandError, reject
from cosmos.ui.game import Answer, Game
from cosmos.ui.handlers import HANDLERS, handles
from cosmos.ui.help import find_command, unknown_command
from cosmos.ui.screen import listed
from cosmos.ui.undo import keeping_order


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


@contextmanager
def _saying_refusals(game: Game) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        game.say_refusal(error.refusal)
    except CommandError as error:
        game.answer.refuse(error.rejection)
        for sentence in error.sentences:
            game.screen.print_prose(sentence)


def _dispatch(game: Game, words: list[str]) -> None:
    edition = game.world.edition
    for_empty_line = Command.QUIT if is_over(game.world) else Command.MAP
    command = game.answer.command = find_command(edition, words[0]) if words else for_empty_line
    if command is None:
        raise unknown_command(game, words[0])
    row = edition.commands[command]
    arguments = Arguments(game, row, words[1:])
    only_shows = row.shows and not arguments
    gives_order = row.acts and not only_shows
    if gives_order and is_over(game.world):
        raise reject(game, Rejection.GAME_OVER, "ending.over")
    if not only_shows and not _takes(row, len(arguments)):
        raise arguments.wrong_usage()
    if gives_order and not row.ends_turn and edition.keeps_orders:
        # Even a refused order may change the game, as a rejected peace leaves a grudge.
        with keeping_order(game, command, " ".join(words)), _saying_refusals(game):
            HANDLERS[command](game, arguments)
    else:
        HANDLERS[command](game, arguments)


def _finish_answer(game: Game, *, with_state: bool = False) -> None:
    if game.speaks_json:
        from cosmos.ui.protocol import write_answer  # few games need it, or the JSON encoder

        write_answer(
            game,
            with_state=with_state
            or (game.answer.command is Command.DUMP and game.answer.refusal is None),
        )
    game.answer = Answer()


def run_command(game: Game, words: list[str]) -> None:
    with _saying_refusals(game):
        _dispatch(game, words)
    _finish_answer(game)


def skip_line(game: Game, reason: Rejection) -> None:
    """Answer a line that could not be read as a command."""
    game.answer.refuse(reason)
    game.screen.say(f"input.{reason.id}")
    _finish_answer(game)


def answer_start(game: Game) -> None:
    """Under --json, put the first answer in the place of the opening screen."""
    _finish_answer(game, with_state=True)
