package cosmos.rules;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;

/**
 * The planets and ships of one empire, and the only code that changes them.
 *
 * <p>Invariant: every tally, here and in the systems, equals what counting afresh would give.
 *
 * <p>Specification: docs/spec/rules.md, "Derived figures".
 */
public final class Holdings {
    private final Edition edition;
    private final Seat seat;
    private final List<StarSystem> systems;

    /** In index order, because events pick a planet by its place here. */
    private final List<Planet> planets = new ArrayList<>();

    // Tallies, which spare a turn from walking the whole world.
    private Levels levels = Levels.ZERO;
    private Amounts mined = Amounts.ZERO;
    private int labScience;
    private int sieges;
    private Ships ships = Ships.ZERO;
    private int fleetStrength;
    private boolean mayHaveEmptyFleet;

    Holdings(Edition edition, Seat seat, List<StarSystem> systems) {
        this.systems = systems;
        this.edition = edition;
        this.seat = seat;
    }

    /** A copy that holds the same planets in the systems of another world. */
    Holdings(Holdings original, List<StarSystem> systems) {
        this(original.edition, original.seat, systems);
        for (Planet planet : original.planets) {
            planets.add(systems.get(planet.system()).planets().get(planet.orbit()));
        }
        mined = original.mined;
        labScience = original.labScience;
        sieges = original.sieges;
        levels = original.levels;
        ships = original.ships;
        fleetStrength = original.fleetStrength;
        mayHaveEmptyFleet = original.mayHaveEmptyFleet;
    }

    public static int shipsStrength(Edition edition, Ships ships) {
        return ships.interceptors() * edition.unit(Unit.INTERCEPTOR).strength()
                + ships.bombers() * edition.unit(Unit.BOMBER).strength()
                + ships.frigates() * edition.unit(Unit.FRIGATE).strength()
                + ships.cruisers() * edition.unit(Unit.CRUISER).strength();
    }

    List<Planet> planets() {
        return planets;
    }

    Levels levels() {
        return levels;
    }

    public Ships ships() {
        return ships;
    }

    int fleetStrength() {
        return fleetStrength;
    }

    /** A turn's yield before bonuses. */
    Amounts mined() {
        return mined;
    }

    int labScience() {
        return labScience;
    }

    boolean isUnderSiege() {
        return sieges > 0;
    }

    /** Adds what the planet gives its owner, or with a sign of -1 takes it back. */
    private void tally(Planet planet, int sign) {
        levels = sign > 0 ? levels.plus(planet.levels()) : levels.minus(planet.levels());
        if (planet.isBesieged()) {
            sieges += sign;
        } else {
            mined = mined.plus(planet.richness().times(sign * (1 + planet.levels().mine())));
            labScience +=
                    sign * planet.levels().lab() * edition.planetKind(planet.kind()).science();
        }
    }

    /** Changes a planet of its own, or takes one that is free or surrendered. */
    public void replacePlanet(Planet planet, Planet.State state) {
        if (planet.owner() == seat) {
            tally(planet, -1);
        } else {
            int place = planets.size();
            while (place > 0 && planets.get(place - 1).index() > planet.index()) {
                place--;
            }
            planets.add(place, planet);
        }
        planet.change(seat, state);
        tally(planet, 1);
        systems.get(planet.system()).recountPlanets();
    }

    /** Leaves the planet for its conqueror to take. */
    void surrender(Planet planet) {
        planets.remove(planet);
        tally(planet, -1);
    }

    void setLevel(Planet planet, Building building, int level) {
        replacePlanet(
                planet,
                new Planet.State(
                        planet.levels().with(building, level),
                        planet.isBesieged(),
                        planet.richness()));
    }

    void setSiege(Planet planet, boolean besieged) {
        replacePlanet(planet, new Planet.State(planet.levels(), besieged, planet.richness()));
    }

    private void replaceFleet(StarSystem system, Ships fleet) {
        int strength = shipsStrength(edition, fleet);
        ships = ships.plus(fleet).minus(system.ships(seat));
        fleetStrength += strength - system.strength(seat);
        system.putFleet(seat, fleet, strength);
    }

    /** Afterwards there is a fleet, even if it is empty. */
    public void addShips(StarSystem system, Ships added) {
        replaceFleet(system, system.ships(seat).plus(added).atMost(Ships.FULL));
        mayHaveEmptyFleet |= !system.hasShips(seat);
    }

    /** The fleet goes with its last ship. */
    void removeShips(StarSystem system, Ships removed) {
        replaceFleet(system, system.ships(seat).minus(removed));
        if (!system.hasShips(seat)) {
            system.removeFleet(seat);
        }
    }

    void removeEmptyFleets() {
        if (mayHaveEmptyFleet) {
            for (StarSystem system : systems) {
                if (!system.hasShips(seat)) {
                    system.removeFleet(seat);
                }
            }
            mayHaveEmptyFleet = false;
        }
    }

    int standingForts(StarSystem system) {
        return system.forts(seat) - system.fortsDown(seat);
    }

    /** The strength of ships and forts, raised by the average of the two bonuses. */
    int empirePower(int weapons, int armor) {
        int strength = fleetStrength + levels.fort() * edition.unit(Unit.FORT).strength();
        return strength + strength * (weapons + armor) / 200;
    }
}
