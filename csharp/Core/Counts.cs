using System.Runtime.CompilerServices;

namespace Cosmos.Core;

/// <summary>A number for each member of an enum. It never changes, so copies of a world can share it.</summary>
internal readonly struct Counts<TKind>(params int[] values)
    where TKind : struct, Enum
{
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

    public int this[TKind kind] => values[Unsafe.As<TKind, int>(ref kind)];

    public Counts<TKind> With(TKind kind, int value)
    {
        int[] changed = ToArray();
        changed[Unsafe.As<TKind, int>(ref kind)] = value;
        return new(changed);
    }

    public int[] ToArray() => values.AsSpan().ToArray();
}
