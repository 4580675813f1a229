package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.TablesGenerated.EXTRA_LANE_CHANCE;
import static cosmos.rules.TablesGenerated.EXTRA_LANE_LIMIT;

import cosmos.core.Dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops. Lanes
 * join neighbouring cells without crossing, so that the map can be drawn as text.
 */
final class Lanes {
    /** The arrays are by system, and systems are numbered in the order of their cells. */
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

        static final Direction[] ALL = values();

        final int columnStep;
        final int rowStep;

        Direction(int columnStep, int rowStep) {
            this.columnStep = columnStep;
            this.rowStep = rowStep;
        }

        Direction opposite() {
            return ALL[ALL.length - 1 - ordinal()];
        }

        /** Of a diagonal: with east and west swapped. */
        Direction mirrored() {
            return ALL[ordinal() - 2 * columnStep];
        }
    }

    private record Lane(int from, Direction direction, int to) {}

    /** Straight lanes read better than diagonal ones, and never cross. */
    private static final Direction[] LOOP_DIRECTIONS = {Direction.EAST, Direction.SOUTH};

    private final int columns;
    private final int rows;
    private final boolean[] filled;

    /** By cell, the set of directions in which a lane leaves. */
    private final int[] exits;

    private Lanes(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        filled = new boolean[columns * rows];
        exits = new int[columns * rows];
    }

    private static Lanes sizeGrid(int systems) {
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

    private int neighbourCell(int cell, Direction direction) {
        int column = cell % columns + direction.columnStep;
        int row = cell / columns + direction.rowStep;
        boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
        return inside ? row * columns + column : NONE;
    }

    private boolean wouldCross(Lane lane) {
        Direction direction = lane.direction();
        return direction.columnStep != 0
                && direction.rowStep != 0
                && has(exits[lane.from() + direction.columnStep], direction.mirrored().ordinal());
    }

    private void joinCells(Lane lane) {
        exits[lane.from()] |= bit(lane.direction().ordinal());
        exits[lane.to()] |= bit(lane.direction().opposite().ordinal());
    }

    private static Lane takeAny(List<Lane> frontier, Dice dice) {
        int last = frontier.size() - 1;
        Lane lane = frontier.set(dice.below(frontier.size()), frontier.get(last));
        frontier.remove(last);
        return lane;
    }

    private void growTree(Dice dice, int systems) {
        List<Lane> frontier = new ArrayList<>(systems * Direction.ALL.length);
        int newest = dice.below(filled.length);
        filled[newest] = true;
        for (int placed = 1; placed < systems; placed++) {
            for (Direction direction : Direction.ALL) {
                int other = neighbourCell(newest, direction);
                if (other != NONE && !filled[other]) {
                    frontier.add(new Lane(newest, direction, other));
                }
            }
            Lane lane;
            do {
                lane = takeAny(frontier, dice);
            } while (filled[lane.to()] || wouldCross(lane));
            newest = lane.to();
            filled[newest] = true;
            joinCells(lane);
        }
    }

    private boolean wantsLane(int cell) {
        return cell != NONE && filled[cell] && Integer.bitCount(exits[cell]) < EXTRA_LANE_LIMIT;
    }

    private void addLoops(Dice dice) {
        for (int cell = 0; cell < filled.length; cell++) {
            for (Direction direction : LOOP_DIRECTIONS) {
                int other = neighbourCell(cell, direction);
                if (wantsLane(cell)
                        && wantsLane(other)
                        && !has(exits[cell], direction.ordinal())
                        && dice.chance(EXTRA_LANE_CHANCE)) {
                    joinCells(new Lane(cell, direction, other));
                }
            }
        }
    }

    private int[] lanesOf(int cell, int[] systemAt) {
        int[] lanes = new int[Integer.bitCount(exits[cell])];
        int count = 0;
        for (Direction direction : Direction.ALL) {
            if (has(exits[cell], direction.ordinal())) {
                lanes[count++] = systemAt[neighbourCell(cell, direction)];
            }
        }
        return lanes;
    }

    private Layout numberSystems(int systems) {
        int[] cells = new int[systems];
        int[] systemAt = new int[filled.length];
        int count = 0;
        for (int cell = 0; cell < filled.length; cell++) {
            if (filled[cell]) {
                cells[count] = cell;
                systemAt[cell] = count++;
            }
        }
        int[][] lanes = new int[systems][];
        for (int system = 0; system < systems; system++) {
            lanes[system] = lanesOf(cells[system], systemAt);
        }
        return new Layout(columns, rows, cells, lanes, new int[systems][], new int[systems][]);
    }

    /** A breadth-first search, whose queue is kept as the order of nearness. */
    private static void measureDistances(Layout layout, int origin) {
        int[] distance = new int[layout.cells().length];
        int[] nearest = new int[distance.length];
        Arrays.fill(distance, NONE);
        distance[origin] = 0;
        nearest[0] = origin;
        int reached = 1;
        for (int visited = 0; reached < nearest.length; visited++) {
            int system = nearest[visited];
            for (int neighbour : layout.lanes()[system]) {
                if (distance[neighbour] == NONE) {
                    distance[neighbour] = distance[system] + 1;
                    nearest[reached++] = neighbour;
                }
            }
        }
        layout.distance()[origin] = distance;
        layout.nearest()[origin] = nearest;
    }

    static Layout layOutSystems(Dice dice, int systems) {
        Lanes grid = sizeGrid(systems);
        grid.growTree(dice, systems);
        grid.addLoops(dice);
        Layout layout = grid.numberSystems(systems);
        for (int origin = 0; origin < systems; origin++) {
            measureDistances(layout, origin);
        }
        return layout;
    }
}
