package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_COUNTER;
import static cosmos.rules.TablesGenerated.MAX_SYSTEMS;

import cosmos.core.Best;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A skilled AI's fleets. Single ships go out to found colonies. The flagship defends the base or
 * attacks where it will win, and the rest join it. A fleet splits only if each part could meet the
 * strongest enemy fleet alone.
 *
 * <p>Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
 * that a player could give, each with its true destination.
 *
 * <p>Specification: docs/spec/rivals.md, "Fleets".
 */
final class Marshal {
    /** Ships in one system that have no task yet. */
    private final class Squadron {
        private final StarSystem system;
        private Ships ships;

        Squadron(StarSystem system) {
            this.system = system;
            ships = system.ships(empire.seat());
        }

        int might() {
            return Outlook.withTechnology(empire, Holdings.shipsStrength(edition, ships));
        }

        int lanesTo(StarSystem other) {
            return galaxy.distance(system.index(), other.index());
        }

        boolean canSetOut(StarSystem to, int might) {
            return to == system
                    || isSafe(world.system(galaxy.nextStep(system.index(), to.index())), might);
        }

        /** Gives some of its ships their task. Staying is a task too. */
        void dispatch(StarSystem to, Ships part) {
            if (to != system) {
                new Movement(world, empire).sendShips(system.index(), to.index(), part);
            }
            ships = ships.minus(part);
        }
    }

    private final World world;
    private final Edition edition;
    private final Galaxy galaxy;
    private final Empire empire;
    private final Survey survey;
    private final List<Squadron> squadrons = new ArrayList<>();

    /** Those that no squadron has claimed yet. */
    private final List<StarSystem> fronts;

    private Marshal(World world, Empire empire) {
        this.world = world;
        this.empire = empire;
        edition = world.edition();
        galaxy = world.galaxy();
        survey = Survey.surveyMap(world, empire);
        fronts = new ArrayList<>(survey.fronts());
    }

    /** Every order is given afresh, so that the AI needs no memory of its earlier plans. */
    static void marshalFleets(World world, Empire empire) {
        empire.clearOrders();
        if (empire.holdings().fleetStrength() > 0) {
            new Marshal(world, empire).command();
        }
    }

    private void command() {
        Best<Squadron> strongest = new Best<>();
        for (StarSystem system : world.systems()) {
            if (system.hasShips(empire.seat())) {
                Squadron squadron = new Squadron(system);
                squadrons.add(squadron);
                strongest.consider(squadron, system.strength(empire.seat()));
            }
        }
        Squadron flagship = strongest.choice().orElseThrow();
        StarSystem meeting = gather(flagship, chooseTask(flagship));
        for (Squadron squadron : squadrons) {
            if (squadron != flagship) {
                attack(squadron, false);
                gather(squadron, meeting);
            }
        }
    }

    /** Returns where the rest of the flagship is to go. An intruder comes before all else. */
    private StarSystem chooseTask(Squadron flagship) {
        StarSystem intruder = survey.findIntruder(flagship.system).orElse(null);
        if (intruder != null) {
            return survey.hasEnemyFleet(intruder) && daresAttack(flagship, intruder)
                    ? intruder
                    : survey.base();
        }
        if (world.hasFreePlanet()) {
            sendScouts();
        }
        return attack(flagship, true).orElse(survey.base());
    }

    /** Whether this might, with the AI's forts there, is a match for the danger. */
    private boolean isSafe(StarSystem system, int might) {
        return survey.danger(system) <= might + survey.fortMight(empire, system);
    }

    /** The nearest squadron that has a ship left sends one of its first kind. */
    private void sendScout(StarSystem land) {
        Best<Squadron> nearest = new Best<>();
        for (Squadron squadron : squadrons) {
            if (!squadron.ships.isEmpty()) {
                nearest.consider(squadron, -squadron.lanesTo(land));
            }
        }
        Squadron squadron = nearest.choice().orElse(null);
        if (squadron != null && squadron.canSetOut(land, 0)) {
            squadron.dispatch(land, squadron.ships.firstShip());
        }
    }

    /** To the safe systems with a free planet that lie nearest the base. */
    private void sendScouts() {
        int scouts = edition.aiScouts() + empire.planets().size() / edition.aiPlanetsPerScout();
        for (int index : galaxy.nearest(survey.base().index())) {
            if (scouts == 0) {
                return;
            }
            StarSystem system = world.system(index);
            if (system.hasFreePlanet() && survey.danger(system) == 0) {
                sendScout(system);
                scouts--;
            }
        }
    }

    private int withCaution(int might) {
        return Math.min(might, MAX_COUNTER)
                * edition.personality(empire.personality()).caution()
                / 100;
    }

    /** The might that wins there so surely that the battle need not be played through. */
    private int sureMight(StarSystem front) {
        return Math.min(survey.danger(front), MAX_COUNTER) * edition.aiSurePercent() / 100;
    }

    /** Abroad it wants its character's margin, and over its own planets any win will do. */
    private boolean daresAttack(Squadron squadron, StarSystem front) {
        int might = squadron.might();
        boolean outweighs =
                front.hasPlanet(empire.seat())
                        ? isSafe(front, might)
                        : might >= withCaution(survey.danger(front));
        return outweighs
                && squadron.canSetOut(front, might)
                && (squadron.lanesTo(front) > 1
                        || might >= sureMight(front)
                        || survey.wouldWin(front, squadron.ships));
    }

    /** The nearest one that the squadron dares attack. One that other ships hold is theirs. */
    private Optional<StarSystem> findFront(Squadron squadron, int reach) {
        StarSystem nearest = null;
        int within = reach;
        for (StarSystem front : fronts) {
            boolean isHeld =
                    front != squadron.system
                            && front.strength(empire.seat()) > survey.danger(front);
            if (squadron.lanesTo(front) <= within && !isHeld && daresAttack(squadron, front)) {
                nearest = front;
                within = squadron.lanesTo(front) - 1;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Sends the squadron, or parts of it, to fronts. Returns the first of them. */
    private Optional<StarSystem> attack(Squadron squadron, boolean isFlagship) {
        StarSystem first = null;
        int match = withCaution(survey.greatestEnemy());
        while (!fronts.isEmpty() && !squadron.ships.isEmpty()) {
            int might = squadron.might();
            StarSystem front =
                    findFront(squadron, isFlagship || might >= match ? MAX_SYSTEMS : 1)
                            .orElse(null);
            if (front == null) {
                break;
            }
            fronts.remove(front);
            int parts = Math.max(1, might / (Math.max(match, sureMight(front)) + 1));
            squadron.dispatch(front, squadron.ships.oneOf(parts));
            first = first == null ? front : first;
        }
        return Optional.ofNullable(first);
    }

    /** The system itself if it is safe, or else the least dangerous of it and its neighbours. */
    private StarSystem findShelter(StarSystem system, int might) {
        StarSystem shelter = system;
        if (system != survey.base() && !isSafe(system, might)) {
            for (int lane : galaxy.lanes(system.index())) {
                if (survey.danger(world.system(lane)) < survey.danger(shelter)) {
                    shelter = world.system(lane);
                }
            }
        }
        return shelter;
    }

    /** Moves what is left of the squadron toward a system, if the way is safe. Returns its goal. */
    private StarSystem gather(Squadron squadron, StarSystem to) {
        if (squadron.ships.isEmpty()) {
            return to;
        }
        int might = squadron.might();
        int joined = squadron.lanesTo(to) == 1 ? to.strength(empire.seat()) : 0;
        StarSystem goal =
                to != squadron.system && squadron.canSetOut(to, might + joined)
                        ? to
                        : findShelter(squadron.system, might);
        squadron.dispatch(goal, squadron.ships);
        return goal;
    }
}
