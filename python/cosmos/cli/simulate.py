"""Whole games between AIs, on one thread: CPython runs only one at a time anyway."""

import os
from collections import Counter

from cosmos.cli.console import STDERR, Console, write_error
from cosmos.cli.files import FileError
from cosmos.cli.options import Options
from cosmos.cli.setup import chosen_setup
from cosmos.cli.trace import Trace, state_checksum
from cosmos.core.dice import MAX_SEED
from cosmos.core.text import joined
from cosmos.rules.goals import scale_goals
from cosmos.rules.setup import Setup, create_world
from cosmos.rules.tables_generated import Personality, Victory
from cosmos.rules.turn import Observer, play_turn
from cosmos.rules.world import Ending, World
from cosmos.ui.table import Row, column_titles, fixed_row

GAMES_PER_BATCH = 100  # between two writes of rows or progress
CSV_HEADER = "seed,systems,seats,winner,kind,turn,state"


class Totals:
    def __init__(self) -> None:
        self.seats: Counter[Personality] = Counter()
        self.wins: Counter[Personality] = Counter()
        self.winning_turns: Counter[Personality] = Counter()
        self.endings: Counter[Victory] = Counter()
        self.systems = 0

    def add_outcome(self, world: World, ending: Ending) -> None:
        winner = ending.winner.personality
        self.seats.update(empire.personality for empire in world.empires)
        self.wins[winner] += 1
        self.winning_turns[winner] += ending.turn
        self.endings[ending.kind] += 1
        self.systems += len(world.galaxy.systems)


def _personality_of(game: int, seat: int) -> Personality:
    """Personalities take turns, so that each plays every seat equally often."""
    return Personality((game + seat) % len(Personality))


def _simulate_game(options: Options, game: int, observer: Observer | None) -> tuple[World, Ending]:
    seed = (options.seed_or_default + game) & MAX_SEED
    world = create_world(chosen_setup(options)._replace(seed=seed))
    for empire in world.empires:
        empire.personality = _personality_of(game, empire.seat)
    while world.victory is None:
        play_turn(world, observer)
    return world, world.victory


def _write_row(console: Console, world: World, ending: Ending) -> None:
    seats = "+".join(empire.personality.id for empire in world.empires)
    setting = (world.galaxy.seed, len(world.galaxy.systems), seats)
    outcome = (ending.winner.seat, ending.kind.id, ending.turn, state_checksum(world))
    console.print_line(joined(setting + outcome))


def _quotient(dividend: int, divisor: int) -> int:
    return dividend // divisor if divisor else 0


def _print_row(console: Console, cells: Row) -> None:
    console.print_line(fixed_row(cells, "lrrrr", (20, 10, 10, 8, 12)))


def _show_totals(console: Console, totals: Totals, setup: Setup) -> None:
    # Sizes that the seed chooses are the usual ones, whose goal is not scaled.
    goals = scale_goals(setup.edition, setup.systems or 0, setup.empires or 0)
    games, limits = totals.wins.total(), (setup.edition.turn_limit, goals.economy)
    console.print_line(console.translate("simulation.title", games, setup.seed))
    console.print_line(console.translate("simulation.limits", *limits))
    _print_row(console, column_titles(console, "simulation.columns"))
    for kind in Personality:
        seats, wins = totals.seats[kind], totals.wins[kind]
        share, turn = _quotient(100 * wins, seats), _quotient(totals.winning_turns[kind], wins)
        title = console.translate(f"personality.{kind.id}")
        _print_row(console, (title, seats, wins, f"{share}%", turn))
    kinds = (Victory.CONQUEST, Victory.SCIENCE, Victory.ECONOMY, Victory.POINTS)
    endings = [totals.endings[kind] for kind in kinds]
    console.print_line(console.translate("simulation.endings", *endings))
    averages = totals.winning_turns.total() // games, totals.systems // games
    console.print_line(console.translate("simulation.averages", *averages))


def _show_progress(console: Console, played: int, games: int) -> None:
    """The old count is wiped before rows are written, since they may share the terminal."""
    is_shown = games > GAMES_PER_BATCH and os.isatty(STDERR)
    if is_shown:
        write_error(f"\r{' ' * len(f'{games} / {games}')}\r")
    console.flush_screen()
    if is_shown and played < games:
        write_error(f"{played} / {games}")


def _play_all(console: Console, options: Options, games: int, trace: Trace | None) -> None:
    totals = Totals()
    as_csv = options.format == "csv"
    if as_csv:
        console.print_line(CSV_HEADER)
    for game in range(games):
        if trace:
            trace.game = game
        world, ending = _simulate_game(options, game, trace.trace_phase if trace else None)
        if as_csv:
            _write_row(console, world, ending)
        else:
            totals.add_outcome(world, ending)
        played = game + 1
        if played % GAMES_PER_BATCH == 0 or played == games:
            _show_progress(console, played, games)
    if not as_csv:
        _show_totals(console, totals, chosen_setup(options))


def simulate(console: Console, options: Options, games: int) -> None:
    trace = None
    if options.trace:
        try:
            trace = Trace(console, options.trace, with_state=options.trace_state)
            trace.open_log()
        except FileError as error:
            console.refuse_file(*error.args)
            return
    _play_all(console, options, games, trace)
    if trace:
        trace.close_log()
