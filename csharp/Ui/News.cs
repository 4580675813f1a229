using System.Diagnostics;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Hears a world's facts, writes them into the journal as news, and shows each new line.</summary>
internal sealed class News(View view, Journal journal, Action<NewsLine> onShown)
{
    private readonly World world = view.World;

    public static void SubscribeNews(View view, Journal journal, Action<NewsLine> onShown) =>
        view.World.Bus.Subscribe(new News(view, journal, onShown).Tell);

    public static void ShowNews(View view, Journal journal)
    {
        List<NewsLine> shown = journal.News.Where(line => !line.IsHiddenIn(view.Fog)).ToList();
        shown.ForEach(line => ShowLine(view, line));
        if (shown is [])
        {
            view.Say(Message.HistoryNoNews);
        }
    }

    private static object LookUp(World world, Argument argument, int number) => argument switch
    {
        Argument.None or Argument.Number => number,
        Argument.Seat => world.Empires[number],
        Argument.System => world.Systems[number],
        Argument.Planet => world.Planets[number],
        Argument.Tech => world.Edition.Techs[number],
        Argument.Resource => All.Resources[number].Text(),
        Argument.Building => All.Buildings[number].Text(),
        Argument.Unit => All.Units[number].Text(),
    };

    private static void ShowLine(View view, NewsLine line)
    {
        object[] things = new object[line.Arguments.Length];
        for (int place = 0; place < things.Length; place++)
        {
            things[place] = LookUp(view.World, line.Kind.Row().Arguments[place], line.Arguments[place]);
        }
        view.Screen.PrintProse($"{line.Turn}: {view.Fill(line.Kind.Text(), things)}", indent: 4);
    }

    /// <summary>A line keeps every fog mode that would have hidden it, because a save may be opened in any.</summary>
    private int HidingFogs(SightKind sight, StarSystem? place)
    {
        int hidden = 0;
        foreach (Fog fog in All.Fogs)
        {
            bool seen = place is null || sight switch
            {
                SightKind.Public => true,
                SightKind.Place => Sight.SeesSystem(fog, place),
                SightKind.Fleets => Sight.SeesFleets(world, fog, place),
            };
            hidden |= seen ? 0 : NewsLine.BitOf(fog);
        }
        return hidden;
    }

    private void Add(NewsKind kind, StarSystem? place, params int[] arguments)
    {
        var line = new NewsLine(world.Turn, kind, HidingFogs(kind.Row().Sight, place), arguments);
        journal.Add(line);
        if (!line.IsHiddenIn(view.Fog))
        {
            ShowLine(view, line);
            onShown(line);
        }
    }

    private void Tell(Fact fact)
    {
        int seat = fact.Empire.Seat;
        switch (fact)
        {
            case BattleFought { Empire.IsPlayer: true } own:
                TellOwnBattle(own);
                break;
            case BattleFought(_, var other, var system, var battle):
                Add(NewsKind.Battle, system, system.Index, seat, battle.UnitsLost(Side.First), other.Seat,
                    battle.UnitsLost(Side.Second));
                break;
            case ColonyFounded { Planet: var planet }:
                Add(NewsKind.Colony, planet.System, seat, planet.Index);
                break;
            case WarDeclared war:
                Add(NewsKind.War, null, seat, war.Other.Seat);
                break;
            case PeaceMade peace:
                Add(NewsKind.Peace, null, seat, peace.Other.Seat);
                break;
            case PeaceOffered:
                Add(NewsKind.Offer, null, seat);
                break;
            case EmpireEliminated:
                Add(NewsKind.Eliminated, null, seat);
                break;
            case SiegeLaid siege:
                Add(NewsKind.Siege, siege.Planet.System, seat, siege.Planet.Index, siege.Owner.Seat);
                break;
            case PlanetCaptured capture:
                Add(NewsKind.Conquest, capture.Planet.System, seat, capture.Planet.Index, capture.Loser.Seat);
                break;
            case EventStruck { Event: EventKind.Pirates, Planet.System: { } system, Battle: { } battle }:
                TellPirates(fact.Empire, system, battle);
                break;
            case EventStruck struck:
                TellEvent(struck);
                break;
            case VictoryNears { Victory: VictoryKind.Science }:
                Add(NewsKind.Stargate, null, seat);
                break;
            case VictoryNears:
                Add(NewsKind.Riches, null, seat, fact.Empire.Produced, world.Goals.Economy);
                break;
            case TechLearnt or ProjectBuilt when !fact.Empire.IsPlayer:
                break;
            case TechLearnt learnt:
                Add(NewsKind.Tech, null, (int)learnt.Tech);
                break;
            case ProjectBuilt { Project: BuildingProject project } built:
                Add(NewsKind.Built, null, built.Planet.Index, (int)project.Building, built.Amount);
                break;
            case ProjectBuilt { Project: ShipProject project } built:
                Add(NewsKind.Launched, null, built.Planet.Index, (int)project.Kind, built.Amount);
                break;
            default:
                throw new UnreachableException($"No news tells of the fact {fact.Kind.Id()}.");
        }
    }

    private void KeepReport(StarSystem system, Empire? enemy, BattleRecord battle)
    {
        journal.Report = new Report(world.Turn, system, enemy, battle);
        if (battle.CountOverruns(Side.First) > 0)
        {
            Add(NewsKind.Overrun, system, system.Index);
        }
    }

    private void TellOwnBattle(BattleFought fought)
    {
        (_, Empire enemy, StarSystem system, BattleRecord battle) = fought;
        KeepReport(system, enemy, battle);
        Add(NewsKind.BattleStart, system, system.Index, enemy.Seat, battle.Start.First.CountUnits,
            battle.Start.Second.CountUnits);
        for (int round = 1; round <= battle.RoundsFought; round++)
        {
            Add(NewsKind.BattleRound, system, round, Losses(round, Side.First), Losses(round, Side.Second));
        }
        if (battle.BattleWinner is { } winner)
        {
            Add(winner == Side.First ? NewsKind.BattleWon : NewsKind.BattleLost, system, battle.End[winner].CountUnits);
        }
        else
        {
            Add(NewsKind.BattleDrawn, system, battle.End.First.CountUnits, battle.End.Second.CountUnits);
        }

        int Losses(int round, Side side) =>
            battle.Rounds[round - 1][side].CountUnits - battle.Rounds[round][side].CountUnits;
    }

    private void TellPirates(Empire victim, StarSystem system, BattleRecord battle)
    {
        if (victim.IsPlayer)
        {
            KeepReport(system, enemy: null, battle);
        }
        if (battle.BattleWinner == Side.First)
        {
            Add(NewsKind.PiratesBeaten, system, victim.Seat, system.Index);
        }
        else
        {
            Add(NewsKind.Pirates, system, system.Index, victim.Seat);
        }
    }

    /// <summary>The line's row says what it names, and the event has each of those.</summary>
    private void TellEvent(EventStruck struck)
    {
        NewsRow row = world.Edition[struck.Event].News.Row();
        int[] arguments = new int[row.Arguments.Length];
        for (int place = 0; place < arguments.Length; place++)
        {
            arguments[place] = row.Arguments[place] switch
            {
                Argument.Seat => struck.Empire.Seat,
                Argument.System when struck.Planet is { } planet => planet.System.Index,
                Argument.Planet when struck.Planet is { } planet => planet.Index,
                Argument.Number => struck.Amount,
                Argument.Resource => (int)struck.Resource,
                var other => throw new UnreachableException($"The event {struck.Event.Id()} has no {other.Id()}."),
            };
        }
        Add(row.Kind, struck.Planet?.System, arguments);
    }
}
