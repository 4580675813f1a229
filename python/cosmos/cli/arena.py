"""Two doctrines, A and B, fight with equal fleets. B is the first side of every second fight."""

from cosmos.cli.console import EXIT_REFUSED, Console
from cosmos.cli.files import read_file
from cosmos.cli.options import Options
from cosmos.core.dice import MAX_SEED, Dice
from cosmos.core.unicode import printable
from cosmos.core.words import MAX_LINE_BYTES
from cosmos.rules.combat import Battle, Force
from cosmos.rules.doctrine import Doctrine
from cosmos.rules.tables_generated import ARENA_UNITS, Overrun
from cosmos.rules.tactics import fight_with_tactics, force_strength
from cosmos.ui.doctrines import compile_file, show_moves
from cosmos.ui.reports import show_forces
from cosmos.ui.screen import Screen
from cosmos.ui.table import print_table

LETTERS = ("A", "B")


def _draw_fleet(dice: Dice) -> Force:
    """One kind makes up most of the fleet, so that there is a situation to read."""
    main_kind = dice.below(len(ARENA_UNITS))
    units = [dice.below(count // 3 + 1) for count in ARENA_UNITS]
    units[main_kind] += ARENA_UNITS[main_kind]
    return Force(tuple(units))


def _stage_fight(doctrines: list[Doctrine], seed: int, game: int) -> tuple[Battle, int | None]:
    """Return the battle, and the side with more strength left."""
    dice = Dice((seed + game) & MAX_SEED)
    fleet = _draw_fleet(dice)
    battle = fight_with_tactics(fleet, fleet, doctrines[::-1] if game % 2 else doctrines, dice)
    first, second = map(force_strength, battle.forces[-1])
    return battle, None if first == second else int(first < second)


def _show_fight(screen: Screen, doctrines: list[Doctrine], seed: int) -> None:
    battle, winner = _stage_fight(doctrines, seed, 0)
    show_forces(screen, battle, "arena.force_columns")
    show_moves(screen, battle, LETTERS)
    if winner is None:
        screen.say("arena.drawn")
    else:
        screen.say("arena.won", LETTERS[winner])


def _show_wins(screen: Screen, doctrines: list[Doctrine], seed: int, games: int) -> None:
    wins, overruns = [0, 0], [0, 0]
    for game in range(games):
        battle, winner = _stage_fight(doctrines, seed, game)
        if winner is not None:
            wins[(winner + game) % 2] += 1
        for _, moves in battle.exchanges or ():
            for side, move in enumerate(moves):
                overruns[(side + game) % 2] += move.overrun != Overrun.NONE
    rows = [
        (letter, won, f"{100 * won // games}%", overrun)
        for letter, won, overrun in zip(LETTERS, wins, overruns, strict=True)
    ]
    print_table(screen, "arena.columns", "lrrr", rows)
    screen.say("arena.draws", games - sum(wins))


def run_arena(console: Console, options: Options) -> None:
    doctrines = []
    for path in options.arena:
        compiled = compile_file(console, path, read_file(path))
        if isinstance(compiled, str):
            console.complain(compiled, EXIT_REFUSED)
        else:
            doctrines.append(compiled)
    if len(doctrines) < len(LETTERS):
        return
    seed = options.seed_or_default
    console.print_line(console.translate("arena.title", options.games, seed))
    for letter, path in zip(LETTERS, options.arena, strict=True):
        console.print_line(f"{letter}: {printable(path, MAX_LINE_BYTES)}")
    if options.games == 1:
        _show_fight(console, doctrines, seed)
    else:
        _show_wins(console, doctrines, seed, options.games)
