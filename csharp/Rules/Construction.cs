namespace Cosmos.Rules;

internal abstract record Project(string Id);

internal sealed record BuildingProject(Building Building) : Project(Building.Id());

internal sealed record ShipProject(Unit Kind) : Project(Kind.Id());

/// <summary>An entry of the queue.</summary>
internal sealed record Construction(Empire Owner, Planet Planet, Project Project, int Count)
{
    public int TurnsLeft { get; set; } = Economy.ProjectTurns(Project);
}
