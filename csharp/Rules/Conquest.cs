// Sieges, captures and the fall of empires. A planet left alone with enemy ships is besieged on the first turn and
// captured on the second.
// Invariant: after this phase an empire lives exactly if it has a planet, and every fort stands again.
// Specification: docs/spec/rules.md, "5. Conquest".

namespace Cosmos.Rules;

internal static class Conquest
{
    public static void ResolveConquest(World world)
    {
        foreach (StarSystem system in world.Systems)
        {
            foreach (Planet planet in system.Planets)
            {
                if (planet.Owner is { } owner)
                {
                    PressSiege(world, planet, owner);
                }
            }
            foreach (Presence presence in system.Presences)
            {
                presence.FortsDown = 0;
            }
        }
        foreach (Empire empire in world.Empires)
        {
            if (empire is { IsAlive: true, Planets: [] })
            {
                Eliminate(world, empire);
            }
        }
    }

    /// <summary>
    /// The first enemy with a fleet there, or by a setting the strongest, unless the owner still has a defender.
    /// </summary>
    private static Empire? FindAttacker(Presence defender)
    {
        if (defender.HasFleet || defender.StandingForts > 0)
        {
            return null;
        }
        Presence? attacker = null;
        foreach (Presence other in defender.System.Presences)
        {
            if (other.HasFleet && defender.Empire.HasEnemy(other.Empire)
                && (attacker is null || (other.Empire.Edition.StrongestBesieges && other.Strength > attacker.Strength)))
            {
                attacker = other;
            }
        }
        return attacker?.Empire;
    }

    private static void PressSiege(World world, Planet planet, Empire owner)
    {
        if (FindAttacker(planet.System[owner]) is not { } attacker)
        {
            planet.SetSiege(false);
        }
        else if (!planet.IsBesieged)
        {
            planet.SetSiege(true);
            world.Announce(new SiegeLaid(attacker, owner, planet));
        }
        else
        {
            int mines = Math.Max(0, planet.Levels[Building.Mine] - world.Edition.CaptureMineLoss);
            Economy.CancelConstructions(world, planet);
            planet.ReplacePlanet(attacker, Planet.Unbuilt.With(Building.Mine, mines));
            world.Announce(new PlanetCaptured(attacker, owner, planet));
        }
    }

    private static void Eliminate(World world, Empire empire)
    {
        empire.IsAlive = false;
        empire.Orders.Clear();
        foreach (StarSystem system in world.Systems)
        {
            system[empire].RemoveShips(system[empire].Ships);
        }
        world.Announce(new EmpireEliminated(empire));
    }
}
