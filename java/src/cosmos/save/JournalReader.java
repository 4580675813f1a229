package cosmos.save;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;
import static cosmos.rules.TablesGenerated.MAX_NEWS;
import static cosmos.rules.TablesGenerated.MAX_ROUNDS;
import static cosmos.rules.TablesGenerated.MAX_SHIPS;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.Empire;
import cosmos.rules.Exchange;
import cosmos.rules.Exchange.Move;
import cosmos.rules.Seat;
import cosmos.rules.Ships;
import cosmos.rules.Side;
import cosmos.rules.TablesGenerated.ArgumentKind;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.NewsKind;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Special;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.World;
import cosmos.save.Journal.NewsLine;
import cosmos.save.Journal.Report;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the part of a save that is only for the player's eyes: fog, news and the last battle. */
final class JournalReader {
    private final Document document;
    private final World world;

    JournalReader(Document document, World world) {
        this.document = document;
        this.world = world;
    }

    private int countValues(ArgumentKind kind) {
        return switch (kind) {
            case NUMBER -> MAX_COUNTER + 1;
            case SEAT -> world.empires().size();
            case SYSTEM -> world.systems().size();
            case PLANET -> world.planets().size();
            case TECH -> Technology.ALL.size();
            case RESOURCE -> Resource.ALL.size();
            case BUILDING -> Building.ALL.size();
            case UNIT -> Unit.ALL.size();
        };
    }

    /** The format gives each mode a bit. */
    private static Set<Fog> takeFogs(Parts parts) throws Fault {
        int bits = parts.takeIndex(1 << Fog.ALL.size());
        Set<Fog> fogs = EnumSet.allOf(Fog.class);
        fogs.removeIf(fog -> (bits >> fog.ordinal() & 1) == 0);
        return fogs;
    }

    private NewsLine readNewsLine(Parts parts) throws Fault {
        int turn = parts.takeNumber(1, world.turn());
        NewsKind kind = parts.takeName(NewsKind.ALL);
        Set<Fog> hidden = takeFogs(parts);
        parts.require(!hidden.contains(Fog.OFF));
        List<Integer> arguments = new ArrayList<>();
        for (ArgumentKind argument : kind.arguments()) {
            arguments.add(parts.takeIndex(countValues(argument)));
        }
        parts.closeValue();
        return new NewsLine(turn, kind, hidden, arguments);
    }

    /** No count may be higher than it was before. */
    private static Force takeForce(Parts parts, Force before) throws Fault {
        Ships ships = parts.takeShips(before.ships());
        return Force.of(ships, parts.takeNumber(0, before.count(Unit.FORT)), 0, 0);
    }

    private static Round readRound(Parts parts, Round before) throws Fault {
        Round round =
                new Round(takeForce(parts, before.first()), takeForce(parts, before.second()));
        parts.closeValue();
        return round;
    }

    private Move takeMove(Parts parts) throws Fault {
        Optional<Tactic> tactic = parts.takeOptional(Tactic.ALL);
        int roll = parts.takeNumber(0, tactic.isEmpty() ? 0 : MAX_COUNTER);
        boolean special = parts.takeFlag();
        parts.require(
                !special
                        || (roll > 0
                                && world.edition().tactic(tactic.orElseThrow()).special()
                                        != Special.NONE));
        return new Move(tactic, roll, special, parts.takeOne(Overrun.ALL));
    }

    private Exchange readMoves(Parts parts) throws Fault {
        Exchange exchange =
                new Exchange(
                        parts.takeOne(List.of(Side.values())), takeMove(parts), takeMove(parts));
        parts.closeValue();
        return exchange;
    }

    private BattleRecord readBattle(int fought) throws Fault {
        Force largest = Force.of(Ships.FULL, MAX_SHIPS, 0, 0);
        Round round = new Round(largest, largest);
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() <= fought) {
            round = readRound(document.openValue("report." + rounds.size()), round);
            rounds.add(round);
        }
        boolean hasTactics = document.hasKey("moves.1");
        List<Exchange> exchanges = new ArrayList<>();
        for (int number = 1; hasTactics && number <= fought; number++) {
            exchanges.add(readMoves(document.openValue("moves." + number)));
        }
        return new BattleRecord(rounds, exchanges);
    }

    private Report readReport(Parts parts) throws Fault {
        int turn = parts.takeNumber(1, world.turn());
        int system = parts.takeIndex(world.systems().size());
        Optional<Seat> enemy = parts.takeOptional(world.empires()).map(Empire::seat);
        parts.require(!enemy.equals(Optional.of(Seat.PLAYER)));
        int fought = parts.takeNumber(0, MAX_ROUNDS);
        parts.closeValue();
        return new Report(turn, system, enemy, readBattle(fought));
    }

    Journal readJournal() throws Fault {
        Journal journal = new Journal();
        Parts fog = document.openValue("fog");
        journal.setFog(fog.takeName(Fog.ALL));
        fog.closeValue();
        int count = document.readNumber("news", 0, MAX_NEWS);
        for (int index = 0; index < count; index++) {
            journal.addNews(readNewsLine(document.openValue("news." + index)));
        }
        Parts report = document.openList("report");
        if (report.hasMore()) {
            journal.keepReport(readReport(report));
        }
        return journal;
    }
}
