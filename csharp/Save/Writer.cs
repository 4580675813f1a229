using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>Writes a world and its journal as the lines of docs/spec/saves.md, "The format".</summary>
internal sealed class Writer
{
    private readonly StringBuilder text = new($"{Document.Header}\n");
    private readonly World world;

    private Writer(World written)
    {
        world = written;
        Write("version", world.Edition.FormatVersion());
        if (world.Edition.FormatVersion() > 1)
        {
            Write("edition", world.Edition.Number);
        }
    }

    /// <summary>The state is the save without its summary, the journal and the checksum.</summary>
    public static string WriteState(World world)
    {
        var writer = new Writer(world);
        writer.WriteWorld();
        return writer.text.ToString();
    }

    public static byte[] WriteSave(World world, Journal journal, string summary)
    {
        var writer = new Writer(world);
        writer.Write("summary", summary);
        writer.WriteWorld();
        writer.WriteJournal(journal);
        writer.Write("checksum", Checksum.Of(writer.text.ToString()));
        return Encoding.UTF8.GetBytes(writer.text.ToString());
    }

    private static string Spell(object part) => part switch
    {
        bool flag => flag ? "1" : "0",
        int[] numbers => Text.JoinNumbers(',', numbers),
        _ => Text.Show(part),
    };

    private static string Spell(Order order) =>
        $"{order.From.Index}:{order.To.Index}:{order.Destination.Index}:{Text.JoinNumbers(':', order.Ships.ToArray())}";

    private static string Spell(Move move) =>
        Text.JoinNumbers(',', (int?)move.Tactic ?? Parts.NoTactic, move.Roll, move.Special ? 1 : 0, (int)move.Overrun);

    /// <summary>A value without parts is a dash.</summary>
    private void Write(string key, params object[] parts) =>
        text.Append(key).Append('=').AppendJoin(',', parts is [] ? ["-"] : Array.ConvertAll(parts, Spell)).Append('\n');

    private void WriteList<T>(string key, IEnumerable<T> items, Func<T, object> part) =>
        Write(key, items.Select(part).ToArray());

    private void WriteNumbered<T>(
        string countKey, string itemKey, IReadOnlyCollection<T> items, Func<T, object[]> parts)
    {
        Write(countKey, items.Count);
        int index = 0;
        foreach (T item in items)
        {
            Write($"{itemKey}.{index++}", parts(item));
        }
    }

    private void WriteWorld()
    {
        Write("seed", world.Chart.Seed);
        Write("rng", world.Dice.State);
        Write("turn", world.Turn);
        Write("systems", world.Systems.Length);
        Write("planets", world.Planets.Length);
        Write("empires", world.Empires.Length);
        if (world.Edition.SkilledRivals)
        {
            Write("difficulty", world.Difficulty.Id());
        }
        foreach (Planet planet in world.Planets)
        {
            int owner = planet.Owner?.Seat ?? Parts.Nobody;
            Write($"planet.{planet.Index}", owner, planet.Levels.ToArray(), planet.IsBesieged,
                planet.Richness.ToArray());
        }
        Array.ForEach(world.Empires, WriteEmpire);
        Presence[] fleets = world.Systems.SelectMany(system => system.Presences).Where(each => each.HasFleet).ToArray();
        WriteNumbered(
            "fleets", "fleet", fleets, fleet => [fleet.Empire.Seat, fleet.System.Index, fleet.Ships.ToArray()]);
        WriteNumbered("queue", "queue", world.Queue, each =>
            [each.Owner.Seat, each.Planet.Index, each.Project.Id, each.Project.Count, each.TurnsLeft]);
        WriteRecords();
        if (world.Edition.StandingOrders)
        {
            Write("goal", world.ResearchGoal is { } goal ? [goal.Kind.Id()] : []);
            Write("rally", world.Rally?.Index ?? Parts.Nowhere);
        }
        if (world.RemembersPlanets())
        {
            WriteList("seen", world.Planets, planet => Text.JoinNumbers(':', planet.SeenLevels.ToArray()));
        }
        if (world.Doctrine is { } doctrine)
        {
            Write("doctrine", doctrine.Source);
        }
    }

    private void WriteEmpire(Empire empire)
    {
        string key = $"empire.{empire.Seat}";
        Write(
            key, empire.Identity.Id(), empire.Personality.Id(), empire.IsAlive, empire.Progress, empire.Produced,
            empire.HasFlare, empire.Resources.ToArray());
        Write($"{key}.researching", empire.Researching is { } project ? [project.Kind.Id()] : []);
        WriteList($"{key}.techs", world.Edition.Techs.Where(tech => empire.Knows(tech.Kind)), tech => tech.Kind.Id());
        WriteList($"{key}.war", world.Empires, other => empire.AtWar(other));
        WriteList($"{key}.since", world.Empires, other => empire.Toward(other).Since);
        WriteList($"{key}.grudge", world.Empires, other => empire.Toward(other).Grudge);
        if (world.Edition.SkilledRivals)
        {
            WriteList($"{key}.wary", world.Empires, other => empire.Toward(other).WaryUntil);
        }
        WriteList($"{key}.orders", empire.Orders, Spell);
    }

    private void WriteRecords()
    {
        IEnumerable<Empire> proposers = world.Empires.Where(empire => empire.HasOffer(world.Player));
        WriteList("offers", proposers, empire => $"{empire.Seat}:{Empire.PlayerSeat}:{empire.OfferTurn}");
        Write("stats", world.Stats.ToArray());
        Write("victory", world.Ending is { } ending ? [ending.Kind.Id(), ending.Winner.Seat, ending.Turn] : []);
        WriteList("explored", world.Systems, system => system.IsExplored);
        foreach (Empire empire in world.Empires)
        {
            WriteList($"history.{empire.Seat}", world.History, scores => scores[empire.Seat]);
        }
    }

    private void WriteJournal(Journal journal)
    {
        Write("fog", journal.Fog.Id());
        WriteNumbered(
            "news", "news", journal.News, line => [line.Turn, line.Kind.Id(), line.HiddenFogs, line.Arguments]);
        if (journal.Report is not var (turn, system, enemy, battle))
        {
            Write("report");
            return;
        }
        Write("report", turn, system.Index, enemy?.Seat ?? Parts.Nobody, battle.RoundsFought);
        for (int number = 0; number <= battle.RoundsFought; number++)
        {
            Write($"report.{number}", battle.Rounds[number].First.Units.ToArray(),
                battle.Rounds[number].Second.Units.ToArray());
        }
        for (int number = 1; number <= battle.RoundsFought; number++)
        {
            if (battle.Rounds[number].Moves is { } moves)
            {
                Write($"moves.{number}", (int)moves.Opener, Spell(moves.First), Spell(moves.Second));
            }
        }
    }
}
