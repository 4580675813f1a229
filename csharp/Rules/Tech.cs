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

    public static int TechCost(this Empire empire, TechRow tech) =>
        tech.Kind == Technology.Stargate ? empire.Goals.Stargate : tech.Cost;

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
        int science = empire.Edition.BaseScience + (empire.HasFlare ? 0 : empire.Totals.LabScience);
        return science * (100 + empire.Bonus[Effect.Science]) / 100;
    }

    /// <summary>At today's income. Even what is paid for already is only learnt when a turn ends.</summary>
    public static int ResearchTurns(this Empire empire, TechRow tech)
    {
        int lacking = Math.Max(0, empire.TechCost(tech) - ProgressToward(empire, tech));
        int income = empire.ScienceIncome();
        return Math.Max(1, (lacking + income - 1) / income);
    }

    /// <summary>Of an empire that is researching it. It reads 100 only once the game is won.</summary>
    public static int StargatePercent(this Empire empire) =>
        Math.Min(99, 100 * empire.Progress / empire.Goals.Stargate);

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

    /// <summary>
    /// Everything unknown that the goal needs, directly or through others, in the order of the table.
    /// </summary>
    public static TechRow[] TechsOnTheWay(this Empire empire, TechRow goal)
    {
        List<TechRow> way = empire.MissingTechs(goal);
        for (int next = 0; next < way.Count; next++)
        {
            way.AddRange(empire.MissingTechs(way[next]).FindAll(tech => !way.Contains(tech)));
        }
        return Array.FindAll(empire.Edition.Techs, way.Contains);
    }

    /// <summary>At today's income. At most one technology is learnt in a turn.</summary>
    public static int TurnsToGoal(this Empire empire, TechRow goal)
    {
        TechRow[] steps = [.. empire.TechsOnTheWay(goal), goal];
        int lacking = Math.Max(0, steps.Sum(empire.TechCost) - empire.Progress);
        int income = empire.ScienceIncome();
        return Math.Max(steps.Length, (lacking + income - 1) / income);
    }

    /// <summary>The first of the cheapest that can be started now.</summary>
    public static TechRow? CheapestOpen(this Empire empire, TechRow[] candidates)
    {
        TechRow? cheapest = null;
        foreach (TechRow tech in candidates)
        {
            if (CheckResearch(empire, tech) == Refusal.None && (cheapest is null || tech.Cost < cheapest.Cost))
            {
                cheapest = tech;
            }
        }
        return cheapest;
    }

    /// <summary>The player's choice. With standing orders a distant one is the goal until it can be started.</summary>
    public static Refusal AimResearch(World world, TechRow goal)
    {
        if (!world.Edition.StandingOrders || world.Player.Knows(goal.Kind))
        {
            return StartResearch(world, world.Player, goal);
        }
        Pursue(world, goal);
        return Refusal.None;
    }

    /// <summary>Publishes and counts nothing, because the loader uses it too.</summary>
    public static void LearnTech(this Empire empire, TechRow tech)
    {
        empire.AddTech(tech);
        empire.AddBonus(tech.Effect, tech.Amount);
    }

    public static void FinishResearch(World world, Empire empire)
    {
        if (empire.Researching is { } tech && empire.Progress >= empire.TechCost(tech))
        {
            empire.Progress -= empire.TechCost(tech);
            empire.Researching = null;
            empire.LearnTech(tech);
            world.CountStat(Stat.Techs);
            world.Announce(new TechLearnt(empire, tech.Kind));
            if (empire.IsPlayer && world.ResearchGoal is { } goal)
            {
                Pursue(world, goal);
            }
        }
    }

    /// <summary>The project stays if it leads to the goal. Otherwise the cheapest open step is taken.</summary>
    private static void Pursue(World world, TechRow goal)
    {
        Empire player = world.Player;
        TechRow[] way = player.TechsOnTheWay(goal);
        world.ResearchGoal = way is [] ? null : goal;
        if (Array.IndexOf(way, player.Researching) < 0)
        {
            StartResearch(world, player, player.CheapestOpen(way) ?? goal);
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
