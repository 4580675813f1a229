using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>Writes a world as lines of key=value. A value is put together part by part.</summary>
internal sealed class Writer
{
    public const string Header = "format=COSMOS";
    public const string Version = "1";
    private readonly StringBuilder text = new($"{Header}\nversion={Version}\n", 4096);
    private bool hasParts;

    private Writer WriteKey(string name, int? index = null, string suffix = "")
    {
        text.Append(name);
        if (index is { } number)
        {
            text.Append('.').Append(number);
        }
        text.Append(suffix).Append('=');
        hasParts = false;
        return this;
    }

    private void WriteNumber(string key, long number) => WriteKey(key).Put(number).EndValue();

    private void EndValue() => text.Append(hasParts ? "\n" : "-\n");

    private Writer Put(string part)
    {
        if (hasParts)
        {
            text.Append(',');
        }
        text.Append(part);
        hasParts = true;
        return this;
    }

    private Writer Put(long number) => Put(Text.Numeral(number));

    private Writer Put(bool flag) => Put(flag ? "1" : "0");

    private Writer Put(int[] numbers)
    {
        foreach (int number in numbers)
        {
            Put(number);
        }
        return this;
    }

    private Writer PutItem(params int[] numbers) => Put(Text.JoinNumbers(':', numbers));

    private void WritePlanets(World world)
    {
        foreach (Planet planet in world.Planets)
        {
            WriteKey("planet", planet.Index).Put(planet.Owner?.Seat ?? Parts.Nobody).Put(planet.Levels.Values);
            Put(planet.Besieged).Put(planet.Richness.ToArray()).EndValue();
        }
    }

    private void WriteResearch(Empire empire)
    {
        WriteKey("empire", empire.Seat, ".researching");
        if (empire.Researching is { } project)
        {
            Put(project.Id());
        }
        EndValue();
        WriteKey("empire", empire.Seat, ".techs");
        foreach (int tech in empire.Techs)
        {
            Put(TechTable.Ids[tech]);
        }
        EndValue();
    }

    private void WriteRelations(World world, Empire empire)
    {
        WriteKey("empire", empire.Seat, ".war");
        foreach (Empire other in world.Empires)
        {
            Put(Diplomacy.AtWar(empire, other));
        }
        EndValue();
        WriteKey("empire", empire.Seat, ".since").Put(empire.Since).EndValue();
        WriteKey("empire", empire.Seat, ".grudge").Put(empire.Grudge).EndValue();
    }

    private void WriteOrders(Empire empire)
    {
        WriteKey("empire", empire.Seat, ".orders");
        foreach (Order order in empire.Orders)
        {
            PutItem([order.From, order.To, order.Destination, .. order.Ships.ToArray()]);
        }
        EndValue();
    }

    private void WriteEmpire(World world, Empire empire)
    {
        WriteKey("empire", empire.Seat).Put(empire.Identity.Id()).Put(empire.Personality.Id());
        Put(world.IsAlive(empire)).Put(empire.Progress).Put(empire.Produced).Put(empire.Flare);
        Put(empire.Resources.ToArray()).EndValue();
        WriteResearch(empire);
        WriteRelations(world, empire);
        WriteOrders(empire);
    }

    private void WriteFleets(World world)
    {
        int count = 0;
        foreach (Sector sector in world.Sectors)
        {
            count += sector.Fleets.Count;
        }
        WriteNumber("fleets", count);
        int index = 0;
        foreach (Sector sector in world.Sectors)
        {
            foreach (int seat in sector.Fleets)
            {
                WriteKey("fleet", index++).Put(seat).Put(sector.Index);
                Put(sector.Posts[seat].Ships.ToArray()).EndValue();
            }
        }
    }

    private void WriteQueue(World world)
    {
        WriteNumber("queue", world.Queue.Count);
        int index = 0;
        foreach (Construction construction in world.Queue)
        {
            WriteKey("queue", index++).Put(construction.Owner.Seat).Put(construction.Planet.Index);
            Put(construction.Project.Id).Put(construction.Count).Put(construction.TurnsLeft).EndValue();
        }
    }

    private void WriteOffers(World world)
    {
        WriteKey("offers");
        foreach (Empire empire in world.Empires)
        {
            if (empire.OfferTurn is { } turn)
            {
                PutItem(empire.Seat, Empire.PlayerSeat, turn);
            }
        }
        EndValue();
    }

    private void WriteRecords(World world)
    {
        WriteKey("stats").Put(world.Stats.Values).EndValue();
        WriteKey("victory");
        if (world.Ending is { } ending)
        {
            Put(ending.Kind.Id()).Put(ending.Winner.Seat).Put(ending.Turn);
        }
        EndValue();
        WriteKey("explored");
        foreach (Sector sector in world.Sectors)
        {
            Put(sector.Explored);
        }
        EndValue();
        foreach (Empire empire in world.Empires)
        {
            WriteKey("history", empire.Seat).Put(empire.History.ToArray()).EndValue();
        }
    }

    private void WriteWorld(World world)
    {
        WriteNumber("seed", world.Galaxy.Seed);
        WriteNumber("rng", world.Dice.State);
        WriteNumber("turn", world.Turn);
        WriteNumber("systems", world.Sectors.Length);
        WriteNumber("planets", world.Planets.Length);
        WriteNumber("empires", world.Empires.Length);
        WritePlanets(world);
        foreach (Empire empire in world.Empires)
        {
            WriteEmpire(world, empire);
        }
        WriteFleets(world);
        WriteQueue(world);
        WriteOffers(world);
        WriteRecords(world);
        if (world.Doctrine is { } doctrine)
        {
            WriteKey("doctrine").Put(doctrine.Source).EndValue();
        }
    }

    private void WriteNews(List<NewsLine> news)
    {
        WriteNumber("news", news.Count);
        int index = 0;
        foreach (NewsLine line in news)
        {
            WriteKey("news", index++).Put(line.Turn).Put(line.Kind.Id()).Put(line.Hidden.Bits);
            Put(line.Arguments).EndValue();
        }
    }

    private void WriteReport(Report? report)
    {
        WriteKey("report");
        if (report is null)
        {
            EndValue();
            return;
        }
        List<Round> rounds = report.Battle.Rounds;
        Put([report.Turn, report.Sector.Index, report.Enemy?.Seat ?? Parts.Nobody, rounds.Count - 1]).EndValue();
        int index = 0;
        foreach (Round round in rounds)
        {
            WriteKey("report", index++).Put(round.First.Units.Values).Put(round.Second.Units.Values).EndValue();
        }
        if (report.Battle.Exchanges is { } exchanges)
        {
            WriteMoves(exchanges);
        }
    }

    private Writer Put(Move move) =>
        Put((int?)move.Tactic ?? Parts.NoTactic).Put(move.Roll).Put(move.Special).Put((int)move.Overrun);

    private void WriteMoves(List<Exchange> exchanges)
    {
        int round = 1;
        foreach (Exchange exchange in exchanges)
        {
            WriteKey("moves", round++).Put((int)exchange.Opener).Put(exchange.First).Put(exchange.Second).EndValue();
        }
    }

    /// <summary>The part of a save that decides how the game goes on: no language, fog or news.</summary>
    public static string WriteState(World world)
    {
        var writer = new Writer();
        writer.WriteWorld(world);
        return writer.text.ToString();
    }

    public static byte[] WriteSave(World world, string summary)
    {
        var writer = new Writer();
        writer.WriteKey("summary").Put(summary).EndValue();
        writer.WriteWorld(world);
        writer.WriteKey("fog").Put(world.Journal.Fog.Id()).EndValue();
        writer.WriteNews(world.Journal.News);
        writer.WriteReport(world.Journal.Report);
        writer.WriteNumber("checksum", Checksum.Of(writer.text.ToString()));
        return Encoding.UTF8.GetBytes(writer.text.ToString());
    }
}
