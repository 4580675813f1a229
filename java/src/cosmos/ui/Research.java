package cosmos.ui;

import cosmos.rules.EditionGenerated.TechRow;
import cosmos.rules.TablesGenerated.Branch;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.List;

/** The technology tree. */
final class Research extends View {
    Research(Scene scene) {
        super(scene);
    }

    private String describeEffect(Technology tech) {
        TechRow row = edition.tech(tech);
        return research.shipUnlockedBy(tech)
                .map(kind -> screen.fill(Message.RESEARCH_UNLOCKS, names.projectName(kind)))
                .orElse(screen.fill(Message.of(row.effect()), row.amount()));
    }

    private String describeProgress(Technology tech) {
        if (player.knows(tech)) {
            return screen.fill(Message.RESEARCH_KNOWN);
        }
        List<Technology> missing = research.missingTechs(tech);
        if (!missing.isEmpty()) {
            return screen.fill(Message.RESEARCH_NEEDS, Screen.listed(missing));
        }
        return screen.fill(
                player.isResearching(tech) ? Message.RESEARCH_CURRENT : Message.RESEARCH_OPEN,
                research.researchTurns(tech));
    }

    void explainTech(Technology tech) {
        screen.printHeading(names.techName(tech));
        screen.say(
                Message.ABOUT_TECH,
                screen.fill(Message.of(edition.tech(tech).branch())),
                research.techCost(tech),
                describeEffect(tech),
                describeProgress(tech),
                tech.id());
    }

    void showTech() {
        Table table = new Table(screen, "lrll", Message.RESEARCH_COLUMNS);
        for (Branch branch : Branch.ALL) {
            table.addCells(
                    screen.paint(Screen.STYLE_HEADING, screen.fill(Message.of(branch))),
                    "",
                    "",
                    "");
            for (Technology tech : Technology.ALL) {
                if (edition.tech(tech).branch() == branch) {
                    table.addCells(
                            "  " + tech.id(),
                            research.techCost(tech),
                            describeEffect(tech),
                            describeProgress(tech));
                }
            }
        }
        table.printTable();
    }
}
