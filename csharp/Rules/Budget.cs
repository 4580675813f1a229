// What an AI may still spend in a council: a copy of its resources, less what it is saving.
// Invariant: a budget never holds more than the empire does, so what it covers can be paid.
// Specification: docs/spec/ai.md, "Spending".

namespace Cosmos.Rules;

internal sealed class Budget(Resources resources)
{
    public Resources Left { get; private set; } = resources;

    /// <summary>What a mine level or a colony there adds to an income. To the AI all resources count alike.</summary>
    public static int TotalRichness(Planet planet) => planet.Richness.Total;

    /// <summary>
    /// Takes the price out even if it cannot be paid yet, so that lesser wants do not spend what is being saved
    /// for this one. Returns whether it can be paid now.
    /// </summary>
    public bool SetAside(Resources price)
    {
        bool affordable = Left.CanAfford(price);
        Left = (Left - price).AtLeast(0);
        return affordable;
    }

    public int AffordableCount(Resources each, int wanted)
    {
        return Math.Min(
            Share(Left.Metal, each.Metal), Math.Min(Share(Left.Gas, each.Gas), Share(Left.Crystal, each.Crystal)));

        int Share(int stock, int price) => price > 0 ? Math.Min(wanted, stock / price) : wanted;
    }
}
