using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The empires side by side, during the game and at its end.</summary>
internal static class Empires
{
    private static readonly int[] StandingWidths = [26, 4, 4, 6];

    /// <summary>It shows nothing in an edition without one.</summary>
    public static void ShowDifficulty(View view)
    {
        if (view.Edition.SkilledRivals)
        {
            DifficultyRow level = view.Edition[view.World.Difficulty];
            view.Say(
                level.Bonus == 0 ? Message.WelcomeDifficulty : Message.WelcomeBonus, level.Kind.Text(), level.Bonus);
        }
    }

    public static void ShowEmpires(View view)
    {
        var table = new Table(view.Screen, "llrrrrr", Message.EmpiresColumns);
        foreach (Empire empire in view.World.Empires)
        {
            Message character = !empire.IsAlive ? Message.EmpiresDestroyed
                : empire.IsPlayer ? Message.EmpiresYou
                : empire.Personality.Text();
            table.AddRow(
                view.LetteredName(empire), character, empire.Planets.Length, empire.TechCount, empire.EmpirePower,
                empire.Produced, empire.EmpireScore());
        }
        table.Print();
        ShowDifficulty(view);
        foreach (Empire rival in view.World.Empires.Where(empire => empire is { IsAlive: true, IsPlayer: false }))
        {
            if (view.Player.IsAlive)
            {
                ShowRelation(view, rival);
            }
            foreach (Empire enemy in view.World.Empires.Skip(rival.Seat + 1).Where(rival.HasEnemy))
            {
                view.Say(Message.EmpiresOtherWar, rival, enemy);
            }
        }
    }

    public static void ShowEnding(View view, Ending ending)
    {
        Screen screen = view.Screen;
        screen.PrintHeading(view.Fill(Message.EndingTitle, ending.Turn));
        view.Say(ending.Kind.Text(), ending.Winner);
        screen.PrintHeading(Table.FixedRow(StandingWidths, [.. Table.Titles(screen, Message.EndingColumns)]));
        foreach (Empire empire in view.World.Empires)
        {
            string row = Table.FixedRow(
                StandingWidths,
                view.LetteredName(empire), empire.Planets.Length, empire.TechCount, empire.EmpireScore());
            screen.PrintLine(empire.IsAlive ? row : $"{row}  {screen.Translate(Message.EmpiresDestroyed)}");
        }
        view.Say(Message.EndingLegend);
        var stats = view.World.Stats;
        view.Say(
            Message.EndingTotals,
            stats[Stat.Battles], stats[Stat.Losses], stats[Stat.Colonies], stats[Stat.Techs], stats[Stat.Events]);
        view.Say(Message.EndingLeave);
    }

    private static void ShowRelation(View view, Empire rival)
    {
        if (view.Player.Toward(rival) is { AtWar: true } war)
        {
            view.Say(Message.EmpiresWar, rival, war.Since);
            view.Say(Diplomacy.WouldAcceptPeace(view.World, rival, view.Player)
                ? Message.EmpiresWilling
                : Message.EmpiresUnwilling);
        }
        else
        {
            view.Say(Message.EmpiresPeace, rival);
        }
    }
}
