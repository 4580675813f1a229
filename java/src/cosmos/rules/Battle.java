package cosmos.rules;

import static cosmos.core.Numbers.has;
import static cosmos.core.Numbers.hasSeveral;

import cosmos.rules.BattleRecord.Round;
import cosmos.rules.BattleRecord.Side;
import cosmos.rules.TablesGenerated.Effect;
import cosmos.rules.TablesGenerated.Unit;

/** Who fights whom, and what a battle leaves behind in the world. */
final class Battle {
    private Battle() {}

    static Force muster(Empire empire, Sector sector, int forts) {
        return Force.of(
                sector.ships(empire),
                forts,
                empire.bonus(Effect.WEAPONS),
                empire.bonus(Effect.ARMOR));
    }

    /** The empire is the first side, as the player always is. */
    static BattleRecord engage(World world, Empire empire, Force first, Force second) {
        return world.doctrine != null && empire == world.player()
                ? Tactics.fightWithTactics(
                        new Round(first, second), world.doctrine, null, world.dice)
                : Combat.fight(first, second);
    }

    private static int kindLost(BattleRecord battle, Side side, Unit kind) {
        return battle.start().of(side).count(kind) - battle.end().of(side).count(kind);
    }

    static void loseShips(
            World world, Empire empire, Sector sector, BattleRecord battle, Side side) {
        Ships lost = sector.ships(empire).minus(battle.end().of(side).ships());
        Holdings.removeShips(world, empire, sector.system, lost);
    }

    static void countBattle(World world, BattleRecord battle) {
        world.countStat(World.Stat.BATTLES, 1);
        world.countStat(
                World.Stat.LOSSES,
                Combat.unitsLost(battle, Side.FIRST) + Combat.unitsLost(battle, Side.SECOND));
    }

    private static boolean canFight(Post post) {
        return post.strength > 0 || Holdings.standingForts(post) > 0;
    }

    private static void resolveBattle(World world, Sector sector, Empire first, Empire second) {
        BattleRecord battle =
                engage(
                        world,
                        first,
                        muster(first, sector, Holdings.standingForts(sector.post(first))),
                        muster(second, sector, Holdings.standingForts(sector.post(second))));
        loseShips(world, first, sector, battle, Side.FIRST);
        loseShips(world, second, sector, battle, Side.SECOND);
        sector.post(first).fortsDown += kindLost(battle, Side.FIRST, Unit.FORT);
        sector.post(second).fortsDown += kindLost(battle, Side.SECOND, Unit.FORT);
        sector.fought = true;
        countBattle(world, battle);
        world.announce(new Fact.Fought(first, second, sector.system, battle));
    }

    private static void resolveBattlesIn(World world, Sector sector) {
        for (Empire first : world.empires) {
            for (int seat = first.seat + 1; seat < world.empires.length; seat++) {
                if (has(first.enemies, seat)
                        && canFight(sector.post(first))
                        && canFight(sector.posts[seat])) {
                    resolveBattle(world, sector, first, world.empires[seat]);
                }
            }
        }
    }

    static void resolveBattles(World world) {
        for (Sector sector : world.sectors) {
            if (hasSeveral(sector.fleets | sector.owners)) {
                resolveBattlesIn(world, sector);
            }
        }
    }
}
