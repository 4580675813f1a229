// Scores, and the check at the end of each turn for whether the game is over.
// Invariant: Judge changes nothing, so that the loader can ask it whether a saved ending is true.
// Specification: docs/spec/rules.md, "9. Victory".

namespace Cosmos.Rules;

internal static class Victory
{
    public static int Score(Edition edition, int planets, int techs, int power, int produced) =>
        edition.ScorePerPlanet * planets + edition.ScorePerTech * techs
        + power / edition.ScorePowerDivisor + produced / edition.ScoreProducedDivisor;

    public static int EmpireScore(this Empire empire) =>
        Score(empire.Edition, empire.Planets.Length, empire.TechCount, empire.EmpirePower, empire.Produced);

    /// <summary>How near the empire is to the economic goal.</summary>
    public static int EconomicPercent(this Empire empire) => 100 * empire.Produced / empire.Goals.Economy;

    public static bool NearsEconomicGoal(this Empire empire) => empire.Produced >= empire.Goals.Warning;

    public static bool IsOver(this World world) => world.Ending is not null;

    /// <summary>The ending that holds at the end of this turn, if any does.</summary>
    public static Ending? Judge(World world, int turn)
    {
        if (world.LivingCount < 2)
        {
            return new Ending(VictoryKind.Conquest, BestScorer(world), turn);
        }
        if (world.HasHuman && !world.Player.IsAlive)
        {
            return new Ending(VictoryKind.Lost, BestScorer(world), turn);
        }
        if (Array.Find(world.Empires, empire => empire.IsAlive && empire.Knows(Technology.Stargate)) is { } scientist)
        {
            return new Ending(VictoryKind.Science, scientist, turn);
        }
        if (Array.Find(world.Empires, empire => empire.IsAlive && empire.EconomicPercent() >= 100) is { } richest)
        {
            return new Ending(VictoryKind.Economy, richest, turn);
        }
        return turn >= world.Edition.TurnLimit ? new Ending(VictoryKind.Points, BestScorer(world), turn) : null;
    }

    public static void CheckVictory(World world)
    {
        if (world.HasHuman)
        {
            world.History.Add(Array.ConvertAll(world.Empires, EmpireScore));
        }
        world.Ending = Judge(world, world.Turn);
    }

    /// <summary>Among the living. A tie goes to the earlier seat.</summary>
    private static Empire BestScorer(World world) => Array.FindAll(world.Empires, empire => empire.IsAlive)
        .Aggregate((best, empire) => empire.EmpireScore() > best.EmpireScore() ? empire : best);
}
