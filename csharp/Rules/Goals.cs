// What it takes to win by economy or by science in a galaxy of a given size.
// Invariant: the goals follow from the edition and the two sizes alone, so no save holds them.
// Specification: docs/spec/rivals.md, "Goals".

namespace Cosmos.Rules;

/// <summary>
/// What an empire must produce, from how much everyone is warned, what the Stargate costs, and the appeal from
/// which the AI puts an investment before the ships that it lacks.
/// </summary>
internal sealed record Goals(int Economy, int Warning, int Stargate, int PrimeAppeal)
{
    /// <summary>A size that is null is one that a seed might choose, and those are never scaled.</summary>
    public static Goals ScaleGoals(Edition edition, int? systems, int? empires)
    {
        int economy = 100;
        int science = 100;
        int appeal = 100;
        if (edition.ScaledGoals)
        {
            int size = Math.Max(systems ?? 0, edition.Scales[0].Systems);
            int above = Array.FindIndex(edition.Scales, 1, row => row.Systems >= size);
            (ScaleRow low, ScaleRow high) = (edition.Scales[above - 1], edition.Scales[above]);
            int Blend(int atLow, int atHigh) =>
                (atLow * (high.Systems - size) + atHigh * (size - low.Systems)) / (high.Systems - low.Systems);
            economy = Blend(low.Economy, high.Economy) * (empires == 2 ? edition.DuelEconomyPercent : 100) / 100;
            science = Blend(low.Science, high.Science) * (empires == 2 ? edition.DuelSciencePercent : 100) / 100;
            appeal = Blend(low.Appeal, high.Appeal);
        }
        return new Goals(
            Math.Max(1, PercentOf(edition.EconomicGoal, economy)),
            PercentOf(edition.EconomicWarning, economy),
            Math.Max(1, PercentOf(edition[Technology.Stargate].Cost, science)),
            PercentOf(edition.AiPrimeAppeal, appeal));
    }

    private static int PercentOf(long amount, int percent) => (int)Math.Min(Limits.MaxCounter, amount * percent / 100);
}
