using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Tests;

/// <summary>Answers from outside the reference, which can catch a fault that all ports share.</summary>
internal static class PublishedTests
{
    private static World NewGame(int empires) => World.CreateWorld(7, null, empires, hasHuman: true);

    private static void SetPower(Empire empire, int power)
    {
        empire.FleetStrength = power;
        empire.Levels[Building.Fort] = 0;
    }

    private static void SetStanding(World world, int seat, int planets, int techs, int power, int produced)
    {
        Empire empire = world.Empires[seat];
        empire.Planets.Clear();
        empire.Planets.AddRange(world.Planets[..planets]);
        empire.Techs = SmallSet.Below(techs);
        empire.Produced = produced;
        SetPower(empire, power);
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
        EventRoll? Roll(int turn) => Events.ChooseEvent(dice, turn, SmallSet.Below(4));
        EventRoll?[] firstTwelve =
        {
            new(EventKind.Boom, 2), new(EventKind.Breakthrough, 3), new(EventKind.Vein, 3), new(EventKind.Boom, 3),
            null, null, null, new(EventKind.Pirates, 2), new(EventKind.Breakthrough, 0), null, null, null,
        };
        Expect.Sequence(firstTwelve, Enumerable.Range(1, 12).Select(Roll));
        EventRoll?[] rolls = Enumerable.Range(13, 1000).Select(Roll).ToArray();
        Expect.Sequence(
            [70, 53, 78, 58, 30, 50, 28, 28], EventTable.All.Select(kind => rolls.Count(roll => roll?.Kind == kind)));
    }

    [Test]
    public static void ShipsCrossOneLaneATurn()
    {
        var world = World.CreateEmptyWorld(7, null, null, hasHuman: true);
        StarSystem start = world.Galaxy.Systems.First(star => star.Distance.Contains((byte)3));
        int end = Array.IndexOf(start.Distance, (byte)3);
        var three = Ships.Of(Unit.Interceptor, 3);
        Holdings.AddShips(world, world.Player, world.Sectors[start.Index], three);
        List<int> chain = [start.Index];
        while (chain[^1] != end)
        {
            int next = world.Galaxy.NextStep(chain[^1], end);
            world.Player.Orders.Add(new Order(chain[^1], next, next, three));
            chain.Add(next);
        }
        Movement.MoveFleets(world);
        Expect.Sequence([0, 3, 0, 0], chain.Select(system => world.Sectors[system].PostOf(world.Player).Ships.Total));
    }

    [Test]
    public static void PeaceWishes()
    {
        World world = NewGame(3);
        Empire warlord = world.Empires[1];
        warlord.Personality = Personality.Warlord;
        Expect.Equal(40, Personality.Warlord.Row().Peace);
        Diplomacy.DeclareWar(world, warlord, world.Player);
        Diplomacy.DeclareWar(world, warlord, world.Empires[2]);
        SetPower(world.Player, 0);
        SetPower(warlord, 1);
        warlord.Grudge[Empire.PlayerSeat] = 1;
        Expect.Equal(77, Diplomacy.PeaceWish(world, warlord, world.Player));
        SetPower(warlord, 0);
        warlord.Grudge[Empire.PlayerSeat] = 2;
        Expect.Equal(124, Diplomacy.PeaceWish(world, warlord, world.Player));
    }

    [Test]
    public static void APeaceOfTurnFourHoldsOnTurnFiveButNotOnTurnNine()
    {
        World world = NewGame(3);
        Empire rival = world.Empires[1];
        Expect.Equal(Refusal.None, Diplomacy.DeclareWar(world, world.Player, rival));
        SetPower(rival, 0);
        world.Turn = 4;
        Expect.Equal(Refusal.None, Diplomacy.ProposePeace(world, world.Player, rival));
        world.Turn = 5;
        Expect.Equal(Refusal.Truce, Diplomacy.DeclareWar(world, world.Player, rival));
        world.Turn = 9;
        Expect.Equal(Refusal.None, Diplomacy.DeclareWar(world, world.Player, rival));
    }

    [Test]
    public static void TheEarlierOfTheBestLivingScoresWins()
    {
        World world = NewGame(4);
        SetStanding(world, 0, 5, 9, 400, 3000);
        SetStanding(world, 1, 3, 11, 450, 3120);
        SetStanding(world, 2, 4, 8, 300, 2000);
        SetStanding(world, 3, 8, 14, 900, 6000);
        Expect.Sequence([219, 219, 168, 404], world.Empires.Select(Victory.EmpireScore));
        Expect.Equal(null, Victory.Judge(world, 149));
        Expect.Equal(new Ending(VictoryKind.Points, world.Empires[3], 150), Victory.Judge(world, 150));
        world.Living = world.Living.Without(3);
        Expect.Equal(new Ending(VictoryKind.Points, world.Player, 150), Victory.Judge(world, 150));
    }

    [Test]
    public static void ScienceComesBeforeEconomy()
    {
        World world = NewGame(3);
        world.Empires[1].Produced = 9799;
        Expect.Equal(null, Victory.Judge(world, 50));
        world.Empires[1].Produced = 9800;
        Expect.Equal(VictoryKind.Economy, Victory.Judge(world, 50)?.Kind);
        Tech.LearnTech(world.Empires[1], Technology.Stargate);
        Expect.Equal(VictoryKind.Science, Victory.Judge(world, 50)?.Kind);
    }

    [Test]
    public static void StandingsHaveThePublishedLayout()
    {
        World world = NewGame(4);
        int lyra = Array.FindIndex(world.Empires, empire => empire.Identity == Identity.Lyra);
        SetStanding(world, 0, 7, 13, 1280, 4000);
        SetStanding(world, lyra, 0, 3, 0, 800);
        world.Living = world.Living.Without(lyra);
        var screen = new Screen();
        Empires.ShowEnding(screen, world, new Ending(VictoryKind.Points, world.Player, 150));
        Expect.Sequence(
            ["A Terran Empire              7  13   376", "C Lyra Union                 0   3    38  destroyed"],
            screen.TakeOutput().Split('\n').Where(line => line is ['A' or 'C', ' ', ..]));
    }
}
