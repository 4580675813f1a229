// Amounts of metal, gas and crystal, as one value.
// Invariant: a percentage is rounded down for each resource apart.
// Specification: docs/spec/rules.md, "State".

using System.Runtime.CompilerServices;

namespace Cosmos.Rules;

/// <summary>A stock, a price, an income or a richness. Arithmetic treats each resource apart.</summary>
/// <remarks>The arithmetic is inlined, because a call that copies these costs more than the sums.</remarks>
internal readonly record struct Resources(int Metal, int Gas, int Crystal)
{
    public int this[Resource resource] => resource switch
    {
        Resource.Metal => Metal,
        Resource.Gas => Gas,
        Resource.Crystal => Crystal,
    };

    public int Total => Metal + Gas + Crystal;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Resources operator +(Resources left, Resources right) =>
        new(left.Metal + right.Metal, left.Gas + right.Gas, left.Crystal + right.Crystal);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Resources operator -(Resources left, Resources right) =>
        new(left.Metal - right.Metal, left.Gas - right.Gas, left.Crystal - right.Crystal);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Resources operator *(Resources amounts, int factor) =>
        new(amounts.Metal * factor, amounts.Gas * factor, amounts.Crystal * factor);

    public static Resources OneOf(Resource resource) => resource switch
    {
        Resource.Metal => new(1, 0, 0),
        Resource.Gas => new(0, 1, 0),
        Resource.Crystal => new(0, 0, 1),
    };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Resources Percent(int percent) => new(Metal * percent / 100, Gas * percent / 100, Crystal * percent / 100);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Resources AtLeast(int floor) => new(Math.Max(Metal, floor), Math.Max(Gas, floor), Math.Max(Crystal, floor));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Resources AtMost(int cap) => new(Math.Min(Metal, cap), Math.Min(Gas, cap), Math.Min(Crystal, cap));

    public int[] ToArray() => [Metal, Gas, Crystal];
}
