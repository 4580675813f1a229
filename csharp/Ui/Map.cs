using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>A window on the galaxy's grid. Each row of cells is drawn as four strips of text.</summary>
internal sealed class Map(Screen screen, World world)
{
    private const int WindowCells = 5;
    private const int CellWidth = 16;
    private const int LabelWidth = 12;

    private bool SeesLane(Sector sector, Sector other) => world.SeesSystem(sector) || world.SeesSystem(other);

    private bool HasKnownLane(Sector sector, Predicate<StarSystem> leadsTo)
    {
        foreach (int neighbour in sector.Star.Lanes)
        {
            if (SeesLane(sector, world.Sectors[neighbour]) && leadsTo(world.Sectors[neighbour].Star))
            {
                return true;
            }
        }
        return false;
    }

    private Sector? ChartedSystem(int column, int row) => Array.Find(
        world.Sectors,
        sector => sector.Star.Column == column && sector.Star.Row == row && HasKnownLane(sector, _ => true));

    private string LaneEnd(Sector sector, int across, int down, string mark) =>
        HasKnownLane(sector, star => star.Column == sector.Star.Column + across && star.Row == sector.Star.Row + down)
            ? mark
            : " ";

    private string DrawBox(Sector sector)
    {
        string label = Screen.PadRight($"{sector.Number()} {world.StarName(sector)}", LabelWidth);
        return $"{LaneEnd(sector, -1, 0, "-")}[{label}]{LaneEnd(sector, 1, 0, "-")}";
    }

    private string DrawLanes(Sector sector, int down, string left, string right) =>
        LaneEnd(sector, -1, down, left)
        + Screen.PadLeft(LaneEnd(sector, 0, down, "|"), CellWidth / 2 - 1)
        + Screen.PadLeft(LaneEnd(sector, 1, down, right), CellWidth / 2);

    private string DrawPlanets(Sector sector) => string.Concat(
        Array.ConvertAll(sector.Planets, planet => planet.Owner is { } owner ? screen.PaintedLetter(owner) : "o"));

    private string DrawHoldings(Sector sector)
    {
        if (!world.SeesSystem(sector))
        {
            return "";
        }
        string holdings = $"  {DrawPlanets(sector)}";
        foreach (Empire empire in world.SeesFleets(sector) ? world.EmpiresWithShips(sector) : [])
        {
            string tag = $"{empire.SmallLetter()}{sector.PostOf(empire).Ships.Total}";
            if (Unicode.WidthOf(holdings) + 1 + tag.Length >= CellWidth)
            {
                return $"{holdings}+";
            }
            holdings += $" {screen.InColoursOf(empire, tag)}";
        }
        return holdings;
    }

    private void DrawStrip(Sector?[] cells, Func<Sector, string> draw)
    {
        string strip = string.Concat(
            Array.ConvertAll(cells, cell => Screen.PadRight(cell is null ? "" : draw(cell), CellWidth)));
        if (strip.TrimEnd(' ').Length > 0)
        {
            screen.PrintLine(strip);
        }
    }

    private void DrawRow(int left, int row)
    {
        var cells = new Sector?[WindowCells];
        for (int index = 0; index < cells.Length; index++)
        {
            cells[index] = ChartedSystem(left + index, row);
        }
        DrawStrip(cells, sector => DrawLanes(sector, -1, "\\", "/"));
        DrawStrip(cells, DrawBox);
        DrawStrip(cells, DrawHoldings);
        DrawStrip(cells, sector => DrawLanes(sector, 1, "/", "\\"));
    }

    private static int WindowStart(int centre, int size) =>
        Math.Max(0, Math.Min(centre - WindowCells / 2, size - WindowCells));

    public static void ShowMap(Screen screen, World world, Sector centre)
    {
        Galaxy galaxy = world.Galaxy;
        var map = new Map(screen, world);
        int top = WindowStart(centre.Star.Row, galaxy.Rows);
        for (int row = top; row < top + WindowCells; row++)
        {
            map.DrawRow(WindowStart(centre.Star.Column, galaxy.Columns), row);
        }
        screen.Say(Message.MapLegend);
        if (galaxy.Columns > WindowCells || galaxy.Rows > WindowCells)
        {
            screen.Say(Message.MapPartial, world.SystemName(centre));
        }
    }
}
