namespace Cosmos.Rules;

internal sealed record Ending(VictoryKind Kind, Empire Winner, int Turn);

internal static class Victory
{
    public static int Score(int planets, int techs, int power, int produced) =>
        10 * planets + 6 * techs + power / 10 + produced / 40;

    public static int EmpireScore(Empire empire) =>
        Score(empire.Planets.Count, empire.Techs.Count, Holdings.EmpirePower(empire), empire.Produced);

    private static Empire BestScorer(World world)
    {
        Empire best = world.Empires[world.Living.First];
        foreach (int seat in world.Living)
        {
            if (EmpireScore(world.Empires[seat]) > EmpireScore(best))
            {
                best = world.Empires[seat];
            }
        }
        return best;
    }

    /// <summary>The ending that holds at the end of this turn, if any.</summary>
    public static Ending? Judge(World world, int turn)
    {
        if (!world.Living.HasSeveral)
        {
            return new Ending(VictoryKind.Conquest, BestScorer(world), turn);
        }
        if (world.HasHuman && !world.IsAlive(world.Player))
        {
            return new Ending(VictoryKind.Lost, BestScorer(world), turn);
        }
        foreach (int seat in world.Living)
        {
            if (world.Empires[seat].Knows(Technology.Stargate))
            {
                return new Ending(VictoryKind.Science, world.Empires[seat], turn);
            }
        }
        foreach (int seat in world.Living)
        {
            if (world.Empires[seat].Produced >= Tables.EconomicGoal)
            {
                return new Ending(VictoryKind.Economy, world.Empires[seat], turn);
            }
        }
        return turn >= Tables.TurnLimit ? new Ending(VictoryKind.Points, BestScorer(world), turn) : null;
    }

    private static void RecordScores(World world)
    {
        foreach (Empire empire in world.Empires)
        {
            empire.History.Add(EmpireScore(empire));
        }
    }

    public static void CheckVictory(World world)
    {
        if (world.HasHuman)
        {
            RecordScores(world);
        }
        world.Ending = Judge(world, world.Turn);
    }

    public static bool IsOver(this World world) => world.Ending is not null;
}
