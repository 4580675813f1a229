using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>The tree of technologies, branch by branch.</summary>
internal static class Research
{
    public static string ListTechs(IEnumerable<TechRow> techs) => Screen.List(techs.Select(tech => tech.Kind.Id()));

    public static void ExplainTech(View view, TechRow tech)
    {
        view.Screen.PrintHeading(view.Name(tech));
        view.Say(
            Message.AboutTech, tech.Branch.Text(), view.Player.TechCost(tech), DescribeEffect(view, tech),
            DescribeProgress(view, tech), tech.Kind.Id());
    }

    public static void ShowTech(View view)
    {
        var table = new Table(view.Screen, "lrll", Message.ResearchColumns);
        foreach (Branch branch in All.Branches)
        {
            table.AddRow(view.Screen.Paint(Screen.HeadingStyle, view.Fill(branch.Text())), "", "", "");
            foreach (TechRow tech in view.Edition.Techs.Where(tech => tech.Branch == branch))
            {
                table.AddRow($"  {tech.Kind.Id()}", view.Player.TechCost(tech), DescribeEffect(view, tech),
                    DescribeProgress(view, tech));
            }
        }
        table.Print();
    }

    private static string DescribeEffect(View view, TechRow tech) =>
        Tech.ShipUnlockedBy(view.Edition, tech.Kind) is { } ship
            ? view.Fill(Message.ResearchUnlocks, ship.Kind.Text())
            : view.Fill(tech.Effect.Text(), tech.Amount);

    private static string DescribeProgress(View view, TechRow tech) => Tech.CheckResearch(view.Player, tech) switch
    {
        Refusal.TechKnown => view.Fill(Message.ResearchKnown),
        Refusal.TechLocked => view.Fill(Message.ResearchNeeds, ListTechs(view.Player.MissingTechs(tech))),
        _ => view.Fill(
            view.Player.Researching == tech ? Message.ResearchCurrent : Message.ResearchOpen,
            view.Player.ResearchTurns(tech)),
    };
}
