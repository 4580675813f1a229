namespace Cosmos.Rules;

/// <summary>What the rules publish. They do not know who listens.</summary>
internal abstract record Fact;

/// <summary>The first side has the lower seat.</summary>
internal sealed record BattleFought(Empire First, Empire Second, Sector Sector, BattleRecord Battle) : Fact;

internal sealed record ColonyFounded(Empire Empire, Planet Planet) : Fact;

internal sealed record TechLearned(Empire Empire, Technology Tech) : Fact;

internal sealed record WarDeclared(Empire Declarer, Empire Other) : Fact;

internal sealed record PeaceMade(Empire Proposer, Empire Other) : Fact;

/// <summary>Always to the player.</summary>
internal sealed record PeaceOffered(Empire Proposer) : Fact;

internal sealed record SiegeLaid(Empire Attacker, Empire Owner, Planet Planet) : Fact;

internal sealed record PlanetCaptured(Empire Attacker, Empire Loser, Planet Planet) : Fact;

internal sealed record EmpireEliminated(Empire Empire) : Fact;

/// <summary>The empire is on its way to a victory of this kind.</summary>
internal sealed record VictoryNears(Empire Empire, VictoryKind Kind) : Fact;

/// <summary>The amount is the building's new level, or the number of ships.</summary>
internal sealed record ProjectBuilt(Empire Empire, Planet Planet, Project Project, int Amount) : Fact;

/// <summary>A random event.</summary>
internal abstract record EventFact(Empire Empire) : Fact;

internal sealed record MeteorHit(Empire Empire, Planet Planet, int MetalLost) : EventFact(Empire);

internal sealed record VeinFound(Empire Empire, Planet Planet, Resource Resource) : EventFact(Empire);

internal sealed record PiratesRaided(Empire Empire, Sector Sector, BattleRecord Battle) : EventFact(Empire);

internal sealed record BreakthroughMade(Empire Empire, int Progress) : EventFact(Empire);

internal sealed record UnrestSpread(Empire Empire, Planet Planet) : EventFact(Empire);

internal sealed record TradeBoomed(Empire Empire) : EventFact(Empire);

internal sealed record SunFlared(Empire Empire) : EventFact(Empire);

internal sealed record DerelictFound(Empire Empire, Sector Sector) : EventFact(Empire);
