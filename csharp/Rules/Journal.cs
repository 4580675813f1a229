using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>Hidden is the set of fog modes that hide the line.</summary>
internal sealed record NewsLine(int Turn, NewsKind Kind, SmallSet Hidden, int[] Arguments);

/// <summary>The player's last battle. It has no enemy if it was against pirates.</summary>
internal sealed record Report(int Turn, Sector Sector, Empire? Enemy, BattleRecord Battle);

/// <summary>
/// What a save keeps for the player to read, as numbers, so that any language can show it. The rules
/// never look at it.
/// </summary>
internal sealed class Journal
{
    public Fog Fog { get; set; }

    /// <summary>Oldest first.</summary>
    public List<NewsLine> News { get; } = [];

    public Report? Report { get; set; }
}
