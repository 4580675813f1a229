package cosmos.ui;

import static cosmos.ui.Screen.listed;

import cosmos.rules.Amounts;
import cosmos.rules.Empire;
import cosmos.rules.Galaxy;
import cosmos.rules.Planet;
import cosmos.rules.Ships;
import cosmos.rules.Sight;
import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Project;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.rules.TablesGenerated.Unit;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** How things are written in a message. */
final class Names {
    private static final List<String> ORBITS = List.of("I", "II", "III");

    private final Screen screen;
    private final Galaxy galaxy;
    private final Sight sight;

    Names(Scene scene) {
        screen = scene.screen();
        galaxy = scene.world().galaxy();
        sight = scene.sight();
    }

    String inColoursOf(Empire empire, String string) {
        String style =
                switch (empire.identity()) {
                    case TERRAN -> "36";
                    case ORION -> "31";
                    case LYRA -> "32";
                    case VEGA -> "35";
                };
        return screen.paint(style, string);
    }

    static String smallLetter(Empire empire) {
        return Character.toString('a' + empire.identity().ordinal());
    }

    static String capitalLetter(Empire empire) {
        return Character.toString('A' + empire.identity().ordinal());
    }

    String paintedLetter(Empire empire) {
        return inColoursOf(empire, capitalLetter(empire));
    }

    String empireName(Empire empire) {
        return inColoursOf(empire, screen.fill(Message.of(empire.identity())));
    }

    String letteredEmpire(Empire empire) {
        return capitalLetter(empire) + " " + empireName(empire);
    }

    String starName(int system) {
        return sight.seesSystem(system) ? galaxy.name(system) : "?";
    }

    String systemName(int system) {
        return starName(system) + " (" + (system + 1) + ")";
    }

    String planetName(Planet planet) {
        return starName(planet.system())
                + " "
                + ORBITS.get(planet.orbit())
                + " #"
                + (planet.number());
    }

    String techName(Technology tech) {
        return screen.fill(Message.of(tech));
    }

    String projectName(Project project) {
        return screen.fill(
                project instanceof Building building
                        ? Message.of(building)
                        : Message.of((Unit) project));
    }

    String describeShips(Ships ships) {
        List<String> kinds = new ArrayList<>();
        for (Unit kind : Ships.KINDS) {
            int count = ships.count(kind);
            if (count > 0) {
                kinds.add(projectName(kind) + " x" + count);
            }
        }
        return listed(kinds);
    }

    String describePrice(Amounts price) {
        return screen.fill(Message.SHOP_PRICE, price.metal(), price.gas(), price.crystal());
    }

    static String numberOrDash(OptionalInt number) {
        return number.isPresent() ? Integer.toString(number.getAsInt()) : "-";
    }
}
