using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The empires and their wars, and the final standings.</summary>
internal static class Empires
{
    private static readonly int[] StandingWidths = [26, 4, 4, 6];

    private static string DescribeCharacter(Screen screen, World world, Empire empire) => screen.Translate(
        !world.IsAlive(empire) ? Message.EmpiresDestroyed
        : empire.IsPlayer ? Message.EmpiresYou
        : empire.Personality.Text());

    private static void ShowRelation(Screen screen, World world, Empire rival)
    {
        if (!Diplomacy.AtWar(rival, world.Player))
        {
            screen.Say(Message.EmpiresPeace, screen.EmpireName(rival));
            return;
        }
        screen.Say(Message.EmpiresWar, screen.EmpireName(rival), rival.Since[Empire.PlayerSeat]);
        bool willing = Diplomacy.WouldAcceptPeace(world, rival, world.Player);
        screen.Say(willing ? Message.EmpiresWilling : Message.EmpiresUnwilling);
    }

    private static void ShowWars(Screen screen, World world)
    {
        Empire[] rivals = world.LivingRivals();
        foreach (Empire rival in rivals)
        {
            if (world.IsAlive(world.Player))
            {
                ShowRelation(screen, world, rival);
            }
            foreach (Empire other in rivals.Where(other => other.Seat > rival.Seat && Diplomacy.AtWar(rival, other)))
            {
                screen.Say(Message.EmpiresOtherWar, screen.EmpireName(rival), screen.EmpireName(other));
            }
        }
    }

    public static void ShowEmpires(Screen screen, World world)
    {
        var table = Table.StartTable(screen, Message.EmpiresColumns, "llrrrrr");
        foreach (Empire empire in world.Empires)
        {
            table.AddRow(
                screen.LetteredEmpire(empire), DescribeCharacter(screen, world, empire), empire.Planets.Count,
                empire.Techs.Count, Holdings.EmpirePower(empire), empire.Produced, Victory.EmpireScore(empire));
        }
        table.PrintTable();
        ShowWars(screen, world);
    }

    private static string Standing(params object[] cells) => Table.FixedRow(StandingWidths, cells);

    private static void ShowStandings(Screen screen, World world)
    {
        screen.PrintHeading(Standing([.. Table.ColumnTitles(screen, Message.EndingColumns)]));
        foreach (Empire empire in world.Empires)
        {
            string row = Standing(
                screen.LetteredEmpire(empire), empire.Planets.Count, empire.Techs.Count, Victory.EmpireScore(empire));
            screen.PrintLine(world.IsAlive(empire) ? row : $"{row}  {screen.Translate(Message.EmpiresDestroyed)}");
        }
    }

    public static void ShowEnding(Screen screen, World world, Ending ending)
    {
        screen.PrintHeading(screen.Fill(Message.EndingTitle, ending.Turn));
        screen.Say(ending.Kind.Text(), screen.EmpireName(ending.Winner));
        ShowStandings(screen, world);
        screen.Say(Message.EndingLegend);
        screen.Say(Message.EndingTotals, [.. world.Stats.Values]);
        screen.Say(Message.EndingLeave);
    }
}
