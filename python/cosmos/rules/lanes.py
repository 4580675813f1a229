"""The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops.

Invariant: every system can be reached, and no two lanes cross, so the map can be drawn as text.
Specification: docs/spec/galaxy.md.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cosmos.core.dice import Dice
from cosmos.rules.edition import Edition

Cell = tuple[int, int]  # row, column: so cells sort in reading order
Direction = tuple[int, int]  # the step in rows and in columns

_DIRECTIONS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_EAST, _SOUTH = (0, 1), (1, 0)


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


class _Grid:
    def __init__(self, systems: int) -> None:
        """At most nine cells in ten will be filled, which leaves the galaxy a ragged edge."""
        self.columns, self.rows = 5, 4
        while self.columns * self.rows * 9 < systems * 10:
            if self.columns > self.rows:
                self.rows += 1
            else:
                self.columns += 1
        self._lanes: dict[Cell, list[Cell]] = {}  # from each filled cell

    def _neighbours(self, cell: Cell, directions: Iterable[Direction]) -> list[Cell]:
        row, column = cell
        return [
            (row + down, column + across)
            for down, across in directions
            if 0 <= row + down < self.rows and 0 <= column + across < self.columns
        ]

    def _would_cross(self, cell: Cell, other: Cell) -> bool:
        """Only a diagonal can cross another lane: the other diagonal of the same square."""
        (row, column), (other_row, other_column) = cell, other
        is_diagonal = row != other_row and column != other_column
        return is_diagonal and (other_row, column) in self._lanes.get((row, other_column), ())

    def _join(self, cell: Cell, other: Cell) -> None:
        self._lanes[cell].append(other)
        self._lanes.setdefault(other, []).append(cell)

    def grow_tree(self, dice: Dice, systems: int) -> None:
        """Each new system hangs on a lane drawn from all those that lead to an empty cell."""
        filled = self._lanes
        frontier: list[tuple[Cell, Cell]] = []
        newest = divmod(dice.below(self.columns * self.rows), self.columns)
        filled[newest] = []
        while len(filled) < systems:
            around = self._neighbours(newest, _DIRECTIONS)
            frontier += [(newest, other) for other in around if other not in filled]
            while True:
                picked = dice.below(len(frontier))
                cell, newest = frontier[picked]
                frontier[picked] = frontier[-1]
                frontier.pop()
                if newest not in filled and not self._would_cross(cell, newest):
                    break
            self._join(cell, newest)

    def add_loops(self, edition: Edition, dice: Dice) -> None:
        """Only east and south: straight lanes read better than diagonal ones, and never cross."""
        lanes = self._lanes
        for cell in sorted(lanes):
            for other in self._neighbours(cell, (_EAST, _SOUTH)):
                if (
                    other in lanes
                    and other not in lanes[cell]
                    and max(len(lanes[cell]), len(lanes[other])) < edition.extra_lane_limit
                    and dice.chance(edition.extra_lane_chance)
                ):
                    self._join(cell, other)

    def number_systems(self) -> list[System]:
        numbers = {cell: number for number, cell in enumerate(sorted(self._lanes))}
        return [
            System(*cell, sorted(numbers[end] for end in self._lanes[cell])) for cell in numbers
        ]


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


def lay_out_systems(edition: Edition, dice: Dice, count: int) -> Layout:
    grid = _Grid(count)
    grid.grow_tree(dice, count)
    grid.add_loops(edition, dice)
    systems = grid.number_systems()
    distance, nearest = zip(
        *(_measure_distances(systems, origin) for origin in range(count)), strict=True
    )
    return Layout(grid.columns, grid.rows, systems, list(distance), list(nearest))
