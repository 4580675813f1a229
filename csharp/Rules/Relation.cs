// How one empire stands toward another. Diplomacy.cs has the rules that change it.
// Invariant: a grudge stays between none and its limit.
// Specification: docs/spec/rules.md, "War and peace".

namespace Cosmos.Rules;

internal sealed record Relation
{
    private int grudge;

    /// <summary>It stays true of an enemy that is destroyed.</summary>
    public bool AtWar { get; set; }

    /// <summary>The turn on which the war or the peace began.</summary>
    public int Since { get; set; }

    /// <summary>The last turn of its wariness, or 0 if it never was wary.</summary>
    public int WaryUntil { get; set; }

    public int Grudge
    {
        get => grudge;
        set => grudge = Math.Clamp(value, 0, Limits.MaxGrudge);
    }
}
