// The shape of the galaxy: a tree grown over a grid, then a few lanes more to make loops.
// Invariant: every system can be reached, and no two lanes cross, so the map can be drawn as text.
// Specification: docs/spec/galaxy.md.

using Cosmos.Core;

namespace Cosmos.Rules;

internal sealed class Grid
{
    private readonly Cell[] cells;

    /// <summary>At most nine cells in ten are filled, which leaves the galaxy a ragged edge.</summary>
    public Grid(int systems)
    {
        while (Columns * Rows * 9 < systems * 10)
        {
            (Columns, Rows) = Columns > Rows ? (Columns, Rows + 1) : (Columns + 1, Rows);
        }
        cells = new Cell[Columns * Rows];
        for (int index = 0; index < cells.Length; index++)
        {
            cells[index] = new Cell(index % Columns, index / Columns);
        }
    }

    public int Columns { get; } = 5;

    public int Rows { get; } = 4;

    /// <summary>Places the stars, joins them and measures every distance.</summary>
    public Star[] LayOutSystems(Edition edition, Dice dice, int systems)
    {
        GrowTree(dice, systems);
        AddLoops(edition, dice);
        Cell[] filled = Array.FindAll(cells, cell => cell.IsFilled);
        var stars = new Star[systems];
        for (int index = 0; index < systems; index++)
        {
            filled[index].Number = index;
            stars[index] = new Star(index, filled[index].Column, filled[index].Row);
        }
        foreach (Cell cell in filled)
        {
            cell.Exits.Sort((first, second) => first.Number - second.Number);
            stars[cell.Number].Lanes = [.. cell.Exits.ConvertAll(exit => stars[exit.Number])];
        }
        foreach (Star star in stars)
        {
            star.MeasureDistances(systems);
        }
        return stars;
    }

    private Cell this[int column, int row] => cells[row * Columns + column];

    /// <summary>Each new system hangs on a lane that is drawn from all those that lead to an empty cell.</summary>
    private void GrowTree(Dice dice, int systems)
    {
        List<Lane> frontier = [];
        Cell newest = cells[dice.Below(cells.Length)];
        newest.IsFilled = true;
        for (int placed = 1; placed < systems; placed++)
        {
            ExtendFrontier(frontier, newest);
            Lane lane;
            do
            {
                int picked = dice.Below(frontier.Count);
                lane = frontier[picked];
                frontier[picked] = frontier[^1];
                frontier.RemoveAt(frontier.Count - 1);
            }
            while (lane.To.IsFilled || WouldCross(lane.From, lane.To));
            newest = lane.To;
            newest.IsFilled = true;
            lane.From.Join(newest);
        }
    }

    private void ExtendFrontier(List<Lane> frontier, Cell from)
    {
        for (int row = Math.Max(0, from.Row - 1); row <= from.Row + 1 && row < Rows; row++)
        {
            for (int column = Math.Max(0, from.Column - 1); column <= from.Column + 1 && column < Columns; column++)
            {
                if (!this[column, row].IsFilled)
                {
                    frontier.Add(new Lane(from, this[column, row]));
                }
            }
        }
    }

    /// <summary>Only a diagonal can cross another lane: the other diagonal of the same square.</summary>
    private bool WouldCross(Cell from, Cell to) =>
        from.Column != to.Column && from.Row != to.Row
        && this[to.Column, from.Row].Exits.Contains(this[from.Column, to.Row]);

    /// <summary>Only east and south: straight lanes read better than diagonal ones, and never cross.</summary>
    private void AddLoops(Edition edition, Dice dice)
    {
        foreach (Cell cell in cells)
        {
            if (cell.Column + 1 < Columns)
            {
                MaybeJoin(cell, this[cell.Column + 1, cell.Row]);
            }
            if (cell.Row + 1 < Rows)
            {
                MaybeJoin(cell, this[cell.Column, cell.Row + 1]);
            }
        }

        bool WantsLane(Cell cell) => cell.IsFilled && cell.Exits.Count < edition.ExtraLaneLimit;

        void MaybeJoin(Cell cell, Cell other)
        {
            if (WantsLane(cell) && WantsLane(other) && !cell.Exits.Contains(other)
                && dice.Chance(edition.ExtraLaneChance))
            {
                cell.Join(other);
            }
        }
    }

    private sealed record Lane(Cell From, Cell To);

    private sealed class Cell(int column, int row)
    {
        public int Column => column;

        public int Row => row;

        public bool IsFilled { get; set; }

        public int Number { get; set; }

        public List<Cell> Exits { get; } = [];

        public void Join(Cell other)
        {
            Exits.Add(other);
            other.Exits.Add(this);
        }
    }
}
