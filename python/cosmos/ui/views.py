"""The commands that only show something."""

from cosmos.rules.tables_generated import Command
from cosmos.rules.victory import is_over
from cosmos.ui.arguments import Arguments
from cosmos.ui.empires import show_empires
from cosmos.ui.fleets import show_fleets
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.map import show_map
from cosmos.ui.news import show_news
from cosmos.ui.planets import show_planets, show_system
from cosmos.ui.reports import show_history, show_report
from cosmos.ui.research import show_tech
from cosmos.ui.slots import show_slots
from cosmos.ui.status import show_status
from cosmos.ui.targets import read_seen_system


@handles(Command.MAP)
def _map(game: Game, arguments: Arguments) -> None:
    """`strength` may stand before the system or after it."""
    has_aids, alone = game.world.edition.decision_aids, not arguments
    by_strength = has_aids and arguments.take("strength")
    centre = read_seen_system(game, arguments) if arguments else game.world.player.home
    by_strength = by_strength or (has_aids and arguments.take("strength"))
    arguments.finish()
    show_map(game.view, centre, by_strength=by_strength)
    if alone and not is_over(game.world):
        show_status(game.view)


@handles(Command.SYSTEM)
def _system(game: Game, arguments: Arguments) -> None:
    system = read_seen_system(game, arguments)
    arguments.finish()
    show_system(game.view, system)


@handles(Command.STATUS)
def _status(game: Game, _: Arguments) -> None:
    show_status(game.view)


@handles(Command.FLEET_LIST)
def _fleet_list(game: Game, _: Arguments) -> None:
    show_fleets(game.view)


@handles(Command.PLANETS)
def _planets(game: Game, _: Arguments) -> None:
    show_planets(game.view)


@handles(Command.TECH)
def _tech(game: Game, _: Arguments) -> None:
    show_tech(game.view)


@handles(Command.EMPIRES)
def _empires(game: Game, _: Arguments) -> None:
    show_empires(game.view)


@handles(Command.BATTLE)
def _battle(game: Game, _: Arguments) -> None:
    show_report(game.view, game.journal.report)


@handles(Command.NEWS)
def _news(game: Game, _: Arguments) -> None:
    show_news(game.view, game.journal)


@handles(Command.HISTORY)
def _history(game: Game, _: Arguments) -> None:
    show_history(game.view)


@handles(Command.SLOTS)
def _slots(game: Game, _: Arguments) -> None:
    show_slots(game.screen, game.storage)


@handles(Command.DUMP)
def _dump(game: Game, _: Arguments) -> None:
    from cosmos.ui.dump import show_dump  # few games need it, or the JSON encoder

    if not game.speaks_json:  # or else the answer has the state
        show_dump(game.view)
