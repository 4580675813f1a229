package cosmos.ui;

import cosmos.rules.Empire;
import cosmos.rules.Fact;
import cosmos.rules.Planet;

/** What tells {@code wait} to stop: the facts that the edition names, and what needs attention. */
final class Alerts extends View {
    private boolean raised;

    Alerts(Scene scene) {
        super(scene);
        world.subscribe(Fact.class, this::hear);
    }

    private boolean isEnemyApproaching() {
        for (Empire enemy : world.livingEnemies(player)) {
            for (Planet planet : player.planets()) {
                if (forecast.approachingStrength(enemy, planet.system()) > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** To be asked after a turn. */
    boolean shouldStop() {
        return raised
                || (edition.decisionAids()
                        && (player.researching().isEmpty() || isEnemyApproaching()));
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

    void clear() {
        raised = false;
    }
}
