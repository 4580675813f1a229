namespace Cosmos.Core;

/// <summary>A throw of dice, such as 2d4+1.</summary>
internal sealed class Roll(int count, int sides, int bonus)
{
    public int Throw(Dice dice)
    {
        int total = bonus;
        for (int die = 0; die < count; die++)
        {
            total += 1 + dice.Below(sides);
        }
        return total;
    }

    public override string ToString() => bonus == 0 ? $"{count}d{sides}" : $"{count}d{sides}+{bonus}";
}
