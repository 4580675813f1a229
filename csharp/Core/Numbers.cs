using System.Numerics;
using System.Runtime.CompilerServices;

namespace Cosmos.Core;

/// <summary>A set of numbers below 32, such as seats or technologies, kept in the bits of an int.</summary>
internal readonly record struct SmallSet(int Bits)
{
    public bool IsEmpty => Bits == 0;

    public bool HasSeveral => (Bits & (Bits - 1)) != 0;

    public int Count => BitOperations.PopCount((uint)Bits);

    public int First => BitOperations.TrailingZeroCount(Bits);

    public static SmallSet operator |(SmallSet left, SmallSet right) => new(left.Bits | right.Bits);

    public static SmallSet operator &(SmallSet left, SmallSet right) => new(left.Bits & right.Bits);

    public static SmallSet operator -(SmallSet left, SmallSet right) => new(left.Bits & ~right.Bits);

    /// <summary>All numbers from 0 that are less than the bound.</summary>
    public static SmallSet Below(int bound) => new((1 << bound) - 1);

    public bool Has(int member) => (Bits & (1 << member)) != 0;

    public bool Overlaps(SmallSet other) => (Bits & other.Bits) != 0;

    public SmallSet With(int member) => new(Bits | (1 << member));

    public SmallSet Without(int member) => new(Bits & ~(1 << member));

    public SmallSet Toggle(int member) => new(Bits ^ (1 << member));

    public Enumerator GetEnumerator() => new(Bits);

    /// <summary>Lets <c>foreach</c> walk the members upward without allocating.</summary>
    internal struct Enumerator(int rest)
    {
        public int Current { get; private set; }

        public bool MoveNext()
        {
            if (rest == 0)
            {
                return false;
            }
            Current = BitOperations.TrailingZeroCount(rest);
            rest &= rest - 1;
            return true;
        }
    }
}

/// <summary>An array of numbers that is indexed by an enum. Like an array, it is shared, not copied.</summary>
internal readonly struct Counts<TKind>(int[] values)
    where TKind : struct, Enum
{
    public Counts(int kinds)
        : this(new int[kinds])
    {
    }

    public int[] Values => values;

    public int Total
    {
        get
        {
            int total = 0;
            foreach (int value in values)
            {
                total += value;
            }
            return total;
        }
    }

    public ref int this[TKind kind] => ref values[Unsafe.BitCast<TKind, int>(kind)];
}
