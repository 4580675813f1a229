package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_NEWS;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Seat;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.NewsKind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a save keeps beside the world for the player to read. It is all numbers, so that any
 * language can show it. The rules never look at it.
 */
public final class Journal {
    /** {@code hidden} is the set of the fog modes that hide the line. */
    public record NewsLine(int turn, NewsKind kind, Set<Fog> hidden, List<Integer> arguments) {}

    /** The player is the first side. There is no enemy if the second was pirates. */
    public record Report(int turn, int system, Optional<Seat> enemy, BattleRecord battle) {}

    private final List<NewsLine> news = new ArrayList<>();
    private Fog fog = Fog.OFF;
    private Optional<Report> report = Optional.empty();

    public Journal() {}

    public Journal(Journal original) {
        news.addAll(original.news);
        fog = original.fog;
        report = original.report;
    }

    public Fog fog() {
        return fog;
    }

    public void setFog(Fog fog) {
        this.fog = fog;
    }

    /** Oldest first. */
    public List<NewsLine> news() {
        return Collections.unmodifiableList(news);
    }

    /** A full journal forgets its oldest line. */
    public void addNews(NewsLine line) {
        if (news.size() == MAX_NEWS) {
            news.remove(0);
        }
        news.add(line);
    }

    /** Of the player's last battle. */
    public Optional<Report> report() {
        return report;
    }

    public void keepReport(Report last) {
        report = Optional.of(last);
    }
}
