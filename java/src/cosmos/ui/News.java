package cosmos.ui;

import cosmos.rules.TablesGenerated.ArgumentKind;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Resource;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.save.Journal.NewsLine;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;

/** Shows the lines of news in the journal. */
final class News extends View {
    News(Scene scene) {
        super(scene);
    }

    private String describeArgument(ArgumentKind kind, int value) {
        return switch (kind) {
            case NUMBER -> Integer.toString(value);
            case SEAT -> names.empireName(world.empires().get(value));
            case SYSTEM -> names.systemName(value);
            case PLANET -> names.planetName(world.planet(value));
            case TECH -> names.techName(Technology.ALL.get(value));
            case RESOURCE -> screen.fill(Message.of(Resource.ALL.get(value)));
            case BUILDING -> names.projectName(Building.ALL.get(value));
            case UNIT -> names.projectName(Unit.ALL.get(value));
        };
    }

    private Object argumentForJson(ArgumentKind kind, int value) {
        return switch (kind) {
            case NUMBER -> value;
            case SYSTEM, PLANET -> value + 1;
            case SEAT -> Names.smallLetter(world.empires().get(value));
            case TECH -> Technology.ALL.get(value);
            case RESOURCE -> Resource.ALL.get(value);
            case BUILDING -> Building.ALL.get(value);
            case UNIT -> Unit.ALL.get(value);
        };
    }

    JsonObject toJson(NewsLine line) {
        JsonObject json = new JsonObject().put("kind", line.kind()).put("turn", line.turn());
        List<String> keys = CatalogueGenerated.argumentNames(line.kind());
        for (int place = 0; place < keys.size(); place++) {
            json.put(
                    keys.get(place),
                    argumentForJson(
                            line.kind().arguments().get(place), line.arguments().get(place)));
        }
        return json;
    }

    /** False if the fog hides it. */
    boolean showLine(NewsLine line) {
        if (line.hidden().contains(journal.fog())) {
            return false;
        }
        List<String> values = new ArrayList<>();
        for (ArgumentKind kind : line.kind().arguments()) {
            values.add(describeArgument(kind, line.arguments().get(values.size())));
        }
        screen.printProse(
                line.turn() + ": " + screen.fill(Message.of(line.kind()), values.toArray()), 4);
        return true;
    }

    void showNews() {
        boolean shown = false;
        for (NewsLine line : journal.news()) {
            shown |= showLine(line);
        }
        if (!shown) {
            screen.say(Message.HISTORY_NO_NEWS);
        }
    }
}
