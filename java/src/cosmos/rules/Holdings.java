package cosmos.rules;

import static cosmos.core.Numbers.bit;

import cosmos.rules.TablesGenerated.Building;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Unit;

/** Every change to a planet or a fleet, each of which keeps the world's tallies right. */
public final class Holdings {
    // A tally adds what a planet gives its owner, or takes it back.
    private static final int ADD = 1;
    private static final int TAKE_BACK = -1;

    private Holdings() {}

    private static void tallyYield(World world, Planet planet, int sign) {
        Empire owner = planet.owner;
        if (planet.besieged) {
            world.sectorOf(planet).sieges += sign;
            owner.sieges += sign;
            return;
        }
        int shafts = sign * (1 + planet.levels.mine());
        owner.mined = owner.mined.plus(Economy.multiplyPrice(planet.richness, shafts));
        owner.labScience += sign * planet.levels.lab() * planet.kind.science();
    }

    private static void tallyPlanet(World world, Planet planet, int sign) {
        Sector sector = world.sectorOf(planet);
        if (planet.isFree()) {
            sector.freePlanets += sign;
            world.freePlanets += sign;
            return;
        }
        sector.post(planet.owner).forts += sign * planet.levels.fort();
        planet.owner.levels = planet.owner.levels.plus(planet.levels, sign);
        tallyYield(world, planet, sign);
    }

    private static void gainPlanet(World world, Empire empire, Planet planet) {
        int place = empire.planets.size();
        while (place > 0 && empire.planets.get(place - 1).index > planet.index) {
            place--;
        }
        empire.planets.add(place, planet);
        Sector sector = world.sectorOf(planet);
        sector.post(empire).planets++;
        sector.owners |= bit(empire.seat);
    }

    private static void losePlanet(World world, Empire empire, Planet planet) {
        empire.planets.remove(planet);
        Sector sector = world.sectorOf(planet);
        if (--sector.post(empire).planets == 0) {
            sector.owners &= ~bit(empire.seat);
        }
    }

    /** A planet may change hands, but is never given up. */
    public static void replacePlanet(World world, Planet planet, Planet.State changed) {
        tallyPlanet(world, planet, TAKE_BACK);
        if (changed.owner() != planet.owner) {
            if (!planet.isFree()) {
                losePlanet(world, planet.owner, planet);
            }
            gainPlanet(world, changed.owner(), planet);
        }
        planet.owner = changed.owner();
        planet.levels = changed.levels();
        planet.besieged = changed.besieged();
        planet.richness = changed.richness();
        tallyPlanet(world, planet, ADD);
    }

    static void setLevel(World world, Planet planet, Building building, int level) {
        tallyPlanet(world, planet, TAKE_BACK);
        planet.levels = planet.levels.with(building, level);
        tallyPlanet(world, planet, ADD);
    }

    static void setSiege(World world, Planet planet, boolean besieged) {
        tallyYield(world, planet, TAKE_BACK);
        planet.besieged = besieged;
        tallyYield(world, planet, ADD);
    }

    static int shipsStrength(Ships ships) {
        return ships.interceptors() * Unit.INTERCEPTOR.strength()
                + ships.bombers() * Unit.BOMBER.strength()
                + ships.frigates() * Unit.FRIGATE.strength()
                + ships.cruisers() * Unit.CRUISER.strength();
    }

    private static void changeShips(Empire empire, Post post, Ships fleet) {
        int strength = shipsStrength(fleet);
        empire.ships = empire.ships.plus(fleet.minus(post.ships));
        empire.fleetStrength += strength - post.strength;
        post.ships = fleet;
        post.strength = strength;
    }

    /** Afterwards there is a fleet, even if it is empty. */
    public static void addShips(World world, Empire empire, int system, Ships ships) {
        Sector sector = world.sectors[system];
        Post post = sector.post(empire);
        changeShips(empire, post, post.ships.plus(ships).atMost(Ships.FULL));
        sector.fleets |= bit(empire.seat);
        world.hasEmptyFleets |= post.strength == 0;
    }

    static void removeShips(World world, Empire empire, int system, Ships ships) {
        Sector sector = world.sectors[system];
        Post post = sector.post(empire);
        changeShips(empire, post, post.ships.minus(ships));
        if (post.strength == 0) {
            sector.fleets &= ~bit(empire.seat);
        }
    }

    static void removeEmptyFleets(Sector sector) {
        for (int seat = 0; seat < sector.posts.length; seat++) {
            if (sector.posts[seat].strength == 0) {
                sector.fleets &= ~bit(seat);
            }
        }
    }

    static int standingForts(Post post) {
        return post.forts - post.fortsDown;
    }

    public static int empirePower(Empire empire) {
        int strength = empire.fleetStrength + empire.levels.fort() * Unit.FORT.strength();
        return strength
                + strength * (empire.bonus(Effect.WEAPONS) + empire.bonus(Effect.ARMOR)) / 200;
    }
}
