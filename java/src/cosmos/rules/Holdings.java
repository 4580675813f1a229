package cosmos.rules;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Unit;

import java.util.ArrayList;
import java.util.List;

/**
 * The planets and ships of one empire, and the only code that changes them.
 *
 * <p>Invariant: the sums of levels and ships equal what counting afresh would give.
 *
 * <p>Specification: docs/spec/rules.md, "Derived figures".
 */
public final class Holdings {
    private final Edition edition;
    private final Seat seat;

    /** In index order, because events pick a planet by its place here. Replaced, never changed. */
    private List<Planet> planets = List.of();

    private Levels levels = Levels.ZERO;
    private Ships ships = Ships.ZERO;
    private int fleetStrength;
    private boolean mayHaveEmptyFleet;

    Holdings(Edition edition, Seat seat) {
        this.edition = edition;
        this.seat = seat;
    }

    /** A copy that holds the same planets among those of another world. */
    Holdings(Holdings original, List<Planet> allPlanets) {
        this(original.edition, original.seat);
        planets = original.planets.stream().map(planet -> allPlanets.get(planet.index())).toList();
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

    Ships ships() {
        return ships;
    }

    int fleetStrength() {
        return fleetStrength;
    }

    /** A turn's yield before bonuses. A besieged planet yields nothing. */
    Amounts mined() {
        int metal = 0;
        int gas = 0;
        int crystal = 0;
        for (Planet planet : planets) {
            int shafts = planet.isBesieged() ? 0 : 1 + planet.levels().mine();
            metal += shafts * planet.richness().metal();
            gas += shafts * planet.richness().gas();
            crystal += shafts * planet.richness().crystal();
        }
        return new Amounts(metal, gas, crystal);
    }

    int labScience() {
        int science = 0;
        for (Planet planet : planets) {
            if (!planet.isBesieged()) {
                science += planet.levels().lab() * edition.planetKind(planet.kind()).science();
            }
        }
        return science;
    }

    boolean isUnderSiege() {
        for (Planet planet : planets) {
            if (planet.isBesieged()) {
                return true;
            }
        }
        return false;
    }

    /** Changes a planet of its own, or takes one that is free. */
    public void replacePlanet(Planet planet, Planet.State state) {
        if (planet.owner() == seat) {
            levels = levels.minus(planet.levels());
        } else {
            List<Planet> more = new ArrayList<>(planets);
            int place = more.size();
            while (place > 0 && more.get(place - 1).index() > planet.index()) {
                place--;
            }
            more.add(place, planet);
            planets = List.copyOf(more);
        }
        planet.change(seat, state);
        levels = levels.plus(state.levels());
    }

    /** Leaves the planet for its conqueror to take. */
    void surrender(Planet planet) {
        List<Planet> fewer = new ArrayList<>(planets);
        fewer.remove(planet);
        planets = List.copyOf(fewer);
        levels = levels.minus(planet.levels());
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

    void removeEmptyFleets(List<StarSystem> systems) {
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
