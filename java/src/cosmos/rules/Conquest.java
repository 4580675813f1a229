package cosmos.rules;

import static cosmos.core.Numbers.bit;
import static cosmos.rules.Limits.NONE;

import cosmos.rules.TablesGenerated.Building;

/** An undefended planet is besieged for one turn and falls in the next. */
final class Conquest {
    private Conquest() {}

    /** The first enemy with ships there, or NONE. No fleet is empty in this phase. */
    private static int findAttacker(World world, Sector sector, Empire owner) {
        int foes = world.livingEnemies(owner) & sector.fleets;
        if (foes == 0 || sector.hasFleet(owner) || Holdings.standingForts(sector.post(owner)) > 0) {
            return NONE;
        }
        return Integer.numberOfTrailingZeros(foes);
    }

    private static void capturePlanet(World world, Planet planet, Empire attacker) {
        Economy.cancelConstructions(world, planet);
        Levels left = Levels.ZERO.with(Building.MINE, Math.max(0, planet.levels.mine() - 1));
        Holdings.replacePlanet(
                world, planet, new Planet.State(attacker, left, false, planet.richness));
    }

    private static void pressSiege(World world, Planet planet) {
        Empire owner = planet.owner;
        int seat = findAttacker(world, world.sectorOf(planet), owner);
        if (seat == NONE) {
            if (planet.besieged) {
                Holdings.setSiege(world, planet, false);
            }
        } else if (planet.besieged) {
            capturePlanet(world, planet, world.empires[seat]);
            world.announce(new Fact.Conquered(world.empires[seat], owner, planet));
        } else {
            Holdings.setSiege(world, planet, true);
            world.announce(new Fact.Besieged(world.empires[seat], owner, planet));
        }
    }

    private static void eliminate(World world, Empire empire) {
        world.living &= ~bit(empire.seat);
        empire.orders.clear();
        for (Sector sector : world.sectors) {
            Holdings.removeShips(world, empire, sector.system, sector.ships(empire));
        }
        world.announce(new Fact.Eliminated(empire));
    }

    private static void resolveSiegesIn(World world, Sector sector) {
        for (Planet planet : sector.planets) {
            if (!planet.isFree()) {
                pressSiege(world, planet);
            }
        }
        sector.fought = false;
        for (Post post : sector.posts) {
            post.fortsDown = 0;
        }
    }

    static void resolveConquest(World world) {
        for (Sector sector : world.sectors) {
            boolean exposed = sector.fleets != 0 && (sector.owners & ~sector.fleets) != 0;
            if (exposed || sector.fought || sector.sieges > 0) {
                resolveSiegesIn(world, sector);
            }
        }
        for (Empire empire : world.empires) {
            if (world.isAlive(empire) && empire.planets.isEmpty()) {
                eliminate(world, empire);
            }
        }
    }
}
