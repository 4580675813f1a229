// A turn, as the list of its ten phases. Start reading here.
// Invariant: the phases always run in this order, and within a phase the seats act in theirs.
// Specification: docs/spec/rules.md, "A turn".

namespace Cosmos.Rules;

/// <summary>Told after each phase, with the turn that the phase belongs to.</summary>
internal delegate void Observer(World world, int turn, Phase phase);

internal static class Turn
{
    /// <summary>On autopilot the AI acts for the human too.</summary>
    public static void PlayTurn(World world, bool autopilot, Observer? observer = null)
    {
        int turn = world.Turn;
        LetAiAct(Diplomacy.ConductDiplomacy);
        End(Phase.Diplomacy);
        LetAiAct(Ai.GiveOrders);
        End(Phase.Orders);
        Movement.MoveFleets(world);
        End(Phase.Movement);
        Battle.ResolveBattles(world);
        End(Phase.Battles);
        Conquest.ResolveConquest(world);
        End(Phase.Conquest);
        Economy.RunProduction(world);
        End(Phase.Production);
        Economy.AdvanceQueue(world);
        End(Phase.Queue);
        Events.RunEvent(world);
        End(Phase.Event);
        Victory.CheckVictory(world);
        End(Phase.Victory);
        world.Turn++;
        Diplomacy.AgeRelations(world);
        End(Phase.Upkeep);

        void End(Phase phase) => observer?.Invoke(world, turn, phase);

        void LetAiAct(Action<World, Empire> act)
        {
            foreach (Empire empire in world.Empires)
            {
                if (empire.IsAlive && (autopilot || !world.HasHuman || !empire.IsPlayer))
                {
                    act(world, empire);
                }
            }
        }
    }
}
