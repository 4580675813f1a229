package cosmos.rules;

import cosmos.rules.Galaxy.GeneratedPlanet;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.PlanetKind;
import cosmos.rules.TablesGenerated.Project;

/**
 * A planet during a game.
 *
 * <p>Invariant: its owner and its levels change only through its owner's holdings, which keep their
 * sums.
 *
 * <p>Specification: docs/spec/rules.md, "State".
 */
public final class Planet {
    /** What can change about a planet, apart from who owns it and what it is building. */
    public record State(Levels levels, boolean besieged, Amounts richness) {}

    private final int index;
    private final GeneratedPlanet generated;

    /** Null while it is free. */
    private Seat owner;

    private State state;
    private Levels lastSeen = Levels.ZERO;
    private boolean buildersBusy;
    private boolean yardBusy;

    Planet(int index, GeneratedPlanet generated) {
        this.index = index;
        this.generated = generated;
        state = new State(Levels.ZERO, false, generated.richness());
    }

    Planet(Planet original) {
        index = original.index;
        generated = original.generated;
        owner = original.owner;
        state = original.state;
        lastSeen = original.lastSeen;
        buildersBusy = original.buildersBusy;
        yardBusy = original.yardBusy;
    }

    public int index() {
        return index;
    }

    /** As the player counts, from 1. */
    public int number() {
        return index + 1;
    }

    public PlanetKind kind() {
        return generated.kind();
    }

    public int system() {
        return generated.system();
    }

    public int orbit() {
        return generated.orbit();
    }

    public boolean isFree() {
        return owner == null;
    }

    /** Null while it is free. */
    public Seat owner() {
        return owner;
    }

    public Levels levels() {
        return state.levels();
    }

    /** Its levels as the player last saw them, in an edition that remembers. */
    public Levels lastSeen() {
        return lastSeen;
    }

    public void remember(Levels seen) {
        lastSeen = seen;
    }

    public boolean isBesieged() {
        return state.besieged();
    }

    public Amounts richness() {
        return state.richness();
    }

    /** Whether the queue holds a building for it. */
    public boolean areBuildersBusy() {
        return buildersBusy;
    }

    /** Whether the queue holds ships for it. */
    public boolean isYardBusy() {
        return yardBusy;
    }

    /** For the loader: a planet that nobody owns has only its richness. */
    public void restoreFree(Amounts richness) {
        change(null, new State(Levels.ZERO, false, richness));
    }

    void change(Seat newOwner, State newState) {
        owner = newOwner;
        state = newState;
    }

    void markBusy(Project project, boolean busy) {
        if (project instanceof Building) {
            buildersBusy = busy;
        } else {
            yardBusy = busy;
        }
    }
}
