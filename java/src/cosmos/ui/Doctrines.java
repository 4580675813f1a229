package cosmos.ui;

import static cosmos.rules.TablesGenerated.MAX_LINE_BYTES;

import cosmos.core.Unicode;
import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Compiler;
import cosmos.rules.Doctrine;
import cosmos.rules.DoctrineMistake;
import cosmos.rules.Edition;
import cosmos.rules.EditionGenerated.TacticRow;
import cosmos.rules.Exchange;
import cosmos.rules.Exchange.Move;
import cosmos.rules.Side;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Special;
import cosmos.rules.TablesGenerated.Tactic;
import cosmos.rules.Tactics;
import cosmos.save.Content;
import cosmos.save.Document;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Doctrines on the screen: why a file is refused, the table of tactics, and a battle's rounds. */
public record Doctrines(Screen screen, Edition edition) {
    static final String OFF = "off";

    /** A file that is no doctrine. The message is one line that starts with the path. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String path, String rest) {
            super(Unicode.printable(path, MAX_LINE_BYTES) + rest);
        }
    }

    public Doctrine compileFile(String path, Content file) throws Refused {
        if (!file.isOk()) {
            throw new Refused(path, ": " + new SlotList(screen).describeRead(file.status()));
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
            String reason = screen.fill(Message.of(mistake.kind()), Screen.quoted(mistake.word()));
            throw new Refused(path, ":" + mistake.line() + ":" + mistake.column() + ": " + reason);
        }
    }

    void showDoctrine(Optional<Doctrine> inForce) {
        Table table = new Table(screen, "rlllrll", Message.DOCTRINE_COLUMNS);
        for (Tactic tactic : Tactic.ALL) {
            TacticRow row = edition.tactic(tactic);
            table.addCells(
                    tactic.ordinal(),
                    tactic.id(),
                    row.roll(),
                    Screen.slashed(edition.damageType(row.damageType()).percents().toList()),
                    row.speed(),
                    row.foils().id(),
                    screen.fill(Message.of(row.special()), row.chance()));
        }
        table.printTable();
        screen.say(Message.DOCTRINE_LEGEND, edition.plainRoll(), edition.foiledPercent());
        if (inForce.isPresent()) {
            screen.printProse(screen.fill(Message.DOCTRINE_CURRENT, inForce.get().source()), 2);
        } else {
            screen.say(Message.DOCTRINE_NONE);
        }
    }

    private String describeOutcome(Move move, Move answer) {
        if (move.roll() == 0) {
            return screen.fill(
                    move.tactic().isEmpty() ? Message.MOVES_STUNNED : Message.MOVES_TOO_LATE);
        }
        List<String> notes = new ArrayList<>();
        if (Tactics.isFoiled(edition, move, answer)) {
            notes.add(screen.fill(Message.MOVES_FOILED));
        }
        if (move.special()) {
            boolean stuns = edition.tactic(move.tactic().orElseThrow()).special() == Special.STUN;
            notes.add(screen.fill(stuns ? Message.MOVES_STUNS : Message.MOVES_KNOCKS_OUT));
        }
        return Screen.listed(notes);
    }

    private void showOverruns(BattleRecord battle, List<String> sideNames) {
        for (int round = 1; round <= battle.roundsFought(); round++) {
            for (Side side : Side.values()) {
                Overrun overrun = battle.exchanges().get(round - 1).of(side).overrun();
                if (overrun != Overrun.NONE) {
                    screen.say(
                            Message.MOVES_OVERRUN,
                            round,
                            sideNames.get(side.ordinal()),
                            screen.fill(Message.of(overrun)),
                            Tactic.ALL.get(0).id());
                }
            }
        }
    }

    /** What each side did in each round of a battle with tactics. */
    public void showMoves(BattleRecord battle, List<String> sideNames) {
        Table table = new Table(screen, "rllrl", Message.MOVES_COLUMNS);
        for (int round = 1; round <= battle.roundsFought(); round++) {
            Exchange exchange = battle.exchanges().get(round - 1);
            for (Side side : List.of(exchange.opener(), exchange.opener().other())) {
                Move move = exchange.of(side);
                table.addCells(
                        side == exchange.opener() ? round : "",
                        sideNames.get(side.ordinal()),
                        move.tactic().map(Tactic::id).orElse("-"),
                        move.roll() == 0 ? "-" : move.roll(),
                        describeOutcome(move, exchange.of(side.other())));
            }
        }
        table.printTable();
        showOverruns(battle, sideNames);
    }
}
