package cosmos.save;

import static cosmos.core.Numbers.bit;
import static cosmos.core.Numbers.has;
import static cosmos.rules.Limits.MAX_COUNTER;
import static cosmos.rules.Limits.MAX_NEWS;
import static cosmos.rules.Limits.MAX_ROUNDS;
import static cosmos.rules.Limits.MAX_SHIPS;
import static cosmos.rules.Limits.NONE;
import static cosmos.rules.Limits.PLAYER;

import cosmos.rules.BattleRecord;
import cosmos.rules.BattleRecord.Exchange;
import cosmos.rules.BattleRecord.Move;
import cosmos.rules.BattleRecord.Round;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.Force;
import cosmos.rules.Journal.NewsLine;
import cosmos.rules.Journal.Report;
import cosmos.rules.Ships;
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

import java.util.ArrayList;
import java.util.List;

/** Reads the part of a save that is only for the player's eyes: fog, news and the last battle. */
final class Journal {
    private Journal() {}

    private static int highestArgument(World world, ArgumentKind kind) {
        return switch (kind) {
            case NONE -> 0;
            case NUMBER -> MAX_COUNTER;
            case SEAT -> world.empires().size() - 1;
            case SYSTEM -> world.galaxy.systemCount() - 1;
            case PLANET -> world.planets().size() - 1;
            case TECH -> Technology.values().length - 1;
            case RESOURCE -> Resource.values().length - 1;
            case BUILDING -> Building.values().length - 1;
            case UNIT -> Unit.values().length - 1;
        };
    }

    private static NewsLine readNewsLine(Parts parts, World world) throws Fault {
        int turn = parts.takeNumber(1, world.turn);
        NewsKind kind = parts.takeName(List.of(NewsKind.values()));
        int hidden = parts.takeIndex(bit(Fog.values().length));
        parts.require(!has(hidden, Fog.OFF.ordinal()));
        List<Integer> arguments = new ArrayList<>();
        for (ArgumentKind argument : kind.arguments()) {
            arguments.add(parts.takeNumber(0, highestArgument(world, argument)));
        }
        parts.closeValue();
        return new NewsLine(turn, kind, hidden, arguments);
    }

    /** No count may be higher than it was before. */
    private static Force takeForce(Parts parts, Force before) throws Fault {
        Ships ships = Ships.ZERO;
        for (Unit kind : Ships.KINDS) {
            ships = ships.plus(Ships.of(kind, parts.takeNumber(0, before.count(kind))));
        }
        return Force.of(ships, parts.takeNumber(0, before.count(Unit.FORT)), 0, 0);
    }

    private static Round readRound(Parts parts, Round before) throws Fault {
        Round round =
                new Round(takeForce(parts, before.first()), takeForce(parts, before.second()));
        parts.closeValue();
        return round;
    }

    private static Move takeMove(Parts parts) throws Fault {
        int place = parts.takeNumber(NONE, Tactic.values().length - 1);
        Tactic tactic = place == NONE ? null : Tactic.values()[place];
        int roll = parts.takeNumber(0, tactic == null ? 0 : MAX_COUNTER);
        boolean special = parts.takeFlag();
        parts.require(!special || (roll > 0 && tactic.special() != Special.NONE));
        return new Move(
                tactic, roll, special, Overrun.values()[parts.takeIndex(Overrun.values().length)]);
    }

    private static Exchange readMoves(Parts parts) throws Fault {
        Side opener = parts.takeFlag() ? Side.SECOND : Side.FIRST;
        Exchange exchange = new Exchange(opener, takeMove(parts), takeMove(parts));
        parts.closeValue();
        return exchange;
    }

    private static void readReport(Document document, World world) throws Fault {
        Parts parts = document.openList("report");
        if (!parts.hasMore()) {
            return;
        }
        int turn = parts.takeNumber(1, world.turn);
        int system = parts.takeIndex(world.galaxy.systemCount());
        int enemy = parts.takeNumber(NONE, world.empires().size() - 1);
        parts.require(enemy != PLAYER);
        int fought = parts.takeNumber(0, MAX_ROUNDS);
        parts.closeValue();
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
        world.journal.report =
                new Report(turn, system, enemy, new BattleRecord(rounds, hasTactics, exchanges));
    }

    static void readJournal(Document document, World world) throws Fault {
        Parts fog = document.openValue("fog");
        world.journal.fog = fog.takeName(List.of(Fog.values()));
        fog.closeValue();
        int count = document.readNumber("news", 0, MAX_NEWS);
        for (int index = 0; index < count; index++) {
            world.journal.news.add(readNewsLine(document.openValue("news." + index), world));
        }
        readReport(document, world);
    }
}
