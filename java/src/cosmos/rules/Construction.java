package cosmos.rules;

/** An entry of the queue. It belongs to the planet's owner, because a conquest drops it. */
public final class Construction {
    public final Planet planet;
    public final Project project;
    public final int count;
    int turnsLeft;

    public Construction(Planet planet, Project project, int count, int turnsLeft) {
        this.planet = planet;
        this.project = project;
        this.count = count;
        this.turnsLeft = turnsLeft;
    }

    public int turnsLeft() {
        return turnsLeft;
    }
}
