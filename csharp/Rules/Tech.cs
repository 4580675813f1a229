// Research. Progress is one pool: it grows even with no project, and survives a change of project.
// Invariant: an empire knows every technology that its known ones and its project require.
// Specification: docs/spec/rules.md, "Research" and "6. Production".

namespace Cosmos.Rules;

internal static class Tech
{
    public static bool KnowsShip(this Empire empire, Unit kind) =>
        empire.Edition[kind].Needs is not { } needed || empire.Knows(needed);

    public static UnitRow? ShipUnlockedBy(Edition edition, Technology tech) =>
        Array.Find(edition.Units, unit => unit.Kind != Unit.Fort && unit.Needs == tech);

    /// <summary>Those of its prerequisites that the empire still lacks.</summary>
    public static List<TechRow> MissingTechs(this Empire empire, TechRow tech)
    {
        List<TechRow> missing = [];
        foreach (Technology required in tech.Requires)
        {
            if (!empire.Knows(required))
            {
                missing.Add(empire.Edition[required]);
            }
        }
        return missing;
    }

    public static int ScienceIncome(this Empire empire)
    {
        int science = empire.Edition.BaseScience;
        foreach (Planet planet in empire.Planets)
        {
            if (!planet.IsBesieged && !empire.HasFlare)
            {
                science += planet.Levels[Building.Lab] * planet.Nature.Science;
            }
        }
        return science * (100 + empire.Bonus[Effect.Science]) / 100;
    }

    /// <summary>At today's income. Even what is paid for already is only learnt when a turn ends.</summary>
    public static int ResearchTurns(this Empire empire, TechRow tech)
    {
        int lacking = Math.Max(0, tech.Cost - ProgressToward(empire, tech));
        int income = empire.ScienceIncome();
        return Math.Max(1, (lacking + income - 1) / income);
    }

    /// <summary>Of an empire that is researching it. It reads 100 only once the game is won.</summary>
    public static int StargatePercent(this Empire empire) =>
        Math.Min(99, 100 * empire.Progress / empire.Edition[Technology.Stargate].Cost);

    public static Refusal CheckResearch(Empire empire, TechRow tech)
    {
        if (empire.Knows(tech.Kind))
        {
            return Refusal.TechKnown;
        }
        foreach (Technology required in tech.Requires)
        {
            if (!empire.Knows(required))
            {
                return Refusal.TechLocked;
            }
        }
        return Refusal.None;
    }

    public static Refusal StartResearch(World world, Empire empire, TechRow tech)
    {
        Refusal refusal = CheckResearch(empire, tech);
        if (refusal != Refusal.None || empire.Researching == tech)
        {
            return refusal;
        }
        empire.Progress = ProgressToward(empire, tech);
        empire.Researching = tech;
        if (tech.Kind == Technology.Stargate)
        {
            world.Announce(new VictoryNears(empire, VictoryKind.Science));
        }
        return Refusal.None;
    }

    /// <summary>Publishes and counts nothing, because the loader uses it too.</summary>
    public static void LearnTech(this Empire empire, TechRow tech) =>
        empire.AddTech(tech, empire.Bonus.With(tech.Effect, empire.Bonus[tech.Effect] + tech.Amount));

    public static void FinishResearch(World world, Empire empire)
    {
        if (empire.Researching is { } tech && empire.Progress >= tech.Cost)
        {
            empire.Progress -= tech.Cost;
            empire.Researching = null;
            empire.LearnTech(tech);
            world.CountStat(Stat.Techs);
            world.Announce(new TechLearnt(empire, tech.Kind));
        }
    }

    /// <summary>
    /// The progress that the empire keeps if it turns to this technology. Little may be carried into the
    /// Stargate, or a hoard would win before anyone could heed the warning.
    /// </summary>
    private static int ProgressToward(Empire empire, TechRow tech) =>
        tech.Kind == Technology.Stargate && empire.Researching != tech
            ? Math.Min(empire.Progress, empire.Edition.StargateHeadStart)
            : empire.Progress;
}
