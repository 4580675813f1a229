package cosmos.rules;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.TablesGenerated.Ending;
import cosmos.rules.TablesGenerated.Event;
import cosmos.rules.TablesGenerated.FactKind;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Technology;

/**
 * What the rules publish. They do not know who listens.
 *
 * <p>Specification: docs/spec/rules.md, "The bus".
 */
public sealed interface Fact {
    FactKind kind();

    /** The empire that it is about. */
    Empire empire();

    /** A fact that is aimed at another empire. */
    sealed interface Aimed extends Fact {
        Empire other();
    }

    /** The first side has the lower seat. */
    record Fought(Empire empire, Empire other, int system, BattleRecord battle) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.BATTLE;
        }
    }

    record Settled(Empire empire, Planet planet) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.COLONY;
        }
    }

    record Learned(Empire empire, Technology tech) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.TECH;
        }
    }

    record WarDeclared(Empire empire, Empire other) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.WAR;
        }
    }

    record PeaceMade(Empire empire, Empire other) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.PEACE;
        }
    }

    /** Only the human is offered peace; an AI answers at once. */
    record PeaceOffered(Empire empire, Empire other) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.OFFER;
        }
    }

    record Besieged(Empire empire, Empire other, Planet planet) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.SIEGE;
        }
    }

    record Conquered(Empire empire, Empire other, Planet planet) implements Aimed {
        @Override
        public FactKind kind() {
            return FactKind.CONQUEST;
        }
    }

    record Eliminated(Empire empire) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.ELIMINATED;
        }
    }

    /** An event other than a raid. The planet is null for the kinds that pick none. */
    record Struck(Empire empire, Event event, Planet planet, int amount) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.EVENT;
        }
    }

    /** The pirates are the second side. */
    record Raided(Empire empire, Planet planet, BattleRecord battle) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.EVENT;
        }
    }

    /** The empire is nearing the victory by science or by economy. */
    record Warning(Empire empire, Ending ending) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.WARNING;
        }
    }

    /** The amount is the building's new level, or the number of ships. */
    record Built(Empire empire, Planet planet, Project project, int amount) implements Fact {
        @Override
        public FactKind kind() {
            return FactKind.BUILT;
        }
    }
}
