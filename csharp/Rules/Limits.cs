namespace Cosmos.Rules;

/// <summary>
/// Counters saturate at these limits, and the loader accepts nothing beyond them. With them, every
/// product in the rules fits an int.
/// </summary>
internal static class Limits
{
    public const int MinSystems = 8;
    public const int MaxSystems = 200;
    public const int MinEmpires = 2;
    public const int MaxEmpires = 4;
    public const int MaxOrbits = 3;
    public const int MaxQueue = 2 * MaxSystems * MaxOrbits;
    public const int MaxOrders = 200;
    public const int MaxRichness = 5;
    public const int MaxShips = 999;
    public const int MaxGrudge = 999;
    public const int MaxCounter = 999_999;
    public const int MaxScore = 9_999_999;
    public const int MaxRounds = 6;
    public const int MaxNews = 60;
}
