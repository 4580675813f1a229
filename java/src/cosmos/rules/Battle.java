package cosmos.rules;

import cosmos.rules.Combat.BattleRecord;
import cosmos.rules.Combat.Force;
import cosmos.rules.Combat.Round;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Unit;

import java.util.List;

/**
 * Who fights whom in one system, and what a battle leaves behind in the world. {@link Combat} and
 * {@link Tactics} have the fighting itself.
 *
 * <p>Invariant: ships that are lost stay lost, while a fort is only knocked out until the sieges of
 * that turn are decided.
 *
 * <p>Specification: docs/spec/rules.md, "4. Battles".
 */
final class Battle {
    private final World world;
    private final StarSystem system;

    Battle(World world, StarSystem system) {
        this.world = world;
        this.system = system;
    }

    /** The caller says how many forts fight, because pirates meet those knocked out too. */
    Force gatherForce(Empire empire, int forts) {
        return Force.of(
                system.ships(empire.seat()),
                forts,
                empire.bonus(Effect.WEAPONS),
                empire.bonus(Effect.ARMOR));
    }

    /** Null for pirates, and for a rival that has no doctrine. */
    private Doctrine doctrineOf(Empire rival) {
        if (rival == null || !world.edition().rivalDoctrines()) {
            return null;
        }
        try {
            return Compiler.compileDoctrine(
                    world.edition().personality(rival.personality()).doctrine());
        } catch (DoctrineMistake none) {
            return null;
        }
    }

    /** Fights with tactics if the first side is a player with a doctrine. Pirates are null. */
    BattleRecord engage(Empire first, Empire second, Round start) {
        if (first.isPlayer() && world.doctrine().isPresent()) {
            return new Tactics(world.edition(), world.dice())
                    .fightWithTactics(start, world.doctrine().get(), doctrineOf(second));
        }
        return new Combat(world.edition()).fight(start);
    }

    void loseShips(Empire empire, Force left) {
        empire.holdings().removeShips(system, system.ships(empire.seat()).minus(left.ships()));
    }

    void countBattle(BattleRecord battle) {
        world.countStat(World.Stat.BATTLES, 1);
        world.countStat(
                World.Stat.LOSSES, battle.unitsLost(Side.FIRST) + battle.unitsLost(Side.SECOND));
    }

    private int standingForts(Empire empire) {
        return empire.holdings().standingForts(system);
    }

    private boolean canFight(Empire empire) {
        return system.hasShips(empire.seat()) || standingForts(empire) > 0;
    }

    private void takeLosses(Empire empire, Force left) {
        loseShips(empire, left);
        system.knockOutForts(empire.seat(), standingForts(empire) - left.count(Unit.FORT));
    }

    private void resolve(Empire first, Empire second) {
        Round start =
                new Round(
                        gatherForce(first, standingForts(first)),
                        gatherForce(second, standingForts(second)));
        BattleRecord battle = engage(first, second, start);
        takeLosses(first, battle.end().first());
        takeLosses(second, battle.end().second());
        countBattle(battle);
        world.announce(new Fact.Fought(first, second, system.index(), battle));
    }

    /** Pairs fight in seat order, and the survivors of one battle go on to the next. */
    private void resolveAll() {
        List<Empire> empires = world.empires();
        for (Empire first : empires) {
            for (int later = first.seat().number() + 1; later < empires.size(); later++) {
                Empire second = empires.get(later);
                if (first.relationTo(second).atWar() && canFight(first) && canFight(second)) {
                    resolve(first, second);
                }
            }
        }
    }

    static void resolveBattles(World world) {
        for (StarSystem system : world.systems()) {
            if (system.isShared()) {
                new Battle(world, system).resolveAll();
            }
        }
    }
}
