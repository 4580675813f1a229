using System.Text;
using System.Text.Json;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>What the player knows, as one line of JSON. What fog hides is null or left out.</summary>
internal sealed class Dump(Utf8JsonWriter json, World world)
{
    private void PutAmounts(string key, string[] ids, int[] amounts)
    {
        json.WriteStartObject(key);
        for (int index = 0; index < amounts.Length; index++)
        {
            json.WriteNumber(ids[index], amounts[index]);
        }
        json.WriteEndObject();
    }

    private void PutArray<T>(string key, IEnumerable<T> items, Action<T> putItem)
    {
        json.WriteStartArray(key);
        foreach (T item in items)
        {
            putItem(item);
        }
        json.WriteEndArray();
    }

    private void PutObjects<T>(string key, IEnumerable<T> items, Action<T> putMembers) => PutArray(key, items, item =>
    {
        json.WriteStartObject();
        putMembers(item);
        json.WriteEndObject();
    });

    private void DumpPlayer(Empire player)
    {
        PutAmounts("resources", ResourceTable.Ids, player.Resources.ToArray());
        PutAmounts("income", ResourceTable.Ids, Economy.Income(player).ToArray());
        json.WriteNumber("science", Tech.ScienceIncome(player));
        json.WriteNumber("progress", player.Progress);
        json.WriteString("researching", player.Researching?.Id());
        PutArray("techs", Research.TechIds(player.Techs), json.WriteStringValue);
    }

    private void DumpEmpire(Empire empire)
    {
        json.WriteString("letter", empire.SmallLetter());
        json.WriteString("id", empire.Identity.Id());
        json.WriteString("personality", empire.Personality.Id());
        json.WriteBoolean("alive", world.IsAlive(empire));
        json.WriteNumber("planets", empire.Planets.Count);
        json.WriteNumber("techs", empire.Techs.Count);
        json.WriteNumber("power", Holdings.EmpirePower(empire));
        json.WriteNumber("produced", empire.Produced);
        json.WriteNumber("score", Victory.EmpireScore(empire));
        json.WriteBoolean("offers_peace", Diplomacy.HasOffer(empire, world.Player));
        var enemies = world.Empires.Where(
            other => world.IsAlive(empire) && world.LivingEnemies(empire).Has(other.Seat));
        PutArray("wars", enemies, enemy => json.WriteStringValue(enemy.SmallLetter()));
    }

    private void DumpPlanet(Planet planet)
    {
        json.WriteNumber("number", planet.Number());
        json.WriteString("kind", planet.Kind.Id());
        json.WriteString("owner", planet.Owner?.SmallLetter());
        PutAmounts("richness", ResourceTable.Ids, planet.Richness.ToArray());
        PutAmounts("levels", BuildingTable.Ids, planet.Levels.Values);
        json.WriteNumber("room", Economy.PlanetRoom(planet));
    }

    private void DumpFleets(Sector sector)
    {
        if (!world.SeesFleets(sector))
        {
            json.WriteNull("fleets");
            json.WriteNull("besieged");
            return;
        }
        json.WriteStartObject("fleets");
        foreach (Empire empire in world.EmpiresWithShips(sector))
        {
            PutAmounts(empire.SmallLetter(), Ships.Ids, sector.PostOf(empire).Ships.ToArray());
        }
        json.WriteEndObject();
        var besieged = sector.Planets.Where(planet => planet.Besieged);
        PutArray("besieged", besieged, planet => json.WriteNumberValue(planet.Number()));
    }

    private void DumpSystem(Sector sector)
    {
        json.WriteNumber("number", sector.Number());
        json.WriteString("name", sector.Star.Name);
        json.WriteNumber("column", sector.Star.Column);
        json.WriteNumber("row", sector.Star.Row);
        PutArray("lanes", sector.Star.Lanes, neighbour => json.WriteNumberValue(world.Sectors[neighbour].Number()));
        PutObjects("planets", sector.Planets, DumpPlanet);
        DumpFleets(sector);
    }

    private void DumpPlans()
    {
        PutObjects("orders", world.Player.Orders, order =>
        {
            json.WriteNumber("from", world.Sectors[order.From].Number());
            json.WriteNumber("destination", world.Sectors[order.Destination].Number());
            PutAmounts("ships", Ships.Ids, order.Ships.ToArray());
        });
        PutObjects("queue", world.Queue.Where(construction => construction.Owner.IsPlayer), construction =>
        {
            json.WriteNumber("planet", construction.Planet.Number());
            json.WriteString("project", construction.Project.Id);
            json.WriteNumber("count", construction.Count);
            json.WriteNumber("turns", construction.TurnsLeft);
        });
    }

    private void DumpVictory()
    {
        if (world.Ending is not { } ending)
        {
            json.WriteNull("victory");
            return;
        }
        json.WriteStartObject("victory");
        json.WriteString("kind", ending.Kind.Id());
        json.WriteString("winner", ending.Winner.SmallLetter());
        json.WriteNumber("turn", ending.Turn);
        json.WriteEndObject();
    }

    private void DumpWorld()
    {
        json.WriteStartObject();
        json.WriteNumber("seed", world.Galaxy.Seed);
        json.WriteNumber("turn", world.Turn);
        json.WriteString("fog", world.Journal.Fog.Id());
        DumpVictory();
        DumpPlayer(world.Player);
        DumpPlans();
        if (world.Doctrine is { } doctrine)
        {
            // The writer would escape + and <, and JSON needs no word of a doctrine escaped.
            json.WritePropertyName("doctrine");
            json.WriteRawValue($"\"{doctrine.Source}\"");
        }
        PutObjects("empires", world.Empires, DumpEmpire);
        PutObjects("systems", world.Sectors.Where(world.SeesSystem), DumpSystem);
        json.WriteEndObject();
    }

    public static void ShowDump(Screen screen, World world)
    {
        using var bytes = new MemoryStream();
        using (var json = new Utf8JsonWriter(bytes))
        {
            new Dump(json, world).DumpWorld();
        }
        screen.PrintLine(Encoding.UTF8.GetString(bytes.ToArray()));
    }
}
