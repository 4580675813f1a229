package cosmos.save;

import static cosmos.rules.Limits.NONE;
import static cosmos.rules.Limits.PLAYER;

import static java.nio.charset.StandardCharsets.UTF_8;

import cosmos.core.Checksum;
import cosmos.core.Named;
import cosmos.core.Text;
import cosmos.rules.BattleRecord.Exchange;
import cosmos.rules.BattleRecord.Move;
import cosmos.rules.BattleRecord.Round;
import cosmos.rules.Construction;
import cosmos.rules.Diplomacy;
import cosmos.rules.Empire;
import cosmos.rules.Journal.NewsLine;
import cosmos.rules.Journal.Report;
import cosmos.rules.Order;
import cosmos.rules.Planet;
import cosmos.rules.Sector;
import cosmos.rules.Victory;
import cosmos.rules.World;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A world as {@code key=value} lines. */
public final class Writer {
    private final World world;
    private final StringBuilder text = new StringBuilder();

    private Writer(World world) {
        this.world = world;
        text.append(Document.HEADER).append('\n');
        writeKey("version", Document.VERSION);
    }

    /** A part may be a number, a flag, something with an id, or a collection of those. */
    private void put(Object part) {
        if (part instanceof Collection<?> parts) {
            for (Object each : parts) {
                put(each);
            }
        } else if (part instanceof int[] numbers) {
            for (int number : numbers) {
                text.append(number).append(',');
            }
        } else if (part instanceof Boolean flag) {
            text.append(flag ? "1," : "0,");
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

    private void writePlanets() {
        for (Planet planet : world.planets()) {
            int owner = planet.isFree() ? NONE : planet.owner().seat;
            writeKey(
                    "planet." + planet.index,
                    owner,
                    planet.levels().toList(),
                    planet.isBesieged(),
                    planet.richness().toList());
        }
    }

    private void writeResearch(Empire empire, String key) {
        writeKey(key + ".researching", empire.researching == null ? List.of() : empire.researching);
        writeKey(key + ".techs", empire.techs());
    }

    private void writeRelations(Empire empire, String key) {
        List<Boolean> wars = new ArrayList<>();
        for (Empire other : world.empires()) {
            wars.add(Diplomacy.atWar(empire, other));
        }
        writeKey(key + ".war", wars);
        writeKey(key + ".since", (Object) empire.since);
        writeKey(key + ".grudge", (Object) empire.grudge);
    }

    private void writeOrders(Empire empire, String key) {
        List<String> orders = new ArrayList<>();
        for (Order order : empire.orders) {
            String route = order.from() + ":" + order.to() + ":" + order.destination();
            orders.add(route + ":" + Text.join(":", order.ships().toList()));
        }
        writeKey(key + ".orders", orders);
    }

    private void writeEmpire(Empire empire) {
        String key = "empire." + empire.seat;
        writeKey(
                key,
                empire.identity,
                empire.personality,
                world.isAlive(empire),
                empire.progress,
                empire.produced,
                empire.flare,
                empire.resources.toList());
        writeResearch(empire, key);
        writeRelations(empire, key);
        writeOrders(empire, key);
    }

    private void writeNumbered(String key, List<List<?>> entries) {
        for (int index = 0; index < entries.size(); index++) {
            writeKey(key + "." + index, entries.get(index));
        }
    }

    private void writeCounted(String countKey, String key, List<List<?>> entries) {
        writeKey(countKey, entries.size());
        writeNumbered(key, entries);
    }

    private void writeFleets() {
        List<List<?>> fleets = new ArrayList<>();
        for (Sector sector : world.sectors()) {
            for (Empire empire : world.empires()) {
                if (sector.hasFleet(empire)) {
                    fleets.add(List.of(empire.seat, sector.system, sector.ships(empire).toList()));
                }
            }
        }
        writeCounted("fleets", "fleet", fleets);
    }

    private void writeQueue() {
        List<List<?>> queue = new ArrayList<>();
        for (Construction entry : world.queue()) {
            queue.add(
                    List.of(
                            entry.planet.owner().seat,
                            entry.planet.index,
                            entry.project,
                            entry.count,
                            entry.turnsLeft()));
        }
        writeCounted("queue", "queue", queue);
    }

    private void writeOffers() {
        List<String> offers = new ArrayList<>();
        for (Empire empire : world.empires()) {
            if (Diplomacy.hasOffer(empire, world.player())) {
                offers.add(empire.seat + ":" + PLAYER + ":" + empire.offerTurn);
            }
        }
        writeKey("offers", offers);
    }

    private void writeRecords() {
        writeKey("stats", world.stats());
        Victory victory = world.victory;
        writeKey(
                "victory",
                victory == null
                        ? List.of()
                        : List.of(victory.kind(), victory.winner().seat, victory.turn()));
        List<Boolean> explored = new ArrayList<>();
        for (Sector sector : world.sectors()) {
            explored.add(sector.explored);
        }
        writeKey("explored", explored);
        for (Empire empire : world.empires()) {
            writeKey("history." + empire.seat, empire.history);
        }
    }

    private void writeWorld() {
        writeKey("seed", world.galaxy.seed);
        writeKey("rng", world.dice.state());
        writeKey("turn", world.turn);
        writeKey("systems", world.galaxy.systemCount());
        writeKey("planets", world.planets().size());
        writeKey("empires", world.empires().size());
        writePlanets();
        for (Empire empire : world.empires()) {
            writeEmpire(empire);
        }
        writeFleets();
        writeQueue();
        writeOffers();
        writeRecords();
        if (world.doctrine != null) {
            writeKey("doctrine", world.doctrine.source);
        }
    }

    private void writeNews() {
        List<List<?>> news = new ArrayList<>();
        for (NewsLine line : world.journal.news) {
            news.add(List.of(line.turn(), line.kind(), line.hidden(), line.arguments()));
        }
        writeCounted("news", "news", news);
    }

    private void writeReport() {
        Report report = world.journal.report;
        if (report == null) {
            writeKey("report");
            return;
        }
        writeKey(
                "report",
                report.turn(),
                report.system(),
                report.enemy(),
                report.battle().roundsFought());
        List<List<?>> rounds = new ArrayList<>();
        for (Round round : report.battle().rounds()) {
            rounds.add(List.of(round.first().toList(), round.second().toList()));
        }
        writeNumbered("report", rounds);
        writeMoves(report.battle().exchanges());
    }

    private static List<?> partsOf(Move move) {
        int tactic = move.tactic() == null ? NONE : move.tactic().ordinal();
        return List.of(tactic, move.roll(), move.special(), move.overrun().ordinal());
    }

    private void writeMoves(List<Exchange> exchanges) {
        int round = 0;
        for (Exchange exchange : exchanges) {
            round++;
            writeKey(
                    "moves." + round,
                    exchange.opener().ordinal(),
                    partsOf(exchange.first()),
                    partsOf(exchange.second()));
        }
    }

    /** What the rules depend on: no language, fog mode or news. */
    public static String writeState(World world) {
        Writer writer = new Writer(world);
        writer.writeWorld();
        return writer.text.toString();
    }

    public static byte[] writeSave(World world, String summary) {
        Writer writer = new Writer(world);
        writer.writeKey("summary", summary);
        writer.writeWorld();
        writer.writeKey("fog", world.journal.fog);
        writer.writeNews();
        writer.writeReport();
        writer.writeKey("checksum", Checksum.checksum(writer.text.toString()));
        return writer.text.toString().getBytes(UTF_8);
    }
}
