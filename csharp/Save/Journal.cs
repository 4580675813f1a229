using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>Reads the part of a save that is only for the player's eyes: fog, news and the last battle.</summary>
internal sealed class JournalReader(Document document, World world)
{
    private int HighestArgument(Argument argument) => argument switch
    {
        Argument.Seat => world.Empires.Length - 1,
        Argument.System => world.Sectors.Length - 1,
        Argument.Planet => world.Planets.Length - 1,
        Argument.Tech => TechTable.Count - 1,
        Argument.Resource => ResourceTable.Count - 1,
        Argument.Building => BuildingTable.Count - 1,
        Argument.Unit => UnitTable.Count - 1,
        _ => Limits.MaxCounter,
    };

    private NewsLine ReadNewsLine(int index)
    {
        Parts parts = document.OpenValue($"news.{index}");
        int turn = parts.TakeNumber(1, world.Turn);
        var kind = (NewsKind)parts.TakeName(NewsTable.Ids);
        var hidden = new SmallSet(parts.TakeCount(SmallSet.Below(FogTable.Count).Bits));
        parts.Require(!hidden.Has((int)Fog.Off));
        int[] arguments = Array.ConvertAll(
            kind.Row().Arguments, argument => parts.TakeCount(HighestArgument(argument)));
        parts.CloseValue();
        return new NewsLine(turn, kind, hidden, arguments);
    }

    /// <summary>No count may be higher than it was in the round before.</summary>
    private Round ReadRound(int index, Round? before)
    {
        Parts parts = document.OpenValue($"report.{index}");
        var round = new Round(TakeForce(Side.First), TakeForce(Side.Second));
        parts.CloseValue();
        return round;

        Force TakeForce(Side side)
        {
            var units = new Counts<Unit>(UnitTable.Count);
            foreach (Unit kind in UnitTable.All)
            {
                units[kind] = parts.TakeCount(before?[side].Units[kind] ?? Limits.MaxShips);
            }
            return new Force(units);
        }
    }

    private static Move TakeMove(Parts parts)
    {
        Tactic? tactic = parts.TakeNumber(Parts.NoTactic, TacticTable.Count - 1) is not Parts.NoTactic and int place
            ? (Tactic)place
            : null;
        int roll = parts.TakeCount(tactic is null ? 0 : Limits.MaxCounter);
        bool special = parts.TakeFlag();
        parts.Require(!special || (roll > 0 && tactic?.Row().Special != Special.None));
        return new Move(tactic, roll, special, parts.TakeOneOf(OverrunTable.All));
    }

    private Exchange ReadMoves(int round)
    {
        Parts parts = document.OpenValue($"moves.{round}");
        var exchange = new Exchange(parts.TakeFlag() ? Side.Second : Side.First, TakeMove(parts), TakeMove(parts));
        parts.CloseValue();
        return exchange;
    }

    private Report? ReadReport()
    {
        Parts parts = document.OpenList("report");
        if (!parts.HasMore)
        {
            return null;
        }
        int turn = parts.TakeNumber(1, world.Turn);
        Sector sector = parts.TakeOneOf(world.Sectors);
        Empire? enemy = parts.TakeEmpireOrNobody(world);
        int fought = parts.TakeCount(Limits.MaxRounds);
        parts.Require(enemy != world.Player);
        parts.CloseValue();
        List<Round> rounds = [ReadRound(0, null)];
        while (rounds.Count <= fought)
        {
            rounds.Add(ReadRound(rounds.Count, rounds[^1]));
        }
        List<Exchange>? exchanges = document.HasKey("moves.1") ? [.. Enumerable.Range(1, fought).Select(ReadMoves)] : null;
        return new Report(turn, sector, enemy, new BattleRecord(rounds, exchanges));
    }

    public void ReadJournal()
    {
        Parts fog = document.OpenValue("fog");
        world.Journal.Fog = (Fog)fog.TakeName(FogTable.Ids);
        fog.CloseValue();
        long count = document.ReadNumber("news", 0, Limits.MaxNews);
        for (int index = 0; index < count; index++)
        {
            world.Journal.News.Add(ReadNewsLine(index));
        }
        world.Journal.Report = ReadReport();
    }
}
