package cosmos.ui;

import static cosmos.ui.Screen.padLeft;
import static cosmos.ui.Screen.padRight;

import cosmos.rules.Diplomacy;
import cosmos.rules.Empire;
import cosmos.rules.Outcome;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;

/** The empires side by side, during the game and at its end. */
final class Empires extends View {
    Empires(Scene scene) {
        super(scene);
    }

    private Message describeCharacter(Empire empire) {
        if (!empire.isAlive()) {
            return Message.EMPIRES_DESTROYED;
        }
        return empire == player ? Message.EMPIRES_YOU : Message.of(empire.personality());
    }

    private void showRelation(Empire rival) {
        if (!player.relationTo(rival).atWar()) {
            screen.say(Message.EMPIRES_PEACE, names.empireName(rival));
            return;
        }
        screen.say(Message.EMPIRES_WAR, names.empireName(rival), player.relationTo(rival).since());
        boolean willing = new Diplomacy(world, rival).wouldAcceptPeace(player);
        screen.say(willing ? Message.EMPIRES_WILLING : Message.EMPIRES_UNWILLING);
    }

    private void showWars(Empire rival) {
        for (Empire other : world.livingRivals()) {
            if (other.seat().compareTo(rival.seat()) > 0 && rival.relationTo(other).atWar()) {
                screen.say(
                        Message.EMPIRES_OTHER_WAR,
                        names.empireName(rival),
                        names.empireName(other));
            }
        }
    }

    void showDifficulty() {
        if (edition.skilledRivals()) {
            int bonus = edition.difficulty(world.difficulty()).bonus();
            screen.say(
                    bonus == 0 ? Message.WELCOME_DIFFICULTY : Message.WELCOME_BONUS,
                    screen.fill(Message.of(world.difficulty())),
                    bonus);
        }
    }

    void showEmpires() {
        Table table = new Table(screen, "llrrrrr", Message.EMPIRES_COLUMNS);
        for (Empire empire : world.empires()) {
            table.addCells(names.letteredEmpire(empire), screen.fill(describeCharacter(empire)));
            table.addCells(empire.planets().size(), empire.techs().size());
            table.addCells(empire.power(), empire.produced(), victory.empireScore(empire));
        }
        table.printTable();
        showDifficulty();
        for (Empire rival : world.livingRivals()) {
            if (player.isAlive()) {
                showRelation(rival);
            }
            showWars(rival);
        }
    }

    static String standing(List<?> cells) {
        return padRight(cells.get(0).toString(), 26)
                + padLeft(cells.get(1), 4)
                + padLeft(cells.get(2), 4)
                + padLeft(cells.get(3), 6);
    }

    private void showStandings() {
        screen.printHeading(standing(screen.columnTitles(Message.ENDING_COLUMNS)));
        for (Empire empire : world.empires()) {
            String row =
                    standing(
                            List.of(
                                    names.letteredEmpire(empire),
                                    empire.planets().size(),
                                    empire.techs().size(),
                                    victory.empireScore(empire)));
            screen.printLine(
                    empire.isAlive() ? row : row + "  " + screen.fill(Message.EMPIRES_DESTROYED));
        }
    }

    void showEnding(Outcome outcome) {
        screen.printHeading(screen.fill(Message.ENDING_TITLE, outcome.turn()));
        screen.say(Message.of(outcome.kind()), names.empireName(world.empire(outcome.winner())));
        showStandings();
        screen.say(Message.ENDING_LEGEND);
        screen.say(Message.ENDING_TOTALS, world.stats().toList().toArray());
        screen.say(Message.ENDING_LEAVE);
    }
}
