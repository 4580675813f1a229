"""The words of the commands, and the help on commands and things."""

from itertools import chain

from cosmos.core.ids import by_id
from cosmos.rules.edition import Edition
from cosmos.rules.limits import SHIP_KINDS
from cosmos.rules.tables_generated import Building, Command, CommandRow, Rejection, Tech, Unit
from cosmos.ui.arguments import Arguments, CommandError, reject_name, usage_of
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.research import explain_tech
from cosmos.ui.screen import Screen, listed, quoted
from cosmos.ui.shop import explain_building, explain_ship
from cosmos.ui.table import print_table


def find_command(edition: Edition, word: str) -> Command | None:
    return next((command for command, row in edition.commands.items() if word in row.words), None)


def unknown_command(game: Game, word: str) -> CommandError:
    """A wrong guess that ends the turn could not be taken back, so a careful edition makes none."""
    edition = game.world.edition
    rows = [
        row for row in edition.commands.values() if not (row.ends_turn and edition.plain_arguments)
    ]
    mistake = game.screen.translate("input.unknown_command", quoted(word))
    words = chain.from_iterable(row.words for row in rows)
    return reject_name(game, Rejection.UNKNOWN_COMMAND, mistake, word, words)


def _show_commands(screen: Screen, edition: Edition) -> None:
    rows = [row for row in edition.commands.values() if row.words]
    cells = [(usage_of(row), screen.translate(f"help.{row.topic}")) for row in rows]
    print_table(screen, None, "ll", cells)


def _explain_command(screen: Screen, row: CommandRow) -> None:
    screen.print_heading(usage_of(row))
    screen.say(f"manual.{row.topic}")
    if others := row.words[1:]:
        screen.say("input.other_words", listed(f"`{word}`" for word in others))


def _explain_thing(game: Game, arguments: Arguments) -> None:
    """Buildings, ships and technologies are one list, so a name must be clear among them all."""
    things: list[Building | Unit | Tech] = [*Building, *SHIP_KINDS, *Tech]
    if not arguments.names_one_of(things):
        mistake = game.screen.translate("input.unknown_topic", quoted(arguments.next))
        raise reject_name(game, Rejection.UNKNOWN_NAME, mistake, arguments.next, by_id(things))
    thing = arguments.one_of(things)
    game.screen.print_heading(game.view.name_of(thing))
    match thing:
        case Building():
            explain_building(game.view, thing)
        case Unit():
            explain_ship(game.view, thing)
        case Tech():
            explain_tech(game.view, thing)


@handles(Command.HELP)
def _help(game: Game, arguments: Arguments) -> None:
    edition = game.world.edition
    arguments.join()
    if not arguments:
        _show_commands(game.screen, edition)
    elif (command := find_command(edition, arguments.next)) is not None:
        _explain_command(game.screen, edition.commands[command])
    elif arguments.are_plain:
        _explain_thing(game, arguments)
    else:
        raise unknown_command(game, arguments.next)
