using System.Runtime.CompilerServices;

namespace Cosmos.Rules;

/// <summary>A count for each unit that can fly. Arithmetic treats each kind apart.</summary>
/// <remarks>The arithmetic is inlined, because a call that copies these costs more than the sums.</remarks>
internal readonly record struct Ships(int Interceptors, int Bombers, int Frigates, int Cruisers)
{
    public static readonly Unit[] Kinds = [Unit.Interceptor, Unit.Bomber, Unit.Frigate, Unit.Cruiser];

    public static string[] Ids => UnitTable.Ids[..Kinds.Length];

    public int this[Unit kind] => kind switch
    {
        Unit.Interceptor => Interceptors,
        Unit.Bomber => Bombers,
        Unit.Frigate => Frigates,
        Unit.Cruiser => Cruisers,
        _ => 0,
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

    public static Ships Of(Unit kind, int count) => kind switch
    {
        Unit.Interceptor => new(count, 0, 0, 0),
        Unit.Bomber => new(0, count, 0, 0),
        Unit.Frigate => new(0, 0, count, 0),
        Unit.Cruiser => new(0, 0, 0, count),
        _ => throw new ArgumentOutOfRangeException(nameof(kind)),
    };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Ships AtMost(Ships cap) => new(
        Math.Min(Interceptors, cap.Interceptors),
        Math.Min(Bombers, cap.Bombers),
        Math.Min(Frigates, cap.Frigates),
        Math.Min(Cruisers, cap.Cruisers));

    public bool Includes(Ships part) =>
        Interceptors >= part.Interceptors && Bombers >= part.Bombers
        && Frigates >= part.Frigates && Cruisers >= part.Cruisers;

    public int[] ToArray() => [Interceptors, Bombers, Frigates, Cruisers];
}
