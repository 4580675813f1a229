// What a planet can be building. Economy.cs has the rules of the queue.
// Invariant: a construction belongs to its planet's owner, because a capture cancels it.
// Specification: docs/spec/rules.md, "7. Queue".

namespace Cosmos.Rules;

/// <summary>The next level of a building, or a batch of ships.</summary>
internal abstract record Project(string Id, int Count);

internal sealed record BuildingProject(Building Building) : Project(Building.Id(), 1);

internal sealed record ShipProject(Unit Kind, int Count) : Project(Kind.Id(), Count);

internal sealed record Construction(Empire Owner, Planet Planet, Project Project)
{
    public required int TurnsLeft { get; set; }
}
