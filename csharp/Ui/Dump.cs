using System.Text.Json;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>One line of JSON. Systems and planets are numbered, and empires lettered, as commands take them.</summary>
internal sealed class Dump(View view, Utf8JsonWriter json)
{
    private readonly World world = view.World;
    private readonly Empire player = view.Player;

    public static void ShowDump(View view) =>
        view.Screen.PrintLine(Json.Line(json => new Dump(view, json).WriteWorld()));

    public void WriteWorld()
    {
        json.WriteNumber("seed", world.Chart.Seed);
        json.WriteNumber("turn", world.Turn);
        json.WriteString("fog", view.Fog.Id());
        if (world.Edition.SkilledRivals)
        {
            json.WriteNumber("edition", world.Edition.Number);
            json.WriteString("difficulty", world.Difficulty.Id());
            json.WriteNumber("goal", world.Goals.Economy);
        }
        WriteEnding();
        WritePlayer();
        json.WriteObjects("orders", player.Orders, WriteOrder);
        json.WriteObjects("queue", world.Queue.Where(construction => construction.Owner == player), WriteConstruction);
        if (world.Edition.StandingOrders)
        {
            json.WriteString("research_goal", world.ResearchGoal?.Kind.Id());
            json.WriteOptional("rally", world.Rally?.Index + 1);
        }
        if (world.Doctrine is { } doctrine)
        {
            json.WriteString("doctrine", doctrine.Source);
        }
        json.WriteObjects("empires", world.Empires, WriteEmpire);
        json.WriteObjects("systems", world.Systems.Where(view.Sees), WriteSystem);
    }

    public void WriteEnding()
    {
        if (world.Ending is not { } ending)
        {
            json.WriteNull("victory");
            return;
        }
        json.WriteObject("victory", () =>
        {
            json.WriteString("kind", ending.Kind.Id());
            json.WriteString("winner", View.Letter(ending.Winner));
            json.WriteNumber("turn", ending.Turn);
        });
    }

    private void WritePlayer()
    {
        json.WriteAmounts("resources", Ids.Resources, player.Resources.ToArray());
        json.WriteAmounts("income", Ids.Resources, player.Income().ToArray());
        json.WriteNumber("science", player.ScienceIncome());
        json.WriteNumber("progress", player.Progress);
        json.WriteString("researching", player.Researching?.Kind.Id());
        json.WriteArray("techs", world.Edition.Techs.Where(tech => player.Knows(tech.Kind)), tech =>
            json.WriteStringValue(tech.Kind.Id()));
    }

    private void WriteOrder(Order order)
    {
        json.WriteNumber("from", order.From.Index + 1);
        json.WriteNumber("destination", order.Destination.Index + 1);
        json.WriteAmounts("ships", Ids.Units, order.Ships.ToArray());
    }

    private void WriteConstruction(Construction construction)
    {
        json.WriteNumber("planet", construction.Planet.Index + 1);
        json.WriteString("project", construction.Project.Id);
        json.WriteNumber("count", construction.Project.Count);
        json.WriteNumber("turns", construction.TurnsLeft);
    }

    private void WriteEmpire(Empire empire)
    {
        json.WriteString("letter", View.Letter(empire));
        json.WriteString("id", empire.Identity.Id());
        json.WriteString("personality", empire.Personality.Id());
        json.WriteBoolean("alive", empire.IsAlive);
        json.WriteNumber("planets", empire.Planets.Length);
        json.WriteNumber("techs", empire.TechCount);
        json.WriteNumber("power", empire.EmpirePower);
        json.WriteNumber("produced", empire.Produced);
        json.WriteNumber("score", empire.EmpireScore());
        json.WriteBoolean("offers_peace", empire.HasOffer(player));
        json.WriteArray("wars", empire.IsAlive ? world.Empires.Where(empire.HasEnemy) : [], enemy =>
            json.WriteStringValue(View.Letter(enemy)));
    }

    private void WritePlanet(Planet planet)
    {
        json.WriteNumber("number", planet.Index + 1);
        json.WriteString("kind", planet.Nature.Kind.Id());
        json.WriteString("owner", planet.Owner is { } owner ? View.Letter(owner) : null);
        json.WriteAmounts("richness", Ids.Resources, planet.Richness.ToArray());
        json.WriteAmounts("levels", Ids.Buildings, view.KnownLevels(planet).ToArray());
        json.WriteNumber("room", view.Forecast.KnownRoom(planet));
    }

    private void WriteSystem(StarSystem system)
    {
        json.WriteNumber("number", system.Index + 1);
        json.WriteString("name", system.Name);
        json.WriteNumber("column", system.Star.Column);
        json.WriteNumber("row", system.Star.Row);
        json.WriteArray("lanes", system.Star.Lanes, neighbour => json.WriteNumberValue(neighbour.Index + 1));
        json.WriteObjects("planets", system.Planets, WritePlanet);
        WriteFleets(system);
    }

    /// <summary>Sieges stand with the fleets, because they give fleets away.</summary>
    private void WriteFleets(StarSystem system)
    {
        if (!view.SeesFleets(system))
        {
            json.WriteNull("fleets");
            json.WriteNull("besieged");
            return;
        }
        json.WriteObject("fleets", () =>
        {
            foreach (Presence fleet in system.Presences.Where(presence => presence.HasShips))
            {
                json.WriteAmounts(View.Letter(fleet.Empire), Ids.Units, fleet.Ships.ToArray());
            }
        });
        json.WriteArray("besieged", system.Planets.Where(planet => planet.IsBesieged), planet =>
            json.WriteNumberValue(planet.Index + 1));
    }
}
