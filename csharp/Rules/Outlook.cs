// How a skilled AI reads the board: how well it plays, whom it distrusts and who is about to win.
// Invariant: it changes nothing, and reads no other empire's orders or queue.
// Specification: docs/spec/rivals.md, "Difficulty" and "Outlook".

namespace Cosmos.Rules;

internal static class Outlook
{
    /// <summary>The difficulty is the rivals'. An AI that acts for the human plays at the normal one.</summary>
    public static DifficultyRow SkillOf(this World world, Empire empire) =>
        world.Edition[world.HasHuman && empire.IsPlayer ? Difficulty.Normal : world.Difficulty];

    /// <summary>In percent, of both income and science.</summary>
    public static int DifficultyBonus(this World world, Empire empire) =>
        world.Edition.SkilledRivals ? world.SkillOf(empire).Bonus : 0;

    public static int TotalIncome(this Empire empire) => empire.Income().Total;

    /// <summary>The might of some of an empire's ships.</summary>
    public static int WithTechnology(this Empire empire, Ships ships) =>
        empire.Might(empire.Edition.ShipsStrength(ships));

    /// <summary>The system that it defends: its homeworld's, or else that of its first planet.</summary>
    public static StarSystem FindBase(this World world, Empire empire) =>
        world.Planets[empire.Seat].Owner == empire ? world[empire.Home] : empire.Planets[0].System;

    public static bool IsWary(this World world, Empire empire, Empire other) =>
        world.Turn <= empire.Toward(other).WaryUntil;

    /// <summary>Whether these ships lie over the host's planets, with none of their own as an excuse.</summary>
    public static bool IsParked(this Presence guest, Empire host) =>
        guest is { HasFleet: true, HasPlanet: false } && guest.System[host].HasPlanet;

    /// <summary>
    /// Of the rivals at peace with it, the weakest and nearest: the only one that it may wish war on.
    /// </summary>
    public static Empire? FindPrey(this World world, Empire empire)
    {
        Empire? prey = null;
        int leastEffort = int.MaxValue;
        foreach (Empire other in world.Empires)
        {
            if (other != empire && other.IsAlive && !empire.Toward(other).AtWar)
            {
                int effort = World.Capped(other.EmpirePower) * empire.Home.DistanceTo(other.Home);
                if (effort < leastEffort)
                {
                    (prey, leastEffort) = (other, effort);
                }
            }
        }
        return prey;
    }

    /// <summary>The rival that will win first, if that is soon and sooner than the empire itself.</summary>
    public static Empire? FindLeader(this World world, Empire empire)
    {
        if (!world.Edition.SkilledRivals)
        {
            return null;
        }
        Empire? leader = null;
        int soonest = world.SkillOf(empire).AlarmTurns + 1;
        foreach (Empire other in world.Empires)
        {
            if (other != empire && other.IsAlive && TurnsToWin(other) is var turns && turns < soonest)
            {
                (leader, soonest) = (other, turns);
            }
        }
        return leader is not null && soonest < TurnsToWin(empire) ? leader : null;
    }

    /// <summary>At today's income. The Stargate counts once it is begun, which everyone is told.</summary>
    private static int TurnsToWin(Empire empire)
    {
        int turns = Math.Max(0, empire.Goals.Economy - empire.Produced) / (empire.TotalIncome() + 1) + 1;
        return empire.Researching is { Kind: Technology.Stargate } stargate
            ? Math.Min(turns, empire.ResearchTurns(stargate))
            : turns;
    }
}
