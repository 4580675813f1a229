"""A window on the galaxy's grid. Each row of cells is drawn as four strips of text."""

from collections.abc import Callable

from cosmos.core.unicode import width_of
from cosmos.rules.forecast import known_strength
from cosmos.rules.world import Empire
from cosmos.ui.names import View, small_letter
from cosmos.ui.screen import pad_right

WINDOW = 5  # cells each way
CELL_WIDTH = 16
LABEL_WIDTH = 12


def _known_lanes(view: View, system: int) -> set[tuple[int, int]]:
    """The steps, in rows and columns, along the lanes of which either end is seen."""
    systems = view.world.galaxy.systems
    here = systems[system]
    return {
        (systems[other].row - here.row, systems[other].column - here.column)
        for other in here.lanes
        if view.sees_system(system) or view.sees_system(other)
    }


def _lane_ends(view: View, system: int, row_step: int, marks: str) -> list[str]:
    """The marks toward the left, the middle and the right of a row, or spaces."""
    lanes = _known_lanes(view, system)
    return [mark if (row_step, step) in lanes else " " for step, mark in enumerate(marks, start=-1)]


def _draw_box(view: View, system: int) -> str:
    left, _, right = _lane_ends(view, system, 0, "- -")
    label = f"{system + 1} {view.star_name(system)}"
    return f"{left}[{pad_right(label, LABEL_WIDTH)}]{right}"


def _draw_lanes(view: View, system: int, row_step: int, marks: str) -> str:
    left, middle, right = _lane_ends(view, system, row_step, marks)
    return f"{left:7}{middle:8}{right}"


def _draw_planets(view: View, system: int) -> str:
    owners = [planet.owner for planet in view.world.orbits[system]]
    return "".join(view.painted_letter(owner) if owner else "o" for owner in owners)


def _figure_of(view: View, empire: Empire, system: int, *, by_strength: bool) -> int:
    if by_strength:
        return known_strength(view.world, view.fog, empire, system)
    return sum(empire.ships_at(system)) if view.sees_fleets(system) else 0


def _draw_holdings(view: View, system: int, *, by_strength: bool) -> str:
    if not view.sees_system(system):
        return ""
    holdings = "  " + _draw_planets(view, system)
    for empire in view.world.empires:
        if figure := _figure_of(view, empire, system, by_strength=by_strength):
            tag = f"{small_letter(empire)}{figure}"
            if width_of(holdings) + 1 + len(tag) >= CELL_WIDTH:
                return holdings + "+"
            holdings += " " + view.in_colours_of(empire, tag)
    return holdings


def _draw_strip(view: View, cells: list[int | None], draw: Callable[[int], str]) -> None:
    parts = ["" if system is None else draw(system) for system in cells]
    strip = "".join(pad_right(part, CELL_WIDTH) for part in parts)
    if strip.strip(" "):
        view.screen.print_line(strip)


def _draw_row(view: View, cells: list[int | None], *, by_strength: bool) -> None:
    _draw_strip(view, cells, lambda system: _draw_lanes(view, system, -1, "\\|/"))
    _draw_strip(view, cells, lambda system: _draw_box(view, system))
    _draw_strip(view, cells, lambda system: _draw_holdings(view, system, by_strength=by_strength))
    _draw_strip(view, cells, lambda system: _draw_lanes(view, system, 1, "/|\\"))


def _window(centre: int, size: int) -> range:
    start = max(0, min(centre - WINDOW // 2, size - WINDOW))
    return range(start, start + WINDOW)


def show_map(view: View, centre: int, *, by_strength: bool = False) -> None:
    galaxy = view.world.galaxy
    charted = {
        (system.row, system.column): index
        for index, system in enumerate(galaxy.systems)
        if _known_lanes(view, index)
    }
    columns = _window(galaxy.systems[centre].column, galaxy.columns)
    for row in _window(galaxy.systems[centre].row, galaxy.rows):
        _draw_row(view, [charted.get((row, column)) for column in columns], by_strength=by_strength)
    view.screen.say("map.strength_legend" if by_strength else "map.legend")
    if galaxy.columns > WINDOW or galaxy.rows > WINDOW:
        view.screen.say("map.partial", view.system_name(centre))
