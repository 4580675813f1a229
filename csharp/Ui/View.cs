using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>
/// A world as the player may see it, and how its things are called. Systems and planets count from 1.
/// </summary>
internal sealed class View(Screen screen, World world, Fog fog)
{
    public static readonly string[] Orbits = ["I", "II", "III"];

    public Screen Screen => screen;

    public World World => world;

    public Fog Fog => fog;

    public Forecast Forecast { get; } = new(world, fog);

    public Edition Edition => world.Edition;

    public Empire Player => world.Player;

    /// <summary>In lower case, as commands take it.</summary>
    public static string Letter(Empire empire) => ((char)('a' + (int)empire.Identity)).ToString();

    public static string Capital(Empire empire) => Letter(empire).ToUpperInvariant();

    public bool Sees(StarSystem system) => Sight.SeesSystem(fog, system);

    public bool SeesFleets(StarSystem system) => Sight.SeesFleets(world, fog, system);

    public Counts<Building> KnownLevels(Planet planet) => Sight.KnownLevels(world, fog, planet);

    public int? KnownDistance(Star from, Star destination) => Sight.KnownDistance(world, fog, from, destination);

    public static string NumeralOrDash(int? number) => number is null ? "-" : Text.Numeral(number.Value);

    public string InColoursOf(Empire empire, string text) => screen.Paint(
        empire.Identity switch
        {
            Identity.Terran => "36",
            Identity.Orion => "31",
            Identity.Lyra => "32",
            Identity.Vega => "35",
        },
        text);

    public string Badge(Empire empire) => InColoursOf(empire, Capital(empire));

    public string LetteredName(Empire empire) => $"{Capital(empire)} {Name(empire)}";

    public string StarName(StarSystem system) => Sees(system) ? system.Name : "?";

    /// <summary>The words for a thing of the world, or for any other value of a message.</summary>
    public string Name(object thing) => thing switch
    {
        Empire empire => InColoursOf(empire, screen.Translate(empire.Identity.Text())),
        Star star => Name(world[star]),
        StarSystem system => $"{StarName(system)} ({system.Index + 1})",
        Planet planet => $"{StarName(planet.System)} {Orbits[planet.Orbit]} #{planet.Index + 1}",
        TechRow tech => screen.Translate(tech.Kind.Text()),
        BuildingProject project => screen.Translate(project.Building.Text()),
        ShipProject project => screen.Translate(project.Kind.Text()),
        Resources price => screen.Fill(Message.ShopPrice, price.Metal, price.Gas, price.Crystal),
        Ships ships => ListShips(ships),
        _ => screen.Show(thing),
    };

    public string Fill(Message message, params object[] things) =>
        screen.Fill(message, [.. Array.ConvertAll(things, Name)]);

    public void Say(Message message, params object[] things) => screen.PrintProse(Fill(message, things));

    private string ListShips(Ships ships)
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
}
