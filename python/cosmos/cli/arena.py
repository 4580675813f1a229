"""Two doctrine files, A and B, fight in the arena."""

from cosmos.cli.choices import chosen_edition
from cosmos.cli.console import EXIT_REFUSED, Console
from cosmos.cli.files import read_file
from cosmos.cli.options import Options
from cosmos.core.unicode import printable
from cosmos.rules.arena import Contest, hold_contest, stage_fight
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.edition import Edition
from cosmos.rules.limits_generated import MAX_LINE_BYTES
from cosmos.ui.doctrines import compile_file, show_moves
from cosmos.ui.reports import show_forces
from cosmos.ui.screen import Screen
from cosmos.ui.slots import BadFileError
from cosmos.ui.table import print_table

LETTERS = ("A", "B")


def _show_fight(screen: Screen, edition: Edition, doctrines: list[Doctrine], seed: int) -> None:
    battle, winner = stage_fight(edition, doctrines, seed, 0)
    show_forces(screen, battle, "arena.force_columns")
    show_moves(screen, edition, battle, LETTERS)
    if winner is None:
        screen.say("arena.drawn")
    else:
        screen.say("arena.won", LETTERS[winner])


def _show_wins(screen: Screen, contest: Contest, games: int) -> None:
    rows = [
        (letter, wins, f"{100 * wins // games}%", overruns)
        for letter, wins, overruns in zip(LETTERS, *contest, strict=True)
    ]
    print_table(screen, "arena.columns", "lrrr", rows)
    screen.say("arena.draws", games - sum(contest.wins))


def run_arena(console: Console, options: Options) -> None:
    doctrines = []
    for path in options.arena:
        try:
            doctrines.append(compile_file(console, path, read_file(path)))
        except BadFileError as error:
            console.complain(str(error), EXIT_REFUSED)
    if len(doctrines) < len(LETTERS):
        return
    edition, seed, games = chosen_edition(options), options.seed_or_default, options.games or 1
    console.print_line(console.translate("arena.title", games, seed))
    for letter, path in zip(LETTERS, options.arena, strict=True):
        console.print_line(f"{letter}: {printable(path, MAX_LINE_BYTES)}")
    if games == 1:
        _show_fight(console, edition, doctrines, seed)
    else:
        _show_wins(console, hold_contest(edition, doctrines, seed, games), games)
