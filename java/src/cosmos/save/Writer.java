package cosmos.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.core.Checksum;
import cosmos.core.Named;
import cosmos.core.Text;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Construction;
import cosmos.rules.Edition;
import cosmos.rules.Empire;
import cosmos.rules.Empire.Relation;
import cosmos.rules.Exchange.Move;
import cosmos.rules.Order;
import cosmos.rules.Planet;
import cosmos.rules.Seat;
import cosmos.rules.Sight;
import cosmos.rules.StarSystem;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.World;
import cosmos.save.Journal.NewsLine;
import cosmos.save.Journal.Report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Writes a world and its journal as the lines of docs/spec/saves.md, "The format". */
public final class Writer {
    private final World world;
    private final StringBuilder text = new StringBuilder();

    private Writer(World world) {
        this.world = world;
        Edition edition = world.edition();
        text.append(Document.HEADER).append('\n');
        writeKey("version", edition.formatVersion());
        if (edition.formatVersion() > 1) {
            writeKey("edition", edition);
        }
    }

    /** What the rules depend on: the save without its summary, the journal and the checksum. */
    public static String writeState(World world) {
        Writer writer = new Writer(world);
        writer.writeWorld();
        return writer.text.toString();
    }

    public static byte[] writeSave(Save save, String summary) {
        Writer writer = new Writer(save.world());
        writer.writeKey("summary", summary);
        writer.writeWorld();
        writer.writeJournal(save.journal());
        writer.writeKey("checksum", Checksum.checksum(writer.text.toString()));
        return writer.text.toString().getBytes(UTF_8);
    }

    /** A part may be a number, a flag, a seat, something with an id, or a collection of those. */
    private void put(Object part) {
        if (part instanceof Collection<?> parts) {
            for (Object each : parts) {
                put(each);
            }
        } else if (part instanceof Boolean flag) {
            text.append(flag ? "1," : "0,");
        } else if (part instanceof Seat seat) {
            text.append(seat.number()).append(',');
        } else if (part instanceof Named named) {
            text.append(named.id()).append(',');
        } else {
            text.append(part).append(',');
        }
    }

    private void writeKey(String key, Object... parts) {
        int start = text.append(key).append('=').length();
        for (Object part : parts) {
            put(part);
        }
        if (text.length() == start) {
            put(Document.EMPTY_LIST);
        }
        text.setCharAt(text.length() - 1, '\n'); // in place of the last comma
    }

    private void writeNumbered(String key, int first, List<List<?>> entries) {
        for (int index = 0; index < entries.size(); index++) {
            writeKey(key + "." + (first + index), entries.get(index));
        }
    }

    private void writeCounted(String countKey, String key, List<List<?>> entries) {
        writeKey(countKey, entries.size());
        writeNumbered(key, 0, entries);
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> part) {
        List<R> parts = new ArrayList<>(items.size());
        for (T item : items) {
            parts.add(part.apply(item));
        }
        return parts;
    }

    private void writeWorld() {
        writeKey("seed", world.galaxy().seed());
        writeKey("rng", world.dice().state());
        writeKey("turn", world.turn());
        writeKey("systems", world.systems().size());
        writeKey("planets", world.planets().size());
        writeKey("empires", world.empires().size());
        if (world.edition().skilledRivals()) {
            writeKey("difficulty", world.difficulty());
        }
        writeNumbered("planet", 0, each(world.planets(), Writer::partsOfPlanet));
        for (Empire empire : world.empires()) {
            writeEmpire(empire);
        }
        writeFleets();
        writeCounted("queue", "queue", each(world.queue(), Writer::partsOfConstruction));
        writeOffers();
        writeRecords();
        if (world.edition().standingOrders()) {
            writeKey("goal", world.researchGoal().map(Technology::id).orElse(Document.EMPTY_LIST));
            writeKey("rally", world.rally().orElse(Parts.ABSENT));
        }
        if (Sight.remembersPlanets(world)) {
            writeKey(
                    "seen",
                    each(world.planets(), planet -> Text.join(":", planet.lastSeen().toList())));
        }
        if (world.doctrine().isPresent()) {
            writeKey("doctrine", world.doctrine().get().source());
        }
    }

    private static List<?> partsOfPlanet(Planet planet) {
        return List.of(
                planet.isFree() ? Parts.ABSENT : planet.owner().number(),
                planet.levels().toList(),
                planet.isBesieged(),
                planet.richness().toList());
    }

    private static List<?> partsOfConstruction(Construction entry) {
        return List.of(
                entry.planet().owner(),
                entry.planet().index(),
                entry.project(),
                entry.count(),
                entry.turnsLeft());
    }

    private static String describeOrder(Order order) {
        return order.from()
                + ":"
                + order.to()
                + ":"
                + order.destination()
                + ":"
                + Text.join(":", order.ships().toList());
    }

    private void writeEmpire(Empire empire) {
        String key = "empire." + empire.seat().number();
        writeKey(
                key,
                empire.identity(),
                empire.personality(),
                empire.isAlive(),
                empire.progress(),
                empire.produced(),
                empire.hasFlare(),
                empire.resources().toList());
        writeKey(
                key + ".researching",
                empire.researching().map(Technology::id).orElse(Document.EMPTY_LIST));
        writeKey(key + ".techs", empire.techs());
        List<Relation> relations = each(world.empires(), empire::relationTo);
        writeKey(key + ".war", each(relations, Relation::atWar));
        writeKey(key + ".since", each(relations, Relation::since));
        writeKey(key + ".grudge", each(relations, Relation::grudge));
        if (world.edition().skilledRivals()) {
            writeKey(key + ".wary", each(relations, Relation::waryUntil));
        }
        writeKey(key + ".orders", each(empire.orders(), Writer::describeOrder));
    }

    private void writeFleets() {
        List<List<?>> fleets = new ArrayList<>();
        for (StarSystem system : world.systems()) {
            for (Seat seat : Seat.ALL) {
                if (system.hasFleet(seat)) {
                    fleets.add(List.of(seat, system.index(), system.ships(seat).toList()));
                }
            }
        }
        writeCounted("fleets", "fleet", fleets);
    }

    private void writeOffers() {
        List<String> offers = new ArrayList<>();
        for (Empire empire : world.empires()) {
            if (empire.offerTurn().isPresent()) {
                offers.add(
                        empire.seat().number()
                                + ":"
                                + Seat.PLAYER.number()
                                + ":"
                                + empire.offerTurn().getAsInt());
            }
        }
        writeKey("offers", offers);
    }

    private void writeRecords() {
        writeKey("stats", world.stats().toList());
        writeKey(
                "victory",
                world.outcome()
                        .map(end -> List.<Object>of(end.kind(), end.winner(), end.turn()))
                        .orElse(List.of()));
        writeKey("explored", each(world.systems(), StarSystem::isExplored));
        for (Empire empire : world.empires()) {
            writeKey("history." + empire.seat().number(), empire.history());
        }
    }

    private void writeJournal(Journal journal) {
        writeKey("fog", journal.fog());
        writeCounted("news", "news", each(journal.news(), Writer::partsOfNews));
        if (journal.report().isPresent()) {
            writeReport(journal.report().get());
        } else {
            writeKey("report");
        }
    }

    /** The format gives each fog mode a bit. */
    private static List<?> partsOfNews(NewsLine line) {
        int hidden = 0;
        for (Fog fog : line.hidden()) {
            hidden += 1 << fog.ordinal();
        }
        return List.of(line.turn(), line.kind(), hidden, line.arguments());
    }

    private static List<?> partsOfMove(Move move) {
        return List.of(
                move.tactic().map(Tactic::ordinal).orElse(Parts.ABSENT),
                move.roll(),
                move.special(),
                move.overrun().ordinal());
    }

    private void writeReport(Report report) {
        BattleRecord battle = report.battle();
        writeKey(
                "report",
                report.turn(),
                report.system(),
                report.enemy().map(Seat::number).orElse(Parts.ABSENT),
                battle.roundsFought());
        writeNumbered(
                "report",
                0,
                each(
                        battle.rounds(),
                        round ->
                                List.of(
                                        round.first().units().toList(),
                                        round.second().units().toList())));
        writeNumbered(
                "moves",
                1,
                each(
                        battle.exchanges(),
                        moves ->
                                List.of(
                                        moves.opener().ordinal(),
                                        partsOfMove(moves.first()),
                                        partsOfMove(moves.second()))));
    }
}
