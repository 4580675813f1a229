using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>Who fights whom, and what a battle leaves behind in the world.</summary>
internal static class Battle
{
    public static Force Muster(Empire empire, Sector sector, int forts) =>
        Force.Of(sector.PostOf(empire).Ships, forts, empire.Bonus[Effect.Weapons], empire.Bonus[Effect.Armor]);

    /// <summary>The empire is the first side, as the player always is.</summary>
    public static BattleRecord Engage(World world, Empire empire, Force first, Force second) =>
        world.Doctrine is { } doctrine && empire == world.Player
            ? Tactics.FightWithTactics(new Round(first, second), doctrine, null, world.Dice)
            : Combat.Fight(first, second);

    private static int KindLost(BattleRecord battle, Side side, Unit kind) =>
        battle.Start[side].Units[kind] - battle.End[side].Units[kind];

    public static void LoseShips(Empire empire, Sector sector, BattleRecord battle, Side side) =>
        Holdings.RemoveShips(empire, sector, battle.Start[side].Ships - battle.End[side].Ships);

    public static void CountBattle(World world, BattleRecord battle)
    {
        world.CountStat(Stat.Battles, 1);
        world.CountStat(Stat.Losses, Combat.UnitsLost(battle, Side.First) + Combat.UnitsLost(battle, Side.Second));
    }

    private static bool CanFight(in Post post) => post.HasShips || Holdings.StandingForts(post) > 0;

    private static void ResolveBattle(World world, Sector sector, Empire first, Empire second)
    {
        BattleRecord battle = Engage(
            world,
            first,
            Muster(first, sector, Holdings.StandingForts(sector.PostOf(first))),
            Muster(second, sector, Holdings.StandingForts(sector.PostOf(second))));
        LoseShips(first, sector, battle, Side.First);
        LoseShips(second, sector, battle, Side.Second);
        sector.PostOf(first).FortsDown += KindLost(battle, Side.First, Unit.Fort);
        sector.PostOf(second).FortsDown += KindLost(battle, Side.Second, Unit.Fort);
        sector.Fought = true;
        CountBattle(world, battle);
        world.Announce(new BattleFought(first, second, sector, battle));
    }

    public static void ResolveBattles(World world)
    {
        foreach (Sector sector in world.Sectors)
        {
            SmallSet present = sector.Present;
            if (!present.HasSeveral)
            {
                continue;
            }
            foreach (int first in present)
            {
                foreach (int second in present & world.Empires[first].Wars)
                {
                    if (first < second && CanFight(sector.Posts[first]) && CanFight(sector.Posts[second]))
                    {
                        ResolveBattle(world, sector, world.Empires[first], world.Empires[second]);
                    }
                }
            }
        }
    }
}
