"""The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops."""

from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.tables_generated import EXTRA_LANE_CHANCE, EXTRA_LANE_LIMIT

Cell = tuple[int, int]  # row, column: so cells sort in reading order
Direction = tuple[int, int]  # the step in rows and in columns

_DIRECTIONS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_EAST, _SOUTH = (0, 1), (1, 0)


class Grid(NamedTuple):
    columns: int
    rows: int
    lanes: dict[Cell, list[Cell]]  # from each filled cell


class System(NamedTuple):
    row: int
    column: int
    lanes: list[int]  # the neighbours, in ascending order


class Layout(NamedTuple):
    columns: int
    rows: int
    systems: list[System]
    distance: list[list[int]]
    nearest: list[list[int]]  # from each system, all in breadth-first order


def _size_grid(systems: int) -> Grid:
    columns, rows = 5, 4
    while columns * rows * 9 < systems * 10:
        if columns > rows:
            rows += 1
        else:
            columns += 1
    return Grid(columns, rows, {})


def _neighbour_cell(grid: Grid, cell: Cell, direction: Direction) -> Cell | None:
    row, column = cell[0] + direction[0], cell[1] + direction[1]
    return (row, column) if 0 <= row < grid.rows and 0 <= column < grid.columns else None


def _would_cross(grid: Grid, cell: Cell, other: Cell) -> bool:
    (row, column), (other_row, other_column) = cell, other
    is_diagonal = row != other_row and column != other_column
    return is_diagonal and (other_row, column) in grid.lanes.get((row, other_column), ())


def _join_cells(grid: Grid, cell: Cell, other: Cell) -> None:
    grid.lanes[cell].append(other)
    grid.lanes[other].append(cell)


def _grow_tree(grid: Grid, dice: Dice, systems: int) -> None:
    filled = grid.lanes
    frontier: list[tuple[Cell, Cell]] = []
    newest = divmod(dice.below(grid.columns * grid.rows), grid.columns)
    filled[newest] = []
    while len(filled) < systems:
        for direction in _DIRECTIONS:
            other = _neighbour_cell(grid, newest, direction)
            if other is not None and other not in filled:
                frontier.append((newest, other))
        while True:
            picked = dice.below(len(frontier))
            cell, newest = frontier[picked]
            frontier[picked] = frontier[-1]
            frontier.pop()
            if newest not in filled and not _would_cross(grid, cell, newest):
                break
        filled[newest] = []
        _join_cells(grid, cell, newest)


def _wants_lane(grid: Grid, cell: Cell) -> bool:
    return cell in grid.lanes and len(grid.lanes[cell]) < EXTRA_LANE_LIMIT


def _add_loops(grid: Grid, dice: Dice) -> None:
    """Only east and south: straight lanes read better than diagonal ones, and never cross."""
    for cell in sorted(grid.lanes):
        for direction in (_EAST, _SOUTH):
            other = _neighbour_cell(grid, cell, direction)
            if (
                other is not None
                and other not in grid.lanes[cell]
                and _wants_lane(grid, cell)
                and _wants_lane(grid, other)
                and dice.chance(EXTRA_LANE_CHANCE)
            ):
                _join_cells(grid, cell, other)


def _number_systems(grid: Grid) -> list[System]:
    numbers = {cell: number for number, cell in enumerate(sorted(grid.lanes))}
    return [System(*cell, sorted(numbers[end] for end in grid.lanes[cell])) for cell in numbers]


def _measure_distances(systems: list[System], origin: int) -> tuple[list[int], list[int]]:
    """The distance to each system, and the order in which the search reached them."""
    distance = [-1] * len(systems)
    distance[origin] = 0
    nearest = [origin]
    for system in nearest:  # the list is its own queue: it grows while it is walked
        for other in systems[system].lanes:
            if distance[other] < 0:
                distance[other] = distance[system] + 1
                nearest.append(other)
    return distance, nearest


def lay_out_systems(dice: Dice, count: int) -> Layout:
    grid = _size_grid(count)
    _grow_tree(grid, dice, count)
    _add_loops(grid, dice)
    systems = _number_systems(grid)
    distance, nearest = zip(
        *(_measure_distances(systems, origin) for origin in range(count)), strict=True
    )
    return Layout(grid.columns, grid.rows, systems, list(distance), list(nearest))
