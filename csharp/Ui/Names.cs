using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>How things are written on screen, where systems and planets count from 1.</summary>
internal static class Names
{
    private static readonly string[] Styles = ["36", "31", "32", "35"];
    private static readonly string[] Orbits = ["I", "II", "III"];

    public static int Number(this Sector sector) => sector.Index + 1;

    public static int Number(this Planet planet) => planet.Index + 1;

    public static string InColoursOf(this Screen screen, Empire empire, string text) =>
        screen.Paint(Styles[(int)empire.Identity], text);

    public static string SmallLetter(this Empire empire) => char.ToString((char)('a' + (int)empire.Identity));

    public static string CapitalLetter(this Empire empire) => char.ToString((char)('A' + (int)empire.Identity));

    public static string PaintedLetter(this Screen screen, Empire empire) =>
        screen.InColoursOf(empire, empire.CapitalLetter());

    public static string EmpireName(this Screen screen, Empire empire) =>
        screen.InColoursOf(empire, screen.Translate(empire.Identity.Text()));

    public static string LetteredEmpire(this Screen screen, Empire empire) =>
        $"{empire.CapitalLetter()} {screen.EmpireName(empire)}";

    public static string StarName(this World world, Sector sector) => world.SeesSystem(sector) ? sector.Star.Name : "?";

    public static string SystemName(this World world, Sector sector) => $"{world.StarName(sector)} ({sector.Number()})";

    public static string SystemName(this World world, int system) => world.SystemName(world.Sectors[system]);

    public static string PlanetName(this World world, Planet planet) =>
        $"{world.StarName(planet.Sector)} {Orbits[planet.Orbit]} #{planet.Number()}";

    public static string ProjectName(this Screen screen, Project project) =>
        screen.Translate(project is ShipProject ships ? ships.Kind.Text() : ((BuildingProject)project).Building.Text());

    public static string DescribeShips(this Screen screen, Ships ships)
    {
        List<string> kinds = [];
        foreach (Unit kind in Ships.Kinds)
        {
            if (ships[kind] > 0)
            {
                kinds.Add($"{screen.Translate(kind.Text())} x{ships[kind]}");
            }
        }
        return Screen.List(kinds);
    }

    public static string DescribePrice(this Screen screen, Resources price) =>
        screen.Fill(Message.ShopPrice, price.Metal, price.Gas, price.Crystal);

    public static Empire[] EmpiresWithShips(this World world, Sector sector) =>
        Array.FindAll(world.Empires, empire => sector.PostOf(empire).HasShips);

    public static Empire[] LivingRivals(this World world) =>
        Array.FindAll(world.Empires, empire => !empire.IsPlayer && world.IsAlive(empire));
}
