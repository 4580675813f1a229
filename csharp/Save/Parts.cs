using System.Diagnostics.CodeAnalysis;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>The parts of one value, taken from the left. Any mistake refuses the value's key.</summary>
internal sealed class Parts(string key, string[] parts)
{
    /// <summary>Stands in place of a seat for the owner of a free planet, and for pirates.</summary>
    public const int Nobody = -1;
    public const int NoTactic = -1;
    public const int Nowhere = -1;
    private int taken;

    public bool HasMore => taken < parts.Length;

    public void Require([DoesNotReturnIf(false)] bool condition)
    {
        if (!condition)
        {
            throw new CorruptSaveException(Fault.Value, key);
        }
    }

    public string TakePart()
    {
        Require(HasMore);
        return parts[taken++];
    }

    /// <summary>A part that has parts of its own, joined by colons.</summary>
    public Parts TakeItem() => new(key, TakePart().Split(':'));

    public long TakeWide(long lowest, long highest)
    {
        long? number = Words.ParseNumber(TakePart(), lowest, highest);
        Require(number is not null);
        return number.Value;
    }

    public int TakeNumber(int lowest, int highest) => (int)TakeWide(lowest, highest);

    public int TakeCount(int highest) => TakeNumber(0, highest);

    public bool TakeFlag() => TakeCount(1) == 1;

    public int TakeName(string[] names)
    {
        int? index = Words.FindName(TakePart(), names);
        Require(index is not null);
        return index.Value;
    }

    /// <summary>The next part is an index into the items.</summary>
    public T TakeOneOf<T>(T[] items) => items[TakeCount(items.Length - 1)];

    public int[] TakeCounts(int count, int highest)
    {
        int[] numbers = new int[count];
        for (int index = 0; index < count; index++)
        {
            numbers[index] = TakeCount(highest);
        }
        return numbers;
    }

    public Empire? TakeEmpireOrNobody(World world) =>
        TakeNumber(Nobody, world.Empires.Length - 1) is not Nobody and int seat ? world.Empires[seat] : null;

    public Resources TakeResources(int highest) => new(TakeCount(highest), TakeCount(highest), TakeCount(highest));

    public Ships TakeShips() => new(
        TakeCount(Limits.MaxShips), TakeCount(Limits.MaxShips), TakeCount(Limits.MaxShips), TakeCount(Limits.MaxShips));

    public void CloseValue() => Require(!HasMore);
}
