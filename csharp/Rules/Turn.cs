using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>Told after each phase, with the turn that the phase belongs to.</summary>
internal delegate void Observer(World world, int turn, Phase phase);

internal static class Turn
{
    private static void RunDiplomacy(World world, SmallSet aiSeats)
    {
        foreach (int seat in aiSeats)
        {
            Diplomacy.ConductDiplomacy(world, world.Empires[seat]);
        }
    }

    private static void RunOrders(World world, SmallSet aiSeats)
    {
        foreach (int seat in aiSeats)
        {
            Ai.GiveOrders(world, world.Empires[seat]);
        }
    }

    private static void RunUpkeep(World world)
    {
        world.Turn++;
        Diplomacy.AgeRelations(world);
    }

    private static void EndPhase(World world, Observer? observer, int turn, Phase phase) =>
        observer?.Invoke(world, turn, phase);

    /// <summary>On autopilot the AI acts for the human too.</summary>
    public static void PlayTurn(World world, bool autopilot, Observer? observer)
    {
        int turn = world.Turn;
        SmallSet aiSeats = world.HasHuman && !autopilot ? world.Living.Without(Empire.PlayerSeat) : world.Living;
        RunDiplomacy(world, aiSeats);
        EndPhase(world, observer, turn, Phase.Diplomacy);
        RunOrders(world, aiSeats);
        EndPhase(world, observer, turn, Phase.Orders);
        Movement.MoveFleets(world);
        EndPhase(world, observer, turn, Phase.Movement);
        Battle.ResolveBattles(world);
        EndPhase(world, observer, turn, Phase.Battles);
        Conquest.ResolveConquest(world);
        EndPhase(world, observer, turn, Phase.Conquest);
        Economy.RunProduction(world);
        EndPhase(world, observer, turn, Phase.Production);
        Economy.AdvanceQueue(world);
        EndPhase(world, observer, turn, Phase.Queue);
        Events.RunEvent(world);
        EndPhase(world, observer, turn, Phase.Event);
        Victory.CheckVictory(world);
        EndPhase(world, observer, turn, Phase.Victory);
        RunUpkeep(world);
        EndPhase(world, observer, turn, Phase.Upkeep);
    }
}
