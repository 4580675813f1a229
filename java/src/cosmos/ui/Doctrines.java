package cosmos.ui;

import static cosmos.rules.TablesGenerated.FOILED_PERCENT;
import static cosmos.rules.TablesGenerated.PLAIN_ROLL;

import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.BattleRecord;
import cosmos.rules.BattleRecord.Exchange;
import cosmos.rules.BattleRecord.Move;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.Compiler;
import cosmos.rules.Doctrine;
import cosmos.rules.DoctrineMistake;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Special;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tactics;
import cosmos.rules.World;
import cosmos.save.Content;
import cosmos.save.Document;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** Doctrine files, the command that sets one, and the moves of a battle with tactics. */
public final class Doctrines {
    static final String OFF = "off";

    /** A file that is no doctrine. The message is one line that starts with the path. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String path, String rest) {
            super(Unicode.printable(path, Words.MAX_LINE_BYTES) + rest);
        }
    }

    private Doctrines() {}

    private static String describeMistake(Screen screen, DoctrineMistake mistake) {
        String reason = screen.fill(Message.of(mistake.kind), Screen.quoted(mistake.word));
        return ":" + mistake.line + ":" + mistake.column + ": " + reason;
    }

    public static Doctrine compileFile(Screen screen, String path, Content file) throws Refused {
        if (!file.isOk()) {
            throw new Refused(path, ": " + Saving.describeRead(screen, file.status()));
        }
        if (Unicode.looksLikeUtf16(file.bytes())) {
            throw new Refused(path, ": " + screen.fill(Message.FAULT_UTF16));
        }
        List<String> lines = Document.normaliseSave(file.bytes());
        for (int index = 0; index < lines.size(); index++) {
            if (!Unicode.isText(lines.get(index))) {
                throw new Refused(path, ": " + screen.fill(Message.FAULT_ENCODING, index + 1));
            }
        }
        try {
            return Compiler.compileDoctrine(String.join("\n", lines));
        } catch (DoctrineMistake mistake) {
            throw new Refused(path, describeMistake(screen, mistake));
        }
    }

    private static void showTactics(Screen screen) {
        Table table = new Table(screen, "rlllrll", Message.DOCTRINE_COLUMNS);
        for (Tactic tactic : Tactic.values()) {
            String bonus = tactic.roll(2) == 0 ? "" : "+" + tactic.roll(2);
            List<Integer> percents = new ArrayList<>();
            for (Unit kind : Unit.values()) {
                percents.add(tactic.damageType().percents(kind.ordinal()));
            }
            table.addCells(
                    tactic.ordinal(),
                    tactic.id(),
                    tactic.roll(0) + "d" + tactic.roll(1) + bonus,
                    Screen.slashed(percents),
                    tactic.speed(),
                    Tactic.values()[tactic.foils()].id(),
                    screen.fill(Message.of(tactic.special()), tactic.chance()));
        }
        table.printTable();
        screen.say(Message.DOCTRINE_LEGEND, PLAIN_ROLL, FOILED_PERCENT);
    }

    static void showDoctrine(Screen screen, World world) {
        showTactics(screen);
        if (world.doctrine == null) {
            screen.say(Message.DOCTRINE_NONE);
        } else {
            screen.printProse(screen.fill(Message.DOCTRINE_CURRENT, world.doctrine.source), 2);
        }
    }

    static void commandDoctrine(Game game, String argument) {
        Screen screen = game.screen;
        if (argument.equals(OFF)) {
            game.world().doctrine = null;
            screen.say(Message.DOCTRINE_NONE);
            return;
        }
        try {
            game.world().doctrine = compileFile(screen, argument, game.storage.readNamed(argument));
            screen.say(Message.DOCTRINE_SET);
        } catch (Refused refusal) {
            screen.printLine(refusal.getMessage());
            screen.say(Message.DOCTRINE_UNCHANGED);
        }
    }

    private static String describeOutcome(Screen screen, Move move, Move answer) {
        if (move.roll() == 0) {
            return screen.fill(
                    move.tactic() == null ? Message.MOVES_STUNNED : Message.MOVES_TOO_LATE);
        }
        List<String> notes = new ArrayList<>();
        if (Tactics.isFoiled(move.tactic(), answer)) {
            notes.add(screen.fill(Message.MOVES_FOILED));
        }
        if (move.special()) {
            boolean stuns = move.tactic().special() == Special.STUN;
            notes.add(screen.fill(stuns ? Message.MOVES_STUNS : Message.MOVES_KNOCKS_OUT));
        }
        return Screen.listed(notes);
    }

    private static void showOverruns(Screen screen, BattleRecord battle, List<String> sideNames) {
        for (int round = 1; round <= battle.roundsFought(); round++) {
            for (Side side : Side.values()) {
                Overrun overrun = battle.exchanges().get(round - 1).of(side).overrun();
                if (overrun != Overrun.NONE) {
                    screen.say(
                            Message.MOVES_OVERRUN,
                            round,
                            sideNames.get(side.ordinal()),
                            screen.fill(Message.of(overrun)),
                            Tactic.values()[0].id());
                }
            }
        }
    }

    public static void showMoves(Screen screen, BattleRecord battle, List<String> sideNames) {
        Table table = new Table(screen, "rllrl", Message.MOVES_COLUMNS);
        for (int round = 1; round <= battle.roundsFought(); round++) {
            Exchange exchange = battle.exchanges().get(round - 1);
            for (Side side : List.of(exchange.opener(), exchange.opener().other())) {
                Move move = exchange.of(side);
                table.addCells(
                        side == exchange.opener() ? round : "",
                        sideNames.get(side.ordinal()),
                        move.tactic() == null ? "-" : move.tactic().id(),
                        move.roll() == 0 ? "-" : move.roll(),
                        describeOutcome(screen, move, exchange.of(side.other())));
            }
        }
        table.printTable();
        showOverruns(screen, battle, sideNames);
    }
}
