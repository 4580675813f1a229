// The ships of a fleet or an order, as one value.
// Invariant: forts are units but not ships, so there are never any here.
// Specification: docs/spec/rules.md, "State".

using System.Runtime.CompilerServices;

namespace Cosmos.Rules;

/// <summary>A count for each unit that can fly. Arithmetic treats each kind apart.</summary>
/// <remarks>The arithmetic is inlined, because a call that copies these costs more than the sums.</remarks>
internal readonly record struct Ships(int Interceptors, int Bombers, int Frigates, int Cruisers)
{
    public static readonly Unit[] Kinds = [Unit.Interceptor, Unit.Bomber, Unit.Frigate, Unit.Cruiser];

    /// <summary>The most that a fleet can have.</summary>
    public static readonly Ships Full = new(Limits.MaxShips, Limits.MaxShips, Limits.MaxShips, Limits.MaxShips);

    public static string[] KindIds => Ids.Units[..Kinds.Length];

    public int this[Unit kind] => kind switch
    {
        Unit.Interceptor => Interceptors,
        Unit.Bomber => Bombers,
        Unit.Frigate => Frigates,
        Unit.Cruiser => Cruisers,
        Unit.Fort => 0,
    };

    public int Total => Interceptors + Bombers + Frigates + Cruisers;

    public bool IsEmpty => Total == 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ships operator +(Ships left, Ships right) => new(
        left.Interceptors + right.Interceptors,
        left.Bombers + right.Bombers,
        left.Frigates + right.Frigates,
        left.Cruisers + right.Cruisers);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Ships operator -(Ships left, Ships right) => new(
        left.Interceptors - right.Interceptors,
        left.Bombers - right.Bombers,
        left.Frigates - right.Frigates,
        left.Cruisers - right.Cruisers);

    public static Ships operator *(Ships ships, int factor) =>
        new(ships.Interceptors * factor, ships.Bombers * factor, ships.Frigates * factor, ships.Cruisers * factor);

    public static Ships Of(Unit kind, int count) => kind switch
    {
        Unit.Interceptor => new(count, 0, 0, 0),
        Unit.Bomber => new(0, count, 0, 0),
        Unit.Frigate => new(0, 0, count, 0),
        Unit.Cruiser => new(0, 0, 0, count),
        Unit.Fort => throw new ArgumentOutOfRangeException(nameof(kind)),
    };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ships AtMost(Ships cap) => new(
        Math.Min(Interceptors, cap.Interceptors),
        Math.Min(Bombers, cap.Bombers),
        Math.Min(Frigates, cap.Frigates),
        Math.Min(Cruisers, cap.Cruisers));

    /// <summary>What is left without the others, and never less than none of a kind.</summary>
    public Ships Except(Ships others) => this - others.AtMost(this);

    /// <summary>One ship of the first kind that there is.</summary>
    public Ships FirstShip()
    {
        foreach (Unit kind in Kinds)
        {
            if (this[kind] > 0)
            {
                return Of(kind, 1);
            }
        }
        return default;
    }

    /// <summary>One of so many equal parts, rounded up.</summary>
    public Ships Share(int parts) => new(
        (Interceptors + parts - 1) / parts, (Bombers + parts - 1) / parts,
        (Frigates + parts - 1) / parts, (Cruisers + parts - 1) / parts);

    public bool Includes(Ships part) =>
        Interceptors >= part.Interceptors && Bombers >= part.Bombers
        && Frigates >= part.Frigates && Cruisers >= part.Cruisers;

    public int[] ToArray() => [Interceptors, Bombers, Frigates, Cruisers];
}
