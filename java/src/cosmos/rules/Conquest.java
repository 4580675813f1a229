package cosmos.rules;

import cosmos.core.Best;
import cosmos.rules.TablesGenerated.Building;

import java.util.Optional;

/**
 * Sieges, captures and the fall of empires. A planet left alone with enemy ships is besieged on the
 * first turn and captured on the second.
 *
 * <p>Invariant: after this phase an empire lives exactly if it has a planet, and every fort stands
 * again.
 *
 * <p>Specification: docs/spec/rules.md, "5. Conquest".
 */
final class Conquest {
    private final World world;

    Conquest(World world) {
        this.world = world;
    }

    /** The first enemy with a fleet there, or by a setting the strongest, unless one defends it. */
    private Optional<Empire> findAttacker(StarSystem system, Empire owner) {
        if (system.hasFleet(owner.seat()) || owner.holdings().standingForts(system) > 0) {
            return Optional.empty();
        }
        Best<Empire> attacker = new Best<>();
        for (Empire other : world.empires()) {
            if (system.hasFleet(other.seat()) && owner.relationTo(other).atWar()) {
                attacker.consider(
                        other,
                        world.edition().strongestBesieges() ? system.strength(other.seat()) : 0);
            }
        }
        return attacker.choice();
    }

    private void capture(Planet planet, Empire owner, Empire attacker) {
        new Economy(world, owner).cancelConstructions(planet);
        int mines = Math.max(0, planet.levels().mine() - world.edition().captureMineLoss());
        owner.holdings().surrender(planet);
        attacker.holdings()
                .replacePlanet(
                        planet,
                        new Planet.State(
                                Levels.ZERO.with(Building.MINE, mines), false, planet.richness()));
        world.announce(new Fact.Conquered(attacker, owner, planet));
    }

    private void pressSiege(StarSystem system, Planet planet) {
        Empire owner = world.empire(planet.owner());
        Optional<Empire> attacker = findAttacker(system, owner);
        if (attacker.isEmpty()) {
            if (planet.isBesieged()) {
                owner.holdings().setSiege(planet, false);
            }
        } else if (planet.isBesieged()) {
            capture(planet, owner, attacker.get());
        } else {
            owner.holdings().setSiege(planet, true);
            world.announce(new Fact.Besieged(attacker.get(), owner, planet));
        }
    }

    private void eliminate(Empire empire) {
        empire.destroy();
        for (StarSystem system : world.systems()) {
            empire.holdings().removeShips(system, system.ships(empire.seat()));
        }
        world.announce(new Fact.Eliminated(empire));
    }

    void resolveConquest() {
        for (StarSystem system : world.systems()) {
            if (system.isShared() || system.hasSiege()) {
                for (Planet planet : system.planets()) {
                    if (!planet.isFree()) {
                        pressSiege(system, planet);
                    }
                }
            }
            system.repairForts();
        }
        for (Empire empire : world.empires()) {
            if (empire.isAlive() && empire.planets().isEmpty()) {
                eliminate(empire);
            }
        }
    }
}
