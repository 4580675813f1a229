package cosmos.rules;

import cosmos.core.Dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops.
 *
 * <p>Invariant: every system can be reached, and no two lanes cross, so the map can be drawn as
 * text.
 *
 * <p>Specification: docs/spec/galaxy.md.
 */
final class Lanes {
    /** All is by system, and systems are numbered in the order of their cells. */
    record Layout(
            int columns, int rows, int[] cells, int[][] lanes, int[][] distance, int[][] nearest) {}

    /** In reading order, so that a system's lanes come out sorted. */
    private enum Direction {
        NORTH_WEST(-1, -1),
        NORTH(0, -1),
        NORTH_EAST(1, -1),
        WEST(-1, 0),
        EAST(1, 0),
        SOUTH_WEST(-1, 1),
        SOUTH(0, 1),
        SOUTH_EAST(1, 1);

        static final List<Direction> ALL = List.of(values());

        private final int columnStep;
        private final int rowStep;

        Direction(int columnStep, int rowStep) {
            this.columnStep = columnStep;
            this.rowStep = rowStep;
        }

        boolean isDiagonal() {
            return columnStep != 0 && rowStep != 0;
        }

        Direction opposite() {
            return ALL.get(ALL.size() - 1 - ordinal());
        }

        /** Of a diagonal: with east and west swapped. */
        Direction mirrored() {
            return ALL.get(ordinal() - 2 * columnStep);
        }
    }

    private static final class Cell {
        private final int column;
        private final int row;
        private final Set<Direction> exits = EnumSet.noneOf(Direction.class);
        private boolean filled;
        private int system;

        Cell(int column, int row) {
            this.column = column;
            this.row = row;
        }
    }

    private record Lane(Cell from, Direction direction, Cell to) {
        void lay() {
            from.exits.add(direction);
            to.exits.add(direction.opposite());
        }
    }

    /** Straight lanes read better than diagonal ones, and never cross. */
    private static final List<Direction> LOOP_DIRECTIONS = List.of(Direction.EAST, Direction.SOUTH);

    private final int columns;
    private final int rows;

    /** In reading order. */
    private final List<Cell> cells = new ArrayList<>();

    private Lanes(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        for (int index = 0; index < columns * rows; index++) {
            cells.add(new Cell(index % columns, index / columns));
        }
    }

    static Layout layOutSystems(Edition edition, Dice dice, int systems) {
        Lanes grid = gridFor(systems);
        grid.growTree(dice, systems);
        grid.addLoops(edition, dice);
        Layout layout = grid.numberSystems(systems);
        for (int origin = 0; origin < systems; origin++) {
            measureDistances(layout, origin);
        }
        return layout;
    }

    /** At most nine cells in ten are filled, which leaves the galaxy a ragged edge. */
    private static Lanes gridFor(int systems) {
        int columns = 5;
        int rows = 4;
        while (columns * rows * 9 < systems * 10) {
            if (columns > rows) {
                rows++;
            } else {
                columns++;
            }
        }
        return new Lanes(columns, rows);
    }

    /** Null beyond the edge. */
    private Cell neighbour(Cell cell, Direction direction) {
        int column = cell.column + direction.columnStep;
        int row = cell.row + direction.rowStep;
        boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
        return inside ? cells.get(row * columns + column) : null;
    }

    /** Only a diagonal can cross another lane: the other diagonal of the same square. */
    private boolean wouldCross(Lane lane) {
        Cell corner = cells.get(lane.from().row * columns + lane.to().column);
        return lane.direction().isDiagonal() && corner.exits.contains(lane.direction().mirrored());
    }

    private static Lane takeAny(List<Lane> frontier, Dice dice) {
        int last = frontier.size() - 1;
        Collections.swap(frontier, dice.below(frontier.size()), last);
        return frontier.remove(last);
    }

    /** Each new system hangs on a lane that is drawn from all those that lead to an empty cell. */
    private void growTree(Dice dice, int systems) {
        List<Lane> frontier = new ArrayList<>();
        Cell newest = dice.pick(cells);
        newest.filled = true;
        for (int placed = 1; placed < systems; placed++) {
            for (Direction direction : Direction.ALL) {
                Cell other = neighbour(newest, direction);
                if (other != null && !other.filled) {
                    frontier.add(new Lane(newest, direction, other));
                }
            }
            Lane lane;
            do {
                lane = takeAny(frontier, dice);
            } while (lane.to().filled || wouldCross(lane));
            newest = lane.to();
            newest.filled = true;
            lane.lay();
        }
    }

    private static boolean wantsLane(Edition edition, Cell cell) {
        return cell != null && cell.filled && cell.exits.size() < edition.extraLaneLimit();
    }

    private void addLoops(Edition edition, Dice dice) {
        for (Cell cell : cells) {
            for (Direction direction : LOOP_DIRECTIONS) {
                Cell other = neighbour(cell, direction);
                if (wantsLane(edition, cell)
                        && wantsLane(edition, other)
                        && !cell.exits.contains(direction)
                        && dice.chance(edition.extraLaneChance())) {
                    new Lane(cell, direction, other).lay();
                }
            }
        }
    }

    private Layout numberSystems(int systems) {
        int[] places = new int[systems];
        int count = 0;
        for (Cell cell : cells) {
            if (cell.filled) {
                cell.system = count++;
                places[cell.system] = cell.row * columns + cell.column;
            }
        }
        int[][] lanes = new int[systems][];
        for (int place : places) {
            Cell cell = cells.get(place);
            lanes[cell.system] = new int[cell.exits.size()];
            int lane = 0;
            for (Direction direction : cell.exits) {
                lanes[cell.system][lane++] = neighbour(cell, direction).system;
            }
        }
        return new Layout(
                columns, rows, places, lanes, new int[systems][systems], new int[systems][systems]);
    }

    /** A breadth-first search, whose queue is kept as the order of nearness. */
    private static void measureDistances(Layout layout, int origin) {
        int[] distance = layout.distance()[origin];
        int[] nearest = layout.nearest()[origin];
        nearest[0] = origin;
        int reached = 1;
        for (int visited = 0; reached < nearest.length; visited++) {
            int system = nearest[visited];
            for (int neighbour : layout.lanes()[system]) {
                if (neighbour != origin && distance[neighbour] == 0) {
                    distance[neighbour] = distance[system] + 1;
                    nearest[reached++] = neighbour;
                }
            }
        }
    }
}
