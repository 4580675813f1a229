package cosmos.ui;

import static cosmos.rules.TablesGenerated.STARGATE_HEAD_START;
import static cosmos.ui.Screen.listed;

import cosmos.rules.Empire;
import cosmos.rules.Ships;
import cosmos.rules.TablesGenerated.Branch;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.rules.Tech;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The technology tree. */
final class Research extends View {
    Research(Game game) {
        super(game);
    }

    static int researchTurns(Empire empire, Technology tech) {
        boolean cut = tech == Technology.STARGATE && empire.researching != tech;
        int progress = cut ? Math.min(empire.progress, STARGATE_HEAD_START) : empire.progress;
        int science = Tech.scienceIncome(empire);
        return Math.max(1, (Math.max(0, tech.cost() - progress) + science - 1) / science);
    }

    private String describeEffect(Technology tech) {
        for (Unit kind : Ships.KINDS) {
            if (kind.needs().equals(Optional.of(tech))) {
                return screen.fill(Message.RESEARCH_UNLOCKS, names.projectName(kind));
            }
        }
        return screen.fill(Message.of(tech.effect()), tech.amount());
    }

    private String describeProgress(Technology tech) {
        if (player.techs().contains(tech)) {
            return screen.fill(Message.RESEARCH_KNOWN);
        }
        List<Technology> missing = new ArrayList<>();
        for (Technology other : Technology.values()) {
            if (tech.requires(other) && !player.techs().contains(other)) {
                missing.add(other);
            }
        }
        if (!missing.isEmpty()) {
            return screen.fill(Message.RESEARCH_NEEDS, listed(missing));
        }
        Message state =
                player.researching == tech ? Message.RESEARCH_CURRENT : Message.RESEARCH_OPEN;
        return screen.fill(state, researchTurns(player, tech));
    }

    void showTech() {
        Table table = new Table(screen, "lrll", Message.RESEARCH_COLUMNS);
        for (Branch branch : Branch.values()) {
            table.addCells(
                    screen.paint(Screen.STYLE_HEADING, screen.fill(Message.of(branch))),
                    "",
                    "",
                    "");
            for (Technology tech : Technology.values()) {
                if (tech.branch() == branch) {
                    table.addCells(
                            "  " + tech.id(),
                            tech.cost(),
                            describeEffect(tech),
                            describeProgress(tech));
                }
            }
        }
        table.printTable();
    }
}
