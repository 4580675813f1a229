package cosmos.rules;

import static cosmos.rules.Limits.PLAYER;

import cosmos.rules.TablesGenerated.Phase;

/** A turn, as the list of its phases. */
public final class Turn {
    /** Told after each phase, with the turn that the phase belongs to. */
    public interface Observer {
        void afterPhase(World world, int turn, Phase phase);
    }

    private final World world;
    private final Observer observer;
    private final int number;
    private final int firstAi;

    private Turn(World world, boolean autopilot, Observer observer) {
        this.world = world;
        this.observer = observer;
        number = world.turn;
        firstAi = world.hasHuman && !autopilot ? PLAYER + 1 : PLAYER;
    }

    private boolean isAi(Empire empire) {
        return empire.seat >= firstAi && world.isAlive(empire);
    }

    private void runDiplomacy() {
        for (Empire empire : world.empires) {
            if (isAi(empire)) {
                Diplomacy.conductDiplomacy(world, empire);
            }
        }
    }

    private void runOrders() {
        for (Empire empire : world.empires) {
            if (isAi(empire)) {
                Ai.giveOrders(world, empire);
            }
        }
    }

    private void runUpkeep() {
        world.turn++;
        Diplomacy.ageRelations(world);
    }

    private void endPhase(Phase phase) {
        observer.afterPhase(world, number, phase);
    }

    /** With autopilot, the AI acts for the human too. */
    public static void playTurn(World world, boolean autopilot, Observer observer) {
        Turn turn = new Turn(world, autopilot, observer);
        turn.runDiplomacy();
        turn.endPhase(Phase.DIPLOMACY);
        turn.runOrders();
        turn.endPhase(Phase.ORDERS);
        Movement.moveFleets(world);
        turn.endPhase(Phase.MOVEMENT);
        Battle.resolveBattles(world);
        turn.endPhase(Phase.BATTLES);
        Conquest.resolveConquest(world);
        turn.endPhase(Phase.CONQUEST);
        Economy.runProduction(world);
        turn.endPhase(Phase.PRODUCTION);
        Economy.advanceQueue(world);
        turn.endPhase(Phase.QUEUE);
        Events.runEvent(world);
        turn.endPhase(Phase.EVENT);
        Victory.checkVictory(world);
        turn.endPhase(Phase.VICTORY);
        turn.runUpkeep();
        turn.endPhase(Phase.UPKEEP);
    }
}
