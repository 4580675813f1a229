package cosmos.ui;

import static cosmos.ui.Screen.padLeft;
import static cosmos.ui.Screen.slashed;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Round;
import cosmos.rules.Empire;
import cosmos.save.Journal.Report;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Looking back: the last battle, and the chart of scores. */
public final class Reports extends View {
    private static final int CHART_WIDTH = 60;
    private static final int CHART_HEIGHT = 12;
    private static final int LABEL_WIDTH = 7;
    private static final int LEVELS_PER_LABEL = 3;

    Reports(Scene scene) {
        super(scene);
    }

    public static void showForces(Screen screen, BattleRecord battle, Message titles) {
        Table table = new Table(screen, "rll", titles);
        int number = 0;
        for (Round round : battle.rounds()) {
            table.addCells(number == 0 ? screen.fill(Message.REPORT_START) : number);
            table.addCells(
                    slashed(round.first().units().toList()),
                    slashed(round.second().units().toList()));
            number++;
        }
        table.printTable();
        screen.say(Message.REPORT_LEGEND);
    }

    void showReport() {
        if (journal.report().isEmpty()) {
            screen.say(Message.REPORT_NONE);
            return;
        }
        Report report = journal.report().get();
        String enemy =
                report.enemy()
                        .map(seat -> names.empireName(world.empire(seat)))
                        .orElse(screen.fill(Message.REPORT_PIRATES));
        screen.say(Message.REPORT_TITLE, names.systemName(report.system()), report.turn(), enemy);
        showForces(screen, report.battle(), Message.REPORT_COLUMNS);
        if (!report.battle().exchanges().isEmpty()) {
            new Doctrines(screen, edition)
                    .showMoves(report.battle(), List.of(names.empireName(player), enemy));
        }
    }

    private int topScore() {
        int top = 1;
        for (Empire empire : world.empires()) {
            top = Math.max(top, Collections.max(empire.history()));
        }
        return top;
    }

    private String chartMark(int index, int level, int top) {
        List<Empire> here = new ArrayList<>();
        for (Empire empire : world.empires()) {
            if (empire.history().get(index) * CHART_HEIGHT / top == level) {
                here.add(empire);
            }
        }
        return switch (here.size()) {
            case 0 -> " ";
            case 1 -> names.paintedLetter(here.get(0));
            default -> "*";
        };
    }

    void showHistory() {
        int turns = player.history().size();
        if (turns == 0) {
            screen.say(Message.HISTORY_NONE);
            return;
        }
        int width = Math.min(turns, CHART_WIDTH);
        int top = topScore();
        screen.printHeading(screen.fill(Message.HISTORY_TITLE, 1, turns));
        for (int level = CHART_HEIGHT; level >= 0; level--) {
            Object label = level % LEVELS_PER_LABEL == 0 ? top * level / CHART_HEIGHT : "";
            StringBuilder line = new StringBuilder(padLeft(label, LABEL_WIDTH)).append(" |");
            for (int column = 1; column <= width; column++) {
                line.append(chartMark(column * turns / width - 1, level, top));
            }
            screen.printLine(line.toString());
        }
        screen.printLine(" ".repeat(LABEL_WIDTH) + " +" + "-".repeat(width));
    }
}
