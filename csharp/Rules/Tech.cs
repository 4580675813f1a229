namespace Cosmos.Rules;

/// <summary>Progress is one pool: it grows even with no project, and survives a change of project.</summary>
internal static class Tech
{
    public static bool KnowsShip(Empire empire, Unit kind) => kind.Row().Needs is not { } tech || empire.Knows(tech);

    public static int ScienceIncome(Empire empire)
    {
        int science = Tables.BaseScience + (empire.Flare ? 0 : empire.LabScience);
        return science * (100 + empire.Bonus[Effect.Science]) / 100;
    }

    public static Refusal CheckResearch(Empire empire, Technology tech) =>
        empire.Knows(tech) ? Refusal.TechKnown
        : (tech.Row().Requires - empire.Techs).IsEmpty ? Refusal.None
        : Refusal.TechLocked;

    public static Refusal StartResearch(World world, Empire empire, Technology tech)
    {
        Refusal refusal = CheckResearch(empire, tech);
        if (refusal != Refusal.None || empire.Researching == tech)
        {
            return refusal;
        }
        empire.Researching = tech;
        if (tech == Technology.Stargate)
        {
            // Otherwise a hoard of progress would win before anyone could heed the warning.
            empire.Progress = Math.Min(empire.Progress, Tables.StargateHeadStart);
            world.Announce(new VictoryNears(empire, VictoryKind.Science));
        }
        return Refusal.None;
    }

    public static void LearnTech(Empire empire, Technology tech)
    {
        empire.Techs = empire.Techs.With((int)tech);
        empire.Bonus[tech.Row().Effect] += tech.Row().Amount;
    }

    public static void FinishResearch(World world, Empire empire)
    {
        if (empire.Researching is not { } tech || empire.Progress < tech.Row().Cost)
        {
            return;
        }
        empire.Progress -= tech.Row().Cost;
        empire.Researching = null;
        LearnTech(empire, tech);
        world.CountStat(Stat.Techs, 1);
        world.Announce(new TechLearned(empire, tech));
    }
}
