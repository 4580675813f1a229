package cosmos.rules;

import cosmos.rules.TablesGenerated.PlanetKind;

/** A planet during a game. It changes only through {@link Holdings}, which keeps the tallies. */
public final class Planet {
    /** All that can change about a planet. The owner is null while it is free. */
    public record State(Empire owner, Levels levels, boolean besieged, Amounts richness) {}

    public final int index;
    public final PlanetKind kind;
    public final int system;
    public final int orbit;

    Empire owner;
    Levels levels = Levels.ZERO;
    boolean besieged;
    Amounts richness;

    // Tallies: whether the queue holds a building, or ships, for it.
    boolean building;
    boolean launching;

    Planet(int index, Galaxy.Site site) {
        this.index = index;
        kind = site.kind();
        system = site.system();
        orbit = site.orbit();
        richness = site.richness();
    }

    public boolean isFree() {
        return owner == null;
    }

    /** Null while it is free. */
    public Empire owner() {
        return owner;
    }

    public Levels levels() {
        return levels;
    }

    public boolean isBesieged() {
        return besieged;
    }

    public Amounts richness() {
        return richness;
    }

    public boolean isLaunching() {
        return launching;
    }
}
