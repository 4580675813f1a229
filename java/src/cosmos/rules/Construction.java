package cosmos.rules;

import cosmos.rules.TablesGenerated.Project;

/** An entry of the queue. It belongs to the planet's owner, because a conquest drops it. */
public record Construction(Planet planet, Project project, int count, int turnsLeft) {
    Construction aTurnLater() {
        return new Construction(planet, project, count, turnsLeft - 1);
    }

    Construction on(Planet other) {
        return new Construction(other, project, count, turnsLeft);
    }
}
