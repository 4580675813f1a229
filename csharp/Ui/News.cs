using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The listeners that turn published facts into alerts and lines of news.</summary>
internal sealed class News(Screen screen, World world)
{
    private static bool RaisesAlert(Fact fact) => fact
        is BattleFought { First.IsPlayer: true }
        or PlanetCaptured { Attacker.IsPlayer: true } or PlanetCaptured { Loser.IsPlayer: true }
        or WarDeclared { Declarer.IsPlayer: true } or WarDeclared { Other.IsPlayer: true }
        or SiegeLaid { Owner.IsPlayer: true }
        or PeaceOffered;

    public static void SubscribeAlerts(Game game) =>
        game.World.Bus.Subscribe(fact => game.Alerted |= RaisesAlert(fact));

    private string DescribeArgument(Argument argument, int value) => argument switch
    {
        Argument.Seat => screen.EmpireName(world.Empires[value]),
        Argument.System => world.SystemName(value),
        Argument.Planet => world.PlanetName(world.Planets[value]),
        Argument.Tech => screen.Translate(((Technology)value).Text()),
        Argument.Resource => screen.Translate(((Resource)value).Text()),
        Argument.Building => screen.Translate(((Building)value).Text()),
        Argument.Unit => screen.Translate(((Unit)value).Text()),
        _ => Text.Numeral(value),
    };

    private bool IsShown(NewsLine line) => !line.Hidden.Has((int)world.Journal.Fog);

    private void ShowLine(NewsLine line)
    {
        object[] values = new object[line.Arguments.Length];
        for (int place = 0; place < values.Length; place++)
        {
            values[place] = DescribeArgument(line.Kind.Row().Arguments[place], line.Arguments[place]);
        }
        screen.PrintProse($"{line.Turn}: {screen.Fill(line.Kind.Text(), values)}", indent: 4);
    }

    public static void ShowNews(Screen screen, World world)
    {
        var news = new News(screen, world);
        List<NewsLine> shown = world.Journal.News.FindAll(news.IsShown);
        shown.ForEach(news.ShowLine);
        if (shown.Count == 0)
        {
            screen.Say(Message.HistoryNoNews);
        }
    }

    private SmallSet HidingFogs(NewsKind kind, Sector place)
    {
        SmallSet hiding = default;
        foreach (Fog fog in FogTable.All)
        {
            bool seen = kind.Row().Sight switch
            {
                SightKind.Place => Sight.SeesSystem(fog, place),
                SightKind.Fleets => Sight.SeesFleets(world, fog, place),
                _ => true,
            };
            hiding = seen ? hiding : hiding.With((int)fog);
        }
        return hiding;
    }

    /// <summary>News of no place is never hidden.</summary>
    private void AddLine(NewsKind kind, Sector? place, params int[] arguments)
    {
        List<NewsLine> lines = world.Journal.News;
        if (lines.Count == Limits.MaxNews)
        {
            lines.RemoveAt(0);
        }
        var line = new NewsLine(world.Turn, kind, place is null ? default : HidingFogs(kind, place), arguments);
        lines.Add(line);
        if (IsShown(line))
        {
            ShowLine(line);
        }
    }

    private void KeepReport(Sector sector, Empire? enemy, BattleRecord battle)
    {
        world.Journal.Report = new Report(world.Turn, sector, enemy, battle);
        if (battle.CountOverruns(Side.First) > 0)
        {
            AddLine(NewsKind.Overrun, sector, sector.Index);
        }
    }

    private void TellOwnBattle(Sector sector, Empire enemy, BattleRecord battle)
    {
        KeepReport(sector, enemy, battle);
        int yours = Combat.CountUnits(battle.Start.First);
        int theirs = Combat.CountUnits(battle.Start.Second);
        AddLine(NewsKind.BattleStart, sector, sector.Index, enemy.Seat, yours, theirs);
        for (int round = 1; round < battle.Rounds.Count; round++)
        {
            int yoursLeft = Combat.CountUnits(battle.Rounds[round].First);
            int theirsLeft = Combat.CountUnits(battle.Rounds[round].Second);
            AddLine(NewsKind.BattleRound, sector, round, yours - yoursLeft, theirs - theirsLeft);
            (yours, theirs) = (yoursLeft, theirsLeft);
        }
        switch (Combat.BattleWinner(battle))
        {
            case Side.First:
                AddLine(NewsKind.BattleWon, sector, yours);
                break;
            case Side.Second:
                AddLine(NewsKind.BattleLost, sector, theirs);
                break;
            default:
                AddLine(NewsKind.BattleDrawn, sector, yours, theirs);
                break;
        }
    }

    private void TellPirates(Empire empire, Sector sector, BattleRecord battle)
    {
        if (empire.IsPlayer)
        {
            KeepReport(sector, null, battle);
        }
        if (Combat.BattleWinner(battle) == Side.First)
        {
            AddLine(NewsKind.PiratesBeaten, sector, empire.Seat, sector.Index);
        }
        else
        {
            AddLine(NewsKind.Pirates, sector, sector.Index, empire.Seat);
        }
    }

    private void TellEvent(EventFact fact)
    {
        int seat = fact.Empire.Seat;
        switch (fact)
        {
            case MeteorHit(_, var planet, var metalLost):
                AddLine(NewsKind.Meteor, planet.Sector, planet.Index, seat, metalLost);
                break;
            case VeinFound(_, var planet, var resource):
                AddLine(NewsKind.Vein, planet.Sector, planet.Index, seat, (int)resource);
                break;
            case PiratesRaided(var empire, var sector, var battle):
                TellPirates(empire, sector, battle);
                break;
            case BreakthroughMade(_, var progress):
                AddLine(NewsKind.Breakthrough, null, seat, progress);
                break;
            case UnrestSpread(_, var planet):
                AddLine(NewsKind.Unrest, planet.Sector, planet.Index, seat);
                break;
            case TradeBoomed:
                AddLine(NewsKind.Boom, null, seat);
                break;
            case SunFlared:
                AddLine(NewsKind.Flare, null, seat);
                break;
            case DerelictFound(_, var sector):
                AddLine(NewsKind.Derelict, sector, seat, sector.Index);
                break;
        }
    }

    private void TellOwnProgress(Fact fact)
    {
        switch (fact)
        {
            case TechLearned(_, var tech):
                AddLine(NewsKind.Tech, null, (int)tech);
                break;
            case ProjectBuilt(_, var planet, BuildingProject project, var level):
                AddLine(NewsKind.Built, planet.Sector, planet.Index, (int)project.Building, level);
                break;
            case ProjectBuilt(_, var planet, ShipProject project, var count):
                AddLine(NewsKind.Launched, planet.Sector, planet.Index, (int)project.Kind, count);
                break;
        }
    }

    private void Tell(Fact fact)
    {
        switch (fact)
        {
            case BattleFought({ IsPlayer: true }, var enemy, var sector, var battle):
                TellOwnBattle(sector, enemy, battle);
                break;
            case BattleFought(var first, var second, var sector, var battle):
                AddLine(
                    NewsKind.Battle, sector, sector.Index,
                    first.Seat, Combat.UnitsLost(battle, Side.First),
                    second.Seat, Combat.UnitsLost(battle, Side.Second));
                break;
            case ColonyFounded(var empire, var planet):
                AddLine(NewsKind.Colony, planet.Sector, empire.Seat, planet.Index);
                break;
            case WarDeclared(var declarer, var other):
                AddLine(NewsKind.War, null, declarer.Seat, other.Seat);
                break;
            case PeaceMade(var proposer, var other):
                AddLine(NewsKind.Peace, null, proposer.Seat, other.Seat);
                break;
            case PeaceOffered(var proposer):
                AddLine(NewsKind.Offer, null, proposer.Seat);
                break;
            case SiegeLaid(var attacker, var owner, var planet):
                AddLine(NewsKind.Siege, planet.Sector, attacker.Seat, planet.Index, owner.Seat);
                break;
            case PlanetCaptured(var attacker, var loser, var planet):
                AddLine(NewsKind.Conquest, planet.Sector, attacker.Seat, planet.Index, loser.Seat);
                break;
            case EmpireEliminated(var empire):
                AddLine(NewsKind.Eliminated, null, empire.Seat);
                break;
            case VictoryNears(var empire, VictoryKind.Science):
                AddLine(NewsKind.Stargate, null, empire.Seat);
                break;
            case VictoryNears(var empire, VictoryKind.Economy):
                AddLine(NewsKind.Riches, null, empire.Seat, empire.Produced, Tables.EconomicGoal);
                break;
            case EventFact strike:
                TellEvent(strike);
                break;
            case TechLearned { Empire.IsPlayer: true } or ProjectBuilt { Empire.IsPlayer: true }:
                TellOwnProgress(fact);
                break;
        }
    }

    public static void SubscribeNews(Screen screen, World world) => world.Bus.Subscribe(new News(screen, world).Tell);
}
