using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The technology tree.</summary>
internal static class Research
{
    public static int ResearchTurns(Empire empire, Technology tech)
    {
        bool wouldBeCut = tech == Technology.Stargate && empire.Researching != tech;
        int progress = wouldBeCut ? Math.Min(empire.Progress, Tables.StargateHeadStart) : empire.Progress;
        int science = Tech.ScienceIncome(empire);
        return Math.Max(1, (Math.Max(0, tech.Row().Cost - progress) + science - 1) / science);
    }

    public static List<string> TechIds(SmallSet techs)
    {
        List<string> ids = [];
        foreach (int tech in techs)
        {
            ids.Add(TechTable.Ids[tech]);
        }
        return ids;
    }

    private static string DescribeEffect(Screen screen, Technology tech)
    {
        foreach (Unit kind in Ships.Kinds)
        {
            if (kind.Row().Needs == tech)
            {
                return screen.Fill(Message.ResearchUnlocks, screen.Translate(kind.Text()));
            }
        }
        return screen.Fill(tech.Row().Effect.Text(), tech.Row().Amount);
    }

    private static string DescribeProgress(Screen screen, Empire empire, Technology tech) =>
        Tech.CheckResearch(empire, tech) switch
        {
            Refusal.TechKnown => screen.Translate(Message.ResearchKnown),
            Refusal.TechLocked =>
                screen.Fill(Message.ResearchNeeds, Screen.List(TechIds(tech.Row().Requires - empire.Techs))),
            _ when empire.Researching == tech => screen.Fill(Message.ResearchCurrent, ResearchTurns(empire, tech)),
            _ => screen.Fill(Message.ResearchOpen, ResearchTurns(empire, tech)),
        };

    public static void ShowTech(Screen screen, World world)
    {
        var table = Table.StartTable(screen, Message.ResearchColumns, "lrll");
        foreach (Branch branch in BranchTable.All)
        {
            table.AddRow(screen.Paint(Screen.HeadingStyle, screen.Translate(branch.Text())));
            foreach (Technology tech in TechTable.All)
            {
                if (tech.Row().Branch == branch)
                {
                    string progress = DescribeProgress(screen, world.Player, tech);
                    table.AddRow($"  {tech.Id()}", tech.Row().Cost, DescribeEffect(screen, tech), progress);
                }
            }
        }
        table.PrintTable();
    }
}
