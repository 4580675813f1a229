package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;

import cosmos.core.Best;
import cosmos.core.Counts;
import cosmos.rules.EditionGenerated.UnitRow;
import cosmos.rules.TablesGenerated.Stance;
import cosmos.rules.TablesGenerated.Unit;

import java.util.Optional;

/**
 * How many ships a skilled AI needs, and which. It keeps a share of the most dangerous rival's
 * fleet, and builds the kind that does best against that fleet.
 *
 * <p>Invariant: it draws no dice and buys only through the checked actions that a player has.
 *
 * <p>Specification: docs/spec/rivals.md, "Arming".
 */
final class Armoury {
    /** The rival whose fleet calls for the most ships, and the might that the AI still lacks. */
    record Threat(Empire rival, int lacking) {}

    private final World world;
    private final Edition edition;
    private final Empire empire;
    private final Outlook outlook;
    private final Economy economy;

    Armoury(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        outlook = new Outlook(world, empire);
        economy = new Economy(world, empire);
    }

    private int parkedStrength(Empire other) {
        int strength = 0;
        for (StarSystem system : world.systems()) {
            if (system.isShared() && outlook.isParked(system, other)) {
                strength += system.strength(other.seat());
            }
        }
        return strength;
    }

    private int queuedStrength() {
        int strength = 0;
        for (Construction entry : world.queue()) {
            if (entry.project() instanceof Unit kind && empire.owns(entry.planet())) {
                strength += entry.count() * edition.unit(kind).strength();
            }
        }
        return strength;
    }

    /** All of an enemy's or a distrusted rival's ships threaten it, and of others those parked. */
    private int mightAgainst(Empire other) {
        Counts<Stance> guard = edition.personality(empire.personality()).guard();
        int fleet = Math.min(other.holdings().fleetStrength(), MAX_COUNTER);
        boolean isFoe = empire.relationTo(other).atWar() || outlook.isWary(other);
        int threatening = isFoe ? fleet : Math.min(parkedStrength(other), fleet);
        int strength =
                threatening * guard.of(Stance.THREATENING)
                        + (fleet - threatening) * guard.of(Stance.PEACEFUL);
        return Outlook.withTechnology(other, strength / 100);
    }

    Threat assessThreat(int minMight) {
        Empire leader = outlook.findLeader().orElse(null);
        Best<Empire> worst = new Best<>();
        for (Empire other : world.empires()) {
            if (other != empire && other.isAlive()) {
                int toStopIt =
                        other == leader
                                ? Math.min(other.power(), MAX_COUNTER)
                                        * edition.aiLeaderPercent()
                                        / 100
                                : 0;
                worst.consider(other, Math.max(mightAgainst(other), toStopIt));
            }
        }
        int needed = Math.max(minMight, worst.appeal() * outlook.skillOf().vigilance() / 100);
        int owned =
                Outlook.withTechnology(
                        empire, empire.holdings().fleetStrength() + queuedStrength());
        return new Threat(worst.choice().orElseThrow(), needed - owned);
    }

    /**
     * A force is worth the damage that it deals times the time that it lasts, so the worth of
     * several ships grows with the square of their number. This is the worth of one, against a
     * rival's mix.
     */
    private int shipWorth(Unit kind, Holdings theirs) {
        UnitRow unit = edition.unit(kind);
        if (!outlook.skillOf().counters() || theirs.fleetStrength() == 0) {
            return unit.strength() * unit.strength();
        }
        int dealt = 0;
        int taken = 1;
        for (Unit target : Ships.KINDS) {
            UnitRow foe = edition.unit(target);
            int share =
                    100 * theirs.ships().count(target) * foe.strength() / theirs.fleetStrength();
            dealt += share * unit.damage().of(target);
            taken += share * foe.damage().of(kind) / foe.strength();
        }
        return unit.hull() * dealt / taken;
    }

    private int batchSize(Planet planet, Unit kind, Budget budget) {
        return budget.affordableCount(economy.shipPrice(kind, 1), economy.yardCapacity(planet));
    }

    /** Whichever resource has piled up decides between kinds of like worth. */
    private Optional<Unit> chooseKind(Planet planet, Empire rival, Budget budget) {
        Tech research = new Tech(world, empire);
        Best<Unit> best = new Best<>();
        for (Unit kind : Ships.KINDS) {
            int count = research.knowsShip(kind) ? batchSize(planet, kind, budget) : 0;
            int worth = count == 0 ? 0 : count * count * shipWorth(kind, rival.holdings());
            if (worth > 0) {
                best.consider(kind, worth);
            }
        }
        return best.choice();
    }

    /** Each free yard builds the best batch that the budget pays for, up to this might in all. */
    void buyWarships(Empire rival, int might, Budget budget) {
        int lacking = might;
        for (Planet planet : empire.planets()) {
            if (lacking > 0 && planet.levels().yard() > 0 && !planet.isYardBusy()) {
                Unit kind = chooseKind(planet, rival, budget).orElse(null);
                if (kind == null) {
                    return;
                }
                int each = Outlook.withTechnology(empire, edition.unit(kind).strength());
                int count = Math.min(batchSize(planet, kind, budget), (lacking + each - 1) / each);
                budget.setAside(economy.shipPrice(kind, count));
                economy.startShips(planet, kind, count);
                lacking -= count * each;
            }
        }
    }
}
