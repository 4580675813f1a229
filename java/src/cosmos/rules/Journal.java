package cosmos.rules;

import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.NewsKind;

import java.util.ArrayList;
import java.util.List;

/**
 * What a save keeps for the player to read, as numbers, so that any language can show it. The rules
 * never look at it.
 */
public final class Journal {
    /** Hidden is the set of the fog modes that hide the line. */
    public record NewsLine(int turn, NewsKind kind, int hidden, List<Integer> arguments) {}

    /** The player is the first side. The enemy is a seat, or {@link Limits#NONE} for pirates. */
    public record Report(int turn, int system, int enemy, BattleRecord battle) {}

    public Fog fog = Fog.OFF;

    /** Oldest first. */
    public final List<NewsLine> news = new ArrayList<>();

    /** Null before the player's first battle. */
    public Report report;
}
