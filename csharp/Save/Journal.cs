using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>It is all numbers, so that any language can show it.</summary>
/// <param name="Turn">When it happened.</param>
/// <param name="Kind">Its row says what each argument is the number of.</param>
/// <param name="HiddenFogs">As a save has it: a bit for each fog mode that hides the line.</param>
/// <param name="Arguments">The values of its message.</param>
internal sealed record NewsLine(int Turn, NewsKind Kind, int HiddenFogs, int[] Arguments)
{
    public static int BitOf(Fog fog) => 1 << (int)fog;

    public bool IsHiddenIn(Fog fog) => (HiddenFogs & BitOf(fog)) != 0;
}

/// <summary>The player's last battle. Pirates are no empire, so the enemy is then null.</summary>
internal sealed record Report(int Turn, StarSystem System, Empire? Enemy, BattleRecord Battle);

/// <summary>What a save keeps beside the world for the player to read.</summary>
internal sealed class Journal
{
    private readonly Queue<NewsLine> news = new();

    public Fog Fog { get; set; }

    /// <summary>The oldest first.</summary>
    public IReadOnlyCollection<NewsLine> News => news;

    public Report? Report { get; set; }

    public static Journal ReadJournal(Document document, World world)
    {
        Parts fog = document.OpenValue("fog");
        var journal = new Journal { Fog = (Fog)fog.TakeName(Ids.Fogs) };
        fog.CloseValue();
        int count = document.ReadCount("news", Limits.MaxNews);
        for (int index = 0; index < count; index++)
        {
            journal.Add(ReadNewsLine(document.OpenValue($"news.{index}"), world));
        }
        journal.Report = ReadReport(document, world);
        return journal;
    }

    /// <summary>The oldest line makes way if the journal is full.</summary>
    public void Add(NewsLine line)
    {
        if (news.Count == Limits.MaxNews)
        {
            news.Dequeue();
        }
        news.Enqueue(line);
    }

    private static int CountChoices(World world, Argument argument) => argument switch
    {
        Argument.None => 0,
        Argument.Number => Limits.MaxCounter + 1,
        Argument.Seat => world.Empires.Length,
        Argument.System => world.Systems.Length,
        Argument.Planet => world.Planets.Length,
        Argument.Tech => Ids.Techs.Length,
        Argument.Resource => Ids.Resources.Length,
        Argument.Building => Ids.Buildings.Length,
        Argument.Unit => Ids.Units.Length,
    };

    private static NewsLine ReadNewsLine(Parts parts, World world)
    {
        int turn = parts.TakeNumber(1, world.Turn);
        var kind = (NewsKind)parts.TakeName(Ids.News);
        int hidden = parts.TakeCount((1 << All.Fogs.Length) - 1);
        int[] arguments = Array.ConvertAll(
            kind.Row().Arguments, each => parts.TakeCount(CountChoices(world, each) - 1));
        var line = new NewsLine(turn, kind, hidden, arguments);
        parts.Require(!line.IsHiddenIn(Fog.Off));
        parts.CloseValue();
        return line;
    }

    /// <summary>No kind grows during a battle.</summary>
    private static Round ReadRound(Parts parts, Round? before)
    {
        var round = new Round(TakeForce(before?.First), TakeForce(before?.Second));
        parts.CloseValue();
        return round;

        Force TakeForce(Force? earlier) =>
            new(new Counts<Unit>(
                Array.ConvertAll(All.Units, kind => parts.TakeCount(earlier?.Units[kind] ?? Limits.MaxShips))));
    }

    private static Exchange ReadMoves(Parts parts, Edition edition)
    {
        var moves = new Exchange(parts.TakeFlag() ? Side.Second : Side.First, TakeMove(), TakeMove());
        parts.CloseValue();
        return moves;

        Move TakeMove()
        {
            int number = parts.TakeNumber(Parts.NoTactic, edition.Tactics.Length - 1);
            TacticRow? tactic = number == Parts.NoTactic ? null : edition.Tactics[number];
            int roll = parts.TakeCount(tactic is null ? 0 : Limits.MaxCounter);
            bool special = parts.TakeFlag();
            parts.Require(!special || (roll > 0 && tactic?.Special != Special.None));
            return new Move(tactic?.Kind, roll, special, (Overrun)parts.TakeCount(All.Overruns.Length - 1));
        }
    }

    private static Report? ReadReport(Document document, World world)
    {
        Parts parts = document.OpenList("report");
        if (!parts.HasMore)
        {
            return null;
        }
        int turn = parts.TakeNumber(1, world.Turn);
        StarSystem system = parts.TakeOneOf(world.Systems);
        Empire? enemy = parts.TakeEmpireOrNobody(world);
        var rounds = new Round[parts.TakeCount(Limits.MaxRounds) + 1];
        parts.Require(enemy != world.Player);
        parts.CloseValue();
        for (int number = 0; number < rounds.Length; number++)
        {
            rounds[number] = ReadRound(document.OpenValue($"report.{number}"), number == 0 ? null : rounds[number - 1]);
        }
        var battle = new BattleRecord(rounds[0]);
        for (int number = 1; number < rounds.Length; number++)
        {
            Exchange? moves = document.HasKey("moves.1")
                ? ReadMoves(document.OpenValue($"moves.{number}"), world.Edition)
                : null;
            battle.Add(rounds[number] with { Moves = moves });
        }
        return new Report(turn, system, enemy, battle);
    }
}
