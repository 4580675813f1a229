using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The screens that list planets: one system's, the player's own, and the free ones.</summary>
internal static class Planets
{
    private const int FreePlanetsShown = 15;
    private const int OutOfReach = int.MaxValue;

    public static void ShowSystem(View view, StarSystem system)
    {
        view.Screen.PrintHeading(view.Name(system));
        view.Say(Message.SystemLanes, Screen.List(system.Star.Lanes.Select(view.Name)));
        ListPlanets(
            view, Message.SystemColumns, system.Planets, planet => planet.Owner is { } owner ? view.Badge(owner) : "-");
        if (!Sight.SeesBuildings(view.World, view.Fog, system))
        {
            view.Say(Message.SystemRemembered);
        }
        if (!view.SeesFleets(system))
        {
            view.Say(Message.SystemFleetsHidden);
            return;
        }
        foreach (Presence fleet in system.Presences.Where(presence => presence.HasShips))
        {
            view.Say(Message.SystemFleet, fleet.Empire, fleet.Ships);
        }
    }

    public static void ShowPlanets(View view)
    {
        ListPlanets(view, Message.PlanetsColumns, view.Player.Planets, planet => view.Name(planet.System));
        view.Say(Message.PlanetsLegend);
        foreach (Construction each in view.World.Queue.Where(construction => construction.Owner.IsPlayer))
        {
            view.Say(Message.PlanetsConstruction, each.Planet, each.Project, each.Project.Count, each.TurnsLeft);
        }
        foreach (Presence fleet in OwnFleets(view))
        {
            view.Say(Message.PlanetsFleet, fleet.System, fleet.Ships);
        }
        Fleets.ShowOrders(view);
    }

    public static void ShowFreePlanets(View view)
    {
        List<Presence> fleets = OwnFleets(view);
        List<Planet> free = view.World.Planets.Where(planet => planet.Owner is null && view.Sees(planet.System))
            .OrderBy(LanesTo).ToList();
        if (free is [])
        {
            view.Say(Message.PlanetsNoneFree);
            return;
        }
        bool aids = view.Edition.DecisionAids;
        Table table = aids
            ? new(view.Screen, "rlllrrrl", Message.PaybackFreeColumns)
            : new(view.Screen, "rlllrrl", Message.PlanetsFreeColumns);
        foreach (Planet planet in free.Take(FreePlanetsShown))
        {
            string reach = LanesTo(planet) switch
            {
                0 => view.Fill(Message.PlanetsHere, planet.Index + 1),
                OutOfReach => "-",
                var lanes => view.Fill(Message.PlanetsAway, lanes),
            };
            object[] payback = aids ? [View.NumeralOrDash(view.Player.ColonyPayback(planet))] : [];
            table.AddRow([.. Nature(planet, view.Name(planet.System)), planet.PlanetRoom(), .. payback, reach]);
        }
        table.Print();
        if (free.Count > FreePlanetsShown)
        {
            view.Say(Message.PlanetsMore, free.Count - FreePlanetsShown);
        }
        view.Say(Message.PlanetsColonyPrice, view.Player.ColonyPrice());
        if (aids)
        {
            view.Say(Message.PaybackColony);
        }

        int LanesTo(Planet planet) => fleets is []
            ? OutOfReach
            : fleets.Min(fleet => view.KnownDistance(fleet.System.Star, planet.System.Star) ?? OutOfReach);
    }

    private static List<Presence> OwnFleets(View view) =>
        view.World.Systems.Select(system => system[view.Player]).Where(presence => presence.HasShips).ToList();

    private static object[] Nature(Planet planet, string label)
    {
        string richness = Screen.Slashed(planet.Richness.ToArray());
        return [planet.Index + 1, label, planet.Nature.Kind.Text(), richness, planet.Nature.Science];
    }

    private static void ListPlanets(View view, Message titles, Planet[] planets, Func<Planet, string> label)
    {
        var table = new Table(view.Screen, "rlllrrrrrr", titles);
        foreach (Planet planet in planets)
        {
            var levels = view.KnownLevels(planet);
            string room = Screen.Slashed(levels.Total, view.Forecast.KnownRoom(planet));
            table.AddRow([.. Nature(planet, label(planet)), .. levels.ToArray(), room]);
        }
        table.Print();
    }
}
