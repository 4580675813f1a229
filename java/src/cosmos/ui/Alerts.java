package cosmos.ui;

import cosmos.rules.Edition;
import cosmos.rules.Fact;
import cosmos.rules.World;

/** Listens for the facts that the edition counts as a reason for {@code wait} to stop. */
final class Alerts {
    private final Edition edition;
    private boolean raised;

    Alerts(World world) {
        edition = world.edition();
        world.subscribe(Fact.class, this::hear);
    }

    private void hear(Fact fact) {
        boolean isTarget = fact instanceof Fact.Aimed aimed && aimed.other().isPlayer();
        raised |=
                switch (edition.fact(fact.kind()).alert()) {
                    case NEVER -> false;
                    case INVOLVED -> isTarget || fact.empire().isPlayer();
                    case TARGET -> isTarget;
                    case RIVAL -> !fact.empire().isPlayer();
                };
    }

    boolean isRaised() {
        return raised;
    }

    void clear() {
        raised = false;
    }
}
