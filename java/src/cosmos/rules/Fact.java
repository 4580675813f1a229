package cosmos.rules;

import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Event;
import cosmos.rules.TablesGenerated.Technology;

/** What the rules publish. They do not know who listens. */
public sealed interface Fact {
    /** The first side has the lower seat. */
    record Fought(Empire first, Empire second, int system, BattleRecord battle) implements Fact {}

    record Settled(Empire empire, Planet planet) implements Fact {}

    record Learned(Empire empire, Technology tech) implements Fact {}

    record WarDeclared(Empire declarer, Empire other) implements Fact {}

    record PeaceMade(Empire proposer, Empire other) implements Fact {}

    /** Only the human is offered peace; an AI answers at once. */
    record PeaceOffered(Empire proposer) implements Fact {}

    record Besieged(Empire attacker, Empire owner, Planet planet) implements Fact {}

    record Conquered(Empire attacker, Empire loser, Planet planet) implements Fact {}

    record Eliminated(Empire empire) implements Fact {}

    /** An event other than a raid. The planet is null for the kinds that pick none. */
    record Struck(Empire empire, Event event, Planet planet, int amount) implements Fact {}

    /** The pirates are the second side. */
    record Raided(Empire empire, int system, BattleRecord battle) implements Fact {}

    /** The empire is nearing the victory by science or by economy. */
    record Warning(Empire empire, Ending ending) implements Fact {}

    /** The amount is the building's new level, or the number of ships. */
    record Built(Empire empire, Planet planet, Project project, int amount) implements Fact {}
}
