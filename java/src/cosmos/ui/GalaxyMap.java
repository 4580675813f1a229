package cosmos.ui;

import static cosmos.ui.Screen.padRight;

import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.rules.Empire;
import cosmos.rules.Planet;
import cosmos.rules.StarSystem;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A window on the galaxy's grid. Each row of cells is drawn as four strips of text. */
final class GalaxyMap extends View {
    private enum Strip {
        ABOVE,
        BOX,
        HOLDINGS,
        BELOW
    }

    private static final int WINDOW = 5;
    private static final int CELL_WIDTH = 16;
    private static final int LABEL_WIDTH = 12;

    private final boolean byStrength;

    GalaxyMap(Scene scene, boolean byStrength) {
        super(scene);
        this.byStrength = byStrength;
    }

    private boolean seesLane(int system, int neighbour) {
        return sight.seesSystem(system) || sight.seesSystem(neighbour);
    }

    private boolean liesAt(int system, int column, int row) {
        return galaxy.column(system) == column && galaxy.row(system) == row;
    }

    private boolean hasKnownLane(int system) {
        for (int neighbour : galaxy.neighbours(system)) {
            if (seesLane(system, neighbour)) {
                return true;
            }
        }
        return false;
    }

    /** The system in a cell, if a known lane leads to it. */
    private OptionalInt chartedSystem(int column, int row) {
        for (int system = 0; system < galaxy.systemCount(); system++) {
            if (liesAt(system, column, row) && hasKnownLane(system)) {
                return OptionalInt.of(system);
            }
        }
        return OptionalInt.empty();
    }

    /** The mark if a known lane leaves in that direction, or else a space. */
    private String laneEnd(int system, int columnStep, int rowStep, String mark) {
        int column = galaxy.column(system) + columnStep;
        int row = galaxy.row(system) + rowStep;
        for (int neighbour : galaxy.neighbours(system)) {
            if (liesAt(neighbour, column, row) && seesLane(system, neighbour)) {
                return mark;
            }
        }
        return " ";
    }

    private String drawBox(int system) {
        String label = padRight((system + 1) + " " + names.starName(system), LABEL_WIDTH);
        return laneEnd(system, -1, 0, "-") + "[" + label + "]" + laneEnd(system, 1, 0, "-");
    }

    private String drawLanes(int system, int rowStep, String left, String right) {
        return padRight(laneEnd(system, -1, rowStep, left), CELL_WIDTH / 2 - 1)
                + padRight(laneEnd(system, 0, rowStep, "|"), CELL_WIDTH / 2)
                + laneEnd(system, 1, rowStep, right);
    }

    private String drawPlanets(StarSystem place) {
        StringBuilder marks = new StringBuilder("  ");
        for (Planet planet : place.planets()) {
            marks.append(planet.isFree() ? "o" : names.paintedLetter(world.empire(planet.owner())));
        }
        return marks.toString();
    }

    private String drawHoldings(StarSystem place) {
        StringBuilder drawn = new StringBuilder(drawPlanets(place));
        for (Empire empire : world.empires()) {
            int ships = sight.seesFleets(place.index()) ? place.ships(empire.seat()).total() : 0;
            int figure = byStrength ? forecast.knownStrength(empire, place.index()) : ships;
            if (figure > 0) {
                String tag = Names.smallLetter(empire) + figure;
                if (Unicode.widthOf(drawn + " " + tag) >= CELL_WIDTH) {
                    return drawn + "+";
                }
                drawn.append(' ').append(names.inColoursOf(empire, tag));
            }
        }
        return drawn.toString();
    }

    private String drawStrip(Strip strip, int system) {
        return switch (strip) {
            case ABOVE -> drawLanes(system, -1, "\\", "/");
            case BOX -> drawBox(system);
            case HOLDINGS -> sight.seesSystem(system) ? drawHoldings(world.system(system)) : "";
            case BELOW -> drawLanes(system, 1, "/", "\\");
        };
    }

    private void drawRow(int firstColumn, int row) {
        List<OptionalInt> systems = new ArrayList<>();
        for (int step = 0; step < WINDOW; step++) {
            systems.add(chartedSystem(firstColumn + step, row));
        }
        for (Strip strip : Strip.values()) {
            StringBuilder line = new StringBuilder();
            for (OptionalInt system : systems) {
                line.append(
                        padRight(
                                system.isEmpty() ? "" : drawStrip(strip, system.getAsInt()),
                                CELL_WIDTH));
            }
            if (!Text.trimEnd(line.toString(), " ").isEmpty()) {
                screen.printLine(line.toString());
            }
        }
    }

    private static int windowStart(int centre, int size) {
        return Math.max(0, Math.min(centre - WINDOW / 2, size - WINDOW));
    }

    void showMap(int centre) {
        int firstColumn = windowStart(galaxy.column(centre), galaxy.columns());
        int firstRow = windowStart(galaxy.row(centre), galaxy.rows());
        for (int row = firstRow; row < firstRow + WINDOW; row++) {
            drawRow(firstColumn, row);
        }
        screen.say(byStrength ? Message.MAP_STRENGTH_LEGEND : Message.MAP_LEGEND);
        if (galaxy.columns() > WINDOW || galaxy.rows() > WINDOW) {
            screen.say(Message.MAP_PARTIAL, names.systemName(centre));
        }
    }
}
