package cosmos.rules;

import cosmos.rules.TablesGenerated.Phase;

/**
 * A turn, as the list of its ten phases. Start reading here.
 *
 * <p>Invariant: the phases always run in this order, and within a phase the seats act in theirs.
 *
 * <p>Specification: docs/spec/rules.md, "A turn".
 */
public final class Turn {
    /** Told after each phase, with the turn that the phase belongs to. */
    @FunctionalInterface
    public interface Observer {
        void afterPhase(World world, int turn, Phase phase);
    }

    private final World world;
    private final Observer observer;
    private final int number;
    private final boolean humanActs;

    private Turn(World world, boolean autopilot, Observer observer) {
        this.world = world;
        this.observer = observer;
        number = world.turn();
        humanActs = world.hasHuman() && !autopilot;
    }

    /** With autopilot, the AI acts for the human too. */
    public static void playTurn(World world, boolean autopilot, Observer observer) {
        new Turn(world, autopilot, observer).play();
    }

    private void play() {
        runDiplomacy();
        endPhase(Phase.DIPLOMACY);
        runOrders();
        endPhase(Phase.ORDERS);
        Movement.moveFleets(world);
        endPhase(Phase.MOVEMENT);
        Battle.resolveBattles(world);
        endPhase(Phase.BATTLES);
        new Conquest(world).resolveConquest();
        endPhase(Phase.CONQUEST);
        Economy.runProduction(world);
        endPhase(Phase.PRODUCTION);
        Economy.advanceQueue(world);
        endPhase(Phase.QUEUE);
        Events.runEvent(world);
        endPhase(Phase.EVENT);
        new Victory(world).checkVictory();
        endPhase(Phase.VICTORY);
        runUpkeep();
        endPhase(Phase.UPKEEP);
    }

    private boolean isAi(Empire empire) {
        return empire.isAlive() && !(humanActs && empire.isPlayer());
    }

    private void runDiplomacy() {
        for (Empire empire : world.empires()) {
            if (isAi(empire)) {
                new Diplomacy(world, empire).conductDiplomacy();
            }
        }
    }

    private void runOrders() {
        for (Empire empire : world.empires()) {
            if (isAi(empire)) {
                Ai.giveOrders(world, empire);
            }
        }
    }

    private void runUpkeep() {
        world.nextTurn();
        Diplomacy.ageRelations(world);
    }

    private void endPhase(Phase phase) {
        observer.afterPhase(world, number, phase);
    }
}
