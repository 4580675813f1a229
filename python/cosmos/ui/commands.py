"""The table of commands, and how a line finds its way to one."""

from collections.abc import Callable, Container
from typing import NamedTuple

from cosmos.core.unicode import quoted
from cosmos.core.words import MAX_LINE_BYTES, after_first_word, split_words
from cosmos.rules.victory import is_over
from cosmos.ui import actions, saving
from cosmos.ui.arguments import CommandError, suggest_nearest, system_argument
from cosmos.ui.doctrines import command_doctrine, show_doctrine
from cosmos.ui.dump import show_dump
from cosmos.ui.empires import show_empires
from cosmos.ui.game import Game
from cosmos.ui.map import show_map
from cosmos.ui.names import View
from cosmos.ui.news import show_news
from cosmos.ui.planets import show_free_planets, show_planets, show_system
from cosmos.ui.reports import show_history, show_report
from cosmos.ui.research import show_tech
from cosmos.ui.shop import show_buildings, show_ships
from cosmos.ui.status import show_status
from cosmos.ui.table import print_table


class Command(NamedTuple):
    usage: str
    view: Callable[[View], None] | None = None  # shown when the command stands alone
    run: Callable[[Game, list[str]], None] | None = None
    takes: Container[int] = (1,)  # the numbers of arguments that it runs with
    acts: bool = False  # and so is refused once the game is over

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]


def _show_commands(view: View) -> None:
    screen = view.screen
    rows = [(command.usage, screen.translate(f"help.{name}")) for name, command in COMMANDS.items()]
    print_table(screen, None, "ll", rows)


def _command_help(game: Game, words: list[str]) -> None:
    command = _command_argument(game, words[0])
    game.screen.print_heading(command.usage)
    game.screen.say(f"manual.{command.name}")


def _show_home(view: View) -> None:
    show_map(view, view.world.player.home)
    if not is_over(view.world):
        show_status(view)


def _look_at_system(game: Game, word: str) -> int:
    system = system_argument(game, word)
    if not game.view.sees_system(system):
        raise CommandError(game.screen.translate("system.unknown", system + 1))
    return system


def _command_map(game: Game, words: list[str]) -> None:
    show_map(game.view, _look_at_system(game, words[0]))


def _command_system(game: Game, words: list[str]) -> None:
    show_system(game.view, _look_at_system(game, words[0]))


def _command_quit(game: Game, _words: list[str]) -> None:
    game.screen.say("ending.goodbye")
    game.has_quit = True


_PAIRS = range(2, MAX_LINE_BYTES, 2)

COMMANDS = {
    command.name: command
    for command in (
        Command("help [COMMAND]", _show_commands, _command_help),
        Command("map [N]", _show_home, _command_map),
        Command("sys N", run=_command_system),
        Command("planets", show_planets),
        Command("tech", show_tech),
        Command("r TECH", show_tech, actions.command_research, acts=True),
        Command("b mine|lab|yard|fort PLANET", show_buildings, actions.command_build, (2,), True),
        Command("ship KIND COUNT PLANET", show_ships, actions.command_ship, (3,), acts=True),
        Command("go FROM TO [KIND COUNT]...", run=actions.command_go, takes=_PAIRS, acts=True),
        Command("stop N", run=actions.command_stop, acts=True),
        Command("col PLANET", show_free_planets, actions.command_colonise, acts=True),
        Command("emp", show_empires),
        Command("war LETTER", run=actions.command_war, acts=True),
        Command("peace LETTER", run=actions.command_peace, acts=True),
        Command("end", run=actions.command_end, takes=(0,), acts=True),
        Command("wait N", run=actions.command_wait, acts=True),
        Command("auto N", run=actions.command_auto, acts=True),
        Command("battle", show_report),
        Command("doctrine FILE|off", show_doctrine, command_doctrine, acts=True),
        Command("news", show_news),
        Command("history", show_history),
        Command("save N", run=saving.command_save),
        Command("load N|backup", run=saving.command_load),
        Command("slots", run=saving.command_slots, takes=(0,)),
        Command("dump", show_dump),
        Command("quit", run=_command_quit, takes=(0,)),
    )
}


def _command_argument(game: Game, word: str) -> Command:
    if word not in COMMANDS:
        mistake = game.screen.translate("input.unknown_command", quoted(word))
        raise CommandError(mistake, *suggest_nearest(game, word, list(COMMANDS)))
    return COMMANDS[word]


def split_command(line: str) -> list[str]:
    """A path is kept as it was typed, and counts as one word whatever it holds."""
    words = split_words(line)
    if words[:1] == ["doctrine"] and words[1:] not in ([], ["off"]):
        return ["doctrine", after_first_word(line)]
    return words


def _dispatch(game: Game, name: str, arguments: list[str]) -> None:
    command = _command_argument(game, name)
    if command.view and not arguments:
        command.view(game.view)
    elif command.acts and is_over(game.world):
        game.screen.say("ending.over")
    elif command.run and len(arguments) in command.takes:
        command.run(game, arguments)
    else:
        game.screen.say("input.usage", command.usage)


def run_command(game: Game, words: list[str]) -> None:
    name, *arguments = words or ["quit" if is_over(game.world) else "map"]
    try:
        _dispatch(game, name, arguments)
    except CommandError as error:
        for sentence in error.args:
            game.screen.print_prose(sentence)
