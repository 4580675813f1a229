"""The last battle, and the chart of the scores."""

from cosmos.rules.combat import Battle
from cosmos.save.journal import Report
from cosmos.ui.doctrines import show_moves
from cosmos.ui.names import View
from cosmos.ui.screen import Screen, slashed
from cosmos.ui.table import print_table

CHART_WIDTH = 60
CHART_LEVELS = 12
LEVELS_PER_LABEL = 3


def show_forces(screen: Screen, battle: Battle, titles: str) -> None:
    rows = [
        (number or screen.translate("report.start"), slashed(ours), slashed(theirs))
        for number, (ours, theirs) in enumerate(battle.forces)
    ]
    print_table(screen, titles, "rll", rows)
    screen.say("report.legend")


def show_report(view: View, report: Report | None) -> None:
    screen, world = view.screen, view.world
    if report is None:
        screen.say("report.none")
        return
    if report.enemy is None:
        enemy = screen.translate("report.pirates")
    else:
        enemy = view.empire_name(world.empires[report.enemy])
    screen.say("report.title", view.system_name(report.system), report.turn, enemy)
    show_forces(screen, report.battle, "report.columns")
    if report.battle.exchanges:
        show_moves(screen, world.edition, report.battle, (view.empire_name(world.player), enemy))


def _top_score(history: list[tuple[int, ...]]) -> int:
    return max(1, *map(max, history))


def _chart_mark(view: View, scores: tuple[int, ...], top: int, level: int) -> str:
    seats = [seat for seat, score in enumerate(scores) if score * CHART_LEVELS // top == level]
    if len(seats) == 1:
        return view.painted_letter(view.world.empires[seats[0]])
    return "*" if seats else " "


def show_history(view: View) -> None:
    screen, history = view.screen, view.world.history
    if not history:
        screen.say("history.none")
        return
    width, top = min(len(history), CHART_WIDTH), _top_score(history)
    samples = [history[column * len(history) // width - 1] for column in range(1, width + 1)]
    screen.print_heading(screen.translate("history.title", 1, len(history)))
    for level in range(CHART_LEVELS, -1, -1):
        label = "" if level % LEVELS_PER_LABEL else top * level // CHART_LEVELS
        marks = "".join(_chart_mark(view, scores, top, level) for scores in samples)
        screen.print_line(f"{label:>7} |{marks}")
    screen.print_line(f"{'':7} +{'-' * width}")
