using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Tests;

/// <summary>Answers from outside the reference, which can catch a fault that all ports share.</summary>
internal static class PublishedTests
{
    private static readonly Edition First = Editions.FirstEdition;

    /// <summary>Nobody has a planet or any power yet.</summary>
    private static World EmptyGame(int empires) => new Setup(First, 7, Empires: empires).CreateEmptyWorld();

    private static void SetFleet(World world, Empire empire, Ships ships)
    {
        Presence home = world[empire.Home][empire];
        home.RemoveShips(home.Ships);
        home.AddShips(ships);
    }

    private static void SetStanding(World world, Empire empire, int planets, int techs, int produced)
    {
        foreach (Planet planet in world.Planets.Where(planet => planet.Owner is null).Take(planets))
        {
            planet.ReplacePlanet(empire, Planet.Unbuilt);
        }
        Array.ForEach(First.Techs[..techs], empire.LearnTech);
        empire.Produced = produced;
    }

    [Test]
    public static void Checksums()
    {
        string[] texts = ["ab", "ba", "abc", "turn=12", "turn=21", "seed=2026", "COSMOS", "Größe", "Ход 5", "🚀"];
        Expect.Sequence<uint>(
            [3105, 3135, 96354, 408655515, 408655545, 801283199, 993660451, 69209585, 13243881, 1773027],
            texts.Select(Checksum.Of));
        const string Lines = "format=COSMOS\nversion=1\nseed=2026\nturn=12\nempires=3\n"
            + "empire.0=5,3120,9\nempire.1=4,2750,7\nempire.2=3,4180,10\n";
        Expect.Equal(987468948u, Checksum.Of(Lines));
        Expect.Equal(410613307u, Checksum.Of(Lines.Replace("3120", "99999", StringComparison.Ordinal)));
    }

    [Test]
    public static void FirstDraws()
    {
        ExpectDraws(0, [1144304738, 1416247, 958946056]);
        ExpectDraws(7, [50271532, 266108690, 4195786334, 3002305430, 2239590375]);
        ExpectDraws(4294967295, [3850105811, 813802916, 3073704848]);

        static void ExpectDraws(uint seed, uint[] draws)
        {
            var dice = new Dice(seed);
            Expect.Sequence(draws, draws.Select(_ => dice.Draw()));
        }
    }

    [Test]
    public static void EventsOfSeedSeven()
    {
        var dice = new Dice(7);
        Empire[] empires = EmptyGame(4).Empires;
        EventStruck? Roll(int turn) => Events.ChooseEvent(First, dice, turn, empires);
        Expect.Sequence(
            "boom 2,breakthrough 3,vein 3,boom 3,-,-,-,pirates 2,breakthrough 0,-,-,-".Split(','),
            Enumerable.Range(1, 12)
                .Select(turn => Roll(turn) is { } roll ? $"{roll.Event.Id()} {roll.Empire.Seat}" : "-"));

        EventStruck?[] rolls = Enumerable.Range(13, 1000).Select(Roll).ToArray();
        Expect.Sequence(
            [70, 53, 78, 58, 30, 50, 28, 28],
            First.Events.Where(row => row.Weight > 0).Select(row => rolls.Count(roll => roll?.Event == row.Kind)));
    }

    [Test]
    public static void ShipsCrossOneLaneATurn()
    {
        World world = EmptyGame(3);
        Star[] stars = world.Chart.Stars;
        (Star start, Star end) = stars.SelectMany(_ => stars, (from, to) => (from, to))
            .First(pair => pair.from.DistanceTo(pair.to) == 3);
        var three = Ships.Of(Unit.Interceptor, 3);
        world[start][world.Player].AddShips(three);
        List<Star> chain = [start];
        while (chain[^1] != end)
        {
            Star next = chain[^1].NextStep(end);
            world.Player.Orders.Add(new Order(chain[^1], next, next, three));
            chain.Add(next);
        }
        Movement.MoveFleets(world);
        Expect.Sequence([0, 3, 0, 0], chain.Select(star => world[star][world.Player].Ships.Total));
    }

    [Test]
    public static void PeaceWishes()
    {
        World world = EmptyGame(3);
        Empire warlord = world.Empires[1];
        warlord.Personality = Personality.Warlord;
        Expect.Equal(40, warlord.Character.Peace);
        Diplomacy.DeclareWar(world, warlord, world.Player);
        Diplomacy.DeclareWar(world, warlord, world.Empires[2]);
        // Powers of 8 and 7 give a ratio of exactly 100.
        SetFleet(world, world.Player, Ships.Of(Unit.Bomber, 1));
        SetFleet(world, warlord, Ships.Of(Unit.Interceptor, 2));
        warlord.Toward(world.Player).Grudge = 1;
        Expect.Equal(77, Diplomacy.PeaceWish(world, warlord, world.Player));
        SetFleet(world, warlord, default);
        warlord.Toward(world.Player).Grudge = 2;
        Expect.Equal(124, Diplomacy.PeaceWish(world, warlord, world.Player));
    }

    [Test]
    public static void APeaceOfTurnFourHoldsOnTurnFiveButNotOnTurnNine()
    {
        World world = EmptyGame(3);
        Empire rival = world.Empires[1];
        Expect.Equal(Refusal.None, Diplomacy.DeclareWar(world, world.Player, rival));

        world.Turn = 4;
        Expect.Equal(Refusal.None, Diplomacy.ProposePeace(world, world.Player, rival));
        world.Turn = 5;
        Expect.Equal(Refusal.Truce, Diplomacy.DeclareWar(world, world.Player, rival));
        world.Turn = 9;
        Expect.Equal(Refusal.None, Diplomacy.DeclareWar(world, world.Player, rival));
    }

    [Test]
    public static void Scores()
    {
        Expect.Equal(219, Victory.Score(First, 5, 9, 400, 3000));
        Expect.Equal(219, Victory.Score(First, 3, 11, 450, 3120));
        Expect.Equal(168, Victory.Score(First, 4, 8, 300, 2000));
        Expect.Equal(404, Victory.Score(First, 8, 14, 900, 6000));
    }

    [Test]
    public static void TheEarlierOfTheBestLivingScoresWins()
    {
        World world = EmptyGame(4);
        SetStanding(world, world.Empires[0], 5, 9, 4600);
        SetStanding(world, world.Empires[1], 3, 11, 4920);
        SetStanding(world, world.Empires[2], 4, 8, 3200);
        SetStanding(world, world.Empires[3], 8, 14, 9600);
        Expect.Sequence([219, 219, 168, 404], world.Empires.Select(Victory.EmpireScore));
        Expect.Equal(null, Victory.Judge(world, 149));
        Expect.Equal(new Ending(VictoryKind.Points, world.Empires[3], 150), Victory.Judge(world, 150));
        world.Empires[3].IsAlive = false;
        Expect.Equal(new Ending(VictoryKind.Points, world.Player, 150), Victory.Judge(world, 150));
    }

    [Test]
    public static void ScienceComesBeforeEconomy()
    {
        World world = EmptyGame(3);
        world.Empires[1].Produced = 9799;
        Expect.Equal(null, Victory.Judge(world, 50));
        world.Empires[1].Produced = 9800;
        Expect.Equal(VictoryKind.Economy, Victory.Judge(world, 50)?.Kind);
        world.Empires[1].LearnTech(First[Technology.Stargate]);
        Expect.Equal(VictoryKind.Science, Victory.Judge(world, 50)?.Kind);
    }

    [Test]
    public static void StandingsHaveThePublishedLayout()
    {
        World world = EmptyGame(4);
        Empire lyra = world.Empires.Single(empire => empire.Identity == Identity.Lyra);
        SetStanding(world, world.Player, 7, 13, 9120);
        SetStanding(world, lyra, 0, 3, 800);
        lyra.IsAlive = false;
        var screen = new Screen();
        Empires.ShowEnding(new View(screen, world, Fog.Off), new Ending(VictoryKind.Points, world.Player, 150));
        Expect.Sequence(
            ["A Terran Empire              7  13   376", "C Lyra Union                 0   3    38  destroyed"],
            screen.TakeOutput().Split('\n').Where(line => line is ['A' or 'C', ' ', ..]));
    }
}
