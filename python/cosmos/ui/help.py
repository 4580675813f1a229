"""The words of the commands, and the help on them."""

from cosmos.rules.edition import Edition
from cosmos.rules.tables_generated import Command
from cosmos.ui.arguments import Arguments, CommandError, suggest_nearest, usage_of
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.screen import quoted
from cosmos.ui.table import print_table


def command_words(edition: Edition) -> dict[str, Command]:
    return {word: command for command, row in edition.commands.items() for word in row.words}


def find_command(game: Game, word: str) -> Command:
    commands = command_words(game.world.edition)
    if word not in commands:
        mistake = game.screen.translate("input.unknown_command", quoted(word))
        raise CommandError(mistake, *suggest_nearest(game, word, commands))
    return commands[word]


@handles(Command.HELP)
def _help(game: Game, arguments: Arguments) -> None:
    screen, commands = game.screen, game.world.edition.commands
    if arguments:
        row = commands[find_command(game, arguments.word())]
        screen.print_heading(usage_of(row))
        screen.say(f"manual.{row.topic}")
    else:
        rows = [row for row in commands.values() if row.words]
        cells = [(usage_of(row), screen.translate(f"help.{row.topic}")) for row in rows]
        print_table(screen, None, "ll", cells)
