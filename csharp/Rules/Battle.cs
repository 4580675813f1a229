// Who fights whom, and what a battle leaves behind in the world. Combat.cs and Tactics.cs have the fighting itself.
// Invariant: ships that are lost stay lost, while a fort is only knocked out until that turn's sieges are decided.
// Specification: docs/spec/rules.md, "4. Battles".

namespace Cosmos.Rules;

internal static class Battle
{
    /// <summary>Its ships and standing forts. Only this turn's battles have any forts down.</summary>
    public static Force GatherForce(Presence presence)
    {
        var bonus = presence.Empire.Bonus;
        return Force.Of(presence.Ships, presence.StandingForts, bonus[Effect.Weapons], bonus[Effect.Armor]);
    }

    /// <summary>
    /// Uses tactics if the first side is a player with a doctrine. The player is never the second side, and
    /// pirates are no empire.
    /// </summary>
    public static BattleRecord Engage(World world, Presence first, Force second, Empire? enemy)
    {
        if (!first.Empire.IsPlayer || world.Doctrine is not { } doctrine)
        {
            return Combat.Fight(world.Edition, GatherForce(first), second);
        }
        Doctrine? answer = world.Edition.RivalDoctrines && enemy?.Character.Doctrine is [_, ..] source
            ? Compiler.CompileDoctrine(source)
            : null;
        return Tactics.FightWithTactics(
            world.Edition, new Round(GatherForce(first), second), doctrine, answer, world.Dice);
    }

    public static void LoseShips(Presence presence, BattleRecord battle, Side side) =>
        presence.RemoveShips(battle.Start[side].Ships - battle.End[side].Ships);

    public static void CountBattle(World world, BattleRecord battle)
    {
        world.CountStat(Stat.Battles);
        world.CountStat(Stat.Losses, battle.UnitsLost(Side.First) + battle.UnitsLost(Side.Second));
    }

    /// <summary>Pairs fight in seat order, and the survivors of one battle go on to the next.</summary>
    public static void ResolveBattles(World world)
    {
        foreach (StarSystem system in world.Systems)
        {
            Presence[] present = system.Presences;
            for (int first = 0; first < present.Length - 1; first++)
            {
                for (int second = first + 1; second < present.Length && CanFight(present[first]); second++)
                {
                    if (CanFight(present[second]) && present[first].Empire.AtWar(present[second].Empire))
                    {
                        ResolveBattle(world, present[first], present[second]);
                    }
                }
            }
        }
    }

    private static bool CanFight(Presence presence) => presence.HasShips || presence.StandingForts > 0;

    private static void ResolveBattle(World world, Presence first, Presence second)
    {
        BattleRecord battle = Engage(world, first, GatherForce(second), second.Empire);
        TakeLosses(first, Side.First);
        TakeLosses(second, Side.Second);
        CountBattle(world, battle);
        world.Announce(new BattleFought(first.Empire, second.Empire, first.System, battle));

        void TakeLosses(Presence presence, Side side)
        {
            LoseShips(presence, battle, side);
            presence.FortsDown += battle.Start[side].Units[Unit.Fort] - battle.End[side].Units[Unit.Fort];
        }
    }
}
