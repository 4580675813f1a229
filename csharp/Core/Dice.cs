namespace Cosmos.Core;

/// <summary>Mulberry32. Its sums and products wrap around at 32 bits.</summary>
internal sealed class Dice(uint seed)
{
    public uint State { get; set; } = seed;

    public uint Draw()
    {
        unchecked
        {
            uint mixed = State += 0x6D2B79F5;
            mixed = (mixed ^ (mixed >> 15)) * (mixed | 1);
            mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61);
            return mixed ^ (mixed >> 14);
        }
    }

    public int Below(int bound) => (int)(Draw() % (uint)bound);

    public bool Chance(int percent) => Below(100) < percent;

    public int PickWeighted(ReadOnlySpan<int> weights)
    {
        int total = 0;
        foreach (int weight in weights)
        {
            total += weight;
        }
        int roll = Below(total);
        int picked = 0;
        while (picked < weights.Length - 1 && roll >= weights[picked])
        {
            roll -= weights[picked++];
        }
        return picked;
    }

    public void Shuffle<T>(T[] items)
    {
        for (int last = items.Length - 1; last > 0; last--)
        {
            int other = Below(last + 1);
            (items[last], items[other]) = (items[other], items[last]);
        }
    }
}
