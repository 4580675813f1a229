package cosmos.rules;

import cosmos.rules.TablesGenerated.Ending;

/** How a game ended. */
public record Outcome(Ending kind, Seat winner, int turn) {}
