using Cosmos.Core;

namespace Cosmos.Rules;

internal sealed record Layout(int Columns, int Rows, StarSystem[] Systems);

/// <summary>
/// The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops. Lanes never
/// cross, so that the map can be drawn as text.
/// </summary>
internal static class Lanes
{
    /// <summary>In reading order, so that lanes come out sorted and opposites mirror each other.</summary>
    private static readonly Direction[] Directions =
    {
        new(0, -1, -1), new(1, 0, -1), new(2, 1, -1),
        new(3, -1, 0), new(4, 1, 0),
        new(5, -1, 1), new(6, 0, 1), new(7, 1, 1),
    };

    private static readonly Direction[] EastAndSouth = [Directions[4], Directions[6]];

    private static Grid SizeGrid(int systems)
    {
        int columns = 5;
        int rows = 4;
        while (columns * rows * 9 < systems * 10)
        {
            if (columns > rows)
            {
                rows++;
            }
            else
            {
                columns++;
            }
        }
        var cells = new Cell[columns * rows];
        for (int index = 0; index < cells.Length; index++)
        {
            cells[index] = new Cell(index % columns, index / columns);
        }
        return new Grid(columns, rows, cells);
    }

    private static Cell? NeighbourCell(Grid grid, Cell cell, Direction direction)
    {
        int column = cell.Column + direction.Across;
        int row = cell.Row + direction.Down;
        return column >= 0 && column < grid.Columns && row >= 0 && row < grid.Rows ? grid[column, row] : null;
    }

    private static bool WouldCross(Grid grid, Lane lane)
    {
        (int index, int across, int down) = lane.Direction;
        int mirrored = index - 2 * across;
        return across != 0 && down != 0 && grid[lane.To.Column, lane.From.Row].Exits.Has(mirrored);
    }

    private static void JoinCells(Lane lane)
    {
        lane.From.Exits = lane.From.Exits.With(lane.Direction.Index);
        lane.To.Exits = lane.To.Exits.With(Directions.Length - 1 - lane.Direction.Index);
    }

    private static void GrowTree(Grid grid, Dice dice, int systems)
    {
        var frontier = new List<Lane>(grid.Cells.Length * 2);
        Cell newest = grid.Cells[dice.Below(grid.Cells.Length)];
        newest.Filled = true;
        for (int placed = 1; placed < systems; placed++)
        {
            foreach (Direction direction in Directions)
            {
                if (NeighbourCell(grid, newest, direction) is { Filled: false } empty)
                {
                    frontier.Add(new Lane(newest, direction, empty));
                }
            }
            Lane lane;
            do
            {
                int picked = dice.Below(frontier.Count);
                lane = frontier[picked];
                frontier[picked] = frontier[^1];
                frontier.RemoveAt(frontier.Count - 1);
            }
            while (lane.To.Filled || WouldCross(grid, lane));
            newest = lane.To;
            newest.Filled = true;
            JoinCells(lane);
        }
    }

    private static bool WantsLane(Cell cell) => cell.Filled && cell.Exits.Count < Tables.ExtraLaneLimit;

    /// <summary>Only east and south: straight lanes read better than diagonal ones, and never cross.</summary>
    private static void AddLoops(Grid grid, Dice dice)
    {
        foreach (Cell cell in grid.Cells)
        {
            foreach (Direction direction in EastAndSouth)
            {
                if (NeighbourCell(grid, cell, direction) is { } other && WantsLane(cell) && WantsLane(other)
                    && !cell.Exits.Has(direction.Index) && dice.Chance(Tables.ExtraLaneChance))
                {
                    JoinCells(new Lane(cell, direction, other));
                }
            }
        }
    }

    private static StarSystem[] NumberSystems(Grid grid)
    {
        Cell[] filled = Array.FindAll(grid.Cells, cell => cell.Filled);
        for (int index = 0; index < filled.Length; index++)
        {
            filled[index].System = index;
        }
        var systems = new StarSystem[filled.Length];
        foreach (Cell cell in filled)
        {
            int[] lanes = new int[cell.Exits.Count];
            int count = 0;
            foreach (int exit in cell.Exits)
            {
                lanes[count++] = grid[cell.Column + Directions[exit].Across, cell.Row + Directions[exit].Down].System;
            }
            systems[cell.System] = new StarSystem(cell.System, cell.Column, cell.Row, lanes, filled.Length);
        }
        return systems;
    }

    /// <summary>A breadth-first search, whose queue is the list of the nearest systems.</summary>
    private static void MeasureDistances(StarSystem[] systems, StarSystem origin)
    {
        const byte Unreached = byte.MaxValue;
        byte[] distance = origin.Distance;
        byte[] nearest = origin.Nearest;
        distance.AsSpan().Fill(Unreached);
        distance[origin.Index] = 0;
        nearest[0] = (byte)origin.Index;
        for (int visited = 0, reached = 1; reached < systems.Length; visited++)
        {
            int system = nearest[visited];
            foreach (int neighbour in systems[system].Lanes)
            {
                if (distance[neighbour] == Unreached)
                {
                    distance[neighbour] = (byte)(distance[system] + 1);
                    nearest[reached++] = (byte)neighbour;
                }
            }
        }
    }

    public static Layout LayOutSystems(Dice dice, int count)
    {
        Grid grid = SizeGrid(count);
        GrowTree(grid, dice, count);
        AddLoops(grid, dice);
        StarSystem[] systems = NumberSystems(grid);
        foreach (StarSystem origin in systems)
        {
            MeasureDistances(systems, origin);
        }
        return new Layout(grid.Columns, grid.Rows, systems);
    }

    private sealed record Direction(int Index, int Across, int Down);

    private sealed record Lane(Cell From, Direction Direction, Cell To);

    private sealed record Grid(int Columns, int Rows, Cell[] Cells)
    {
        public Cell this[int column, int row] => Cells[row * Columns + column];
    }

    private sealed record Cell(int Column, int Row)
    {
        public bool Filled { get; set; }

        /// <summary>The directions in which a lane leaves.</summary>
        public SmallSet Exits { get; set; }

        public int System { get; set; }
    }
}
