// What the rules publish on the bus. Each fact is about one empire, and may be aimed at another.
// Invariant: the rules do not know who listens, so a simulation spends nothing on news.
// Specification: docs/spec/rules.md, "The bus".

namespace Cosmos.Rules;

internal abstract record Fact(FactKind Kind, Empire Empire, Empire? Target = null);

/// <summary>The first side has the lower seat.</summary>
internal sealed record BattleFought(Empire Empire, Empire Other, StarSystem System, BattleRecord Battle)
    : Fact(FactKind.Battle, Empire, Other);

internal sealed record ColonyFounded(Empire Empire, Planet Planet) : Fact(FactKind.Colony, Empire);

internal sealed record TechLearnt(Empire Empire, Technology Tech) : Fact(FactKind.Tech, Empire);

internal sealed record WarDeclared(Empire Empire, Empire Other) : Fact(FactKind.War, Empire, Other);

/// <summary>The first empire proposed it.</summary>
internal sealed record PeaceMade(Empire Empire, Empire Other) : Fact(FactKind.Peace, Empire, Other);

internal sealed record PeaceOffered(Empire Empire, Empire Other) : Fact(FactKind.Offer, Empire, Other);

internal sealed record SiegeLaid(Empire Empire, Empire Owner, Planet Planet) : Fact(FactKind.Siege, Empire, Owner);

internal sealed record PlanetCaptured(Empire Empire, Empire Loser, Planet Planet)
    : Fact(FactKind.Conquest, Empire, Loser);

internal sealed record EmpireEliminated(Empire Empire) : Fact(FactKind.Eliminated, Empire);

internal sealed record VictoryNears(Empire Empire, VictoryKind Victory) : Fact(FactKind.Warning, Empire);

/// <summary>The amount is the building's new level, or the number of ships.</summary>
internal sealed record ProjectBuilt(Empire Empire, Planet Planet, Project Project, int Amount)
    : Fact(FactKind.Built, Empire);

/// <summary>A random event. Each kind sets what it has to tell.</summary>
internal sealed record EventStruck(Empire Empire, EventKind Event) : Fact(FactKind.Event, Empire)
{
    public Planet? Planet { get; init; }

    public int Amount { get; init; }

    public Resource Resource { get; init; }

    public BattleRecord? Battle { get; init; }
}
