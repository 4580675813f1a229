using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>An undefended planet is besieged in one turn and captured in the next.</summary>
internal static class Conquest
{
    private static Empire? FindAttacker(World world, Sector sector, Empire owner)
    {
        SmallSet foes = world.LivingEnemies(owner) & sector.Fleets;
        bool defended = sector.Fleets.Has(owner.Seat) || Holdings.StandingForts(sector.PostOf(owner)) > 0;
        return foes.IsEmpty || defended ? null : world.Empires[foes.First];
    }

    private static void CapturePlanet(World world, Planet planet, Empire attacker)
    {
        Economy.CancelConstructions(world, planet);
        var ruins = new Counts<Building>(BuildingTable.Count);
        ruins[Building.Mine] = Math.Max(0, planet.Levels[Building.Mine] - 1);
        Holdings.ReplacePlanet(world, planet, planet.State with { Owner = attacker, Levels = ruins, Besieged = false });
    }

    private static void PressSiege(World world, Planet planet, Empire owner)
    {
        if (FindAttacker(world, planet.Sector, owner) is not { } attacker)
        {
            if (planet.Besieged)
            {
                Holdings.SetSiege(owner, planet, false);
            }
        }
        else if (planet.Besieged)
        {
            CapturePlanet(world, planet, attacker);
            world.Announce(new PlanetCaptured(attacker, owner, planet));
        }
        else
        {
            Holdings.SetSiege(owner, planet, true);
            world.Announce(new SiegeLaid(attacker, owner, planet));
        }
    }

    private static void Eliminate(World world, Empire empire)
    {
        world.Living = world.Living.Without(empire.Seat);
        empire.Orders.Clear();
        foreach (Sector sector in world.Sectors)
        {
            Holdings.RemoveShips(empire, sector, sector.PostOf(empire).Ships);
        }
        world.Announce(new EmpireEliminated(empire));
    }

    private static void RepairForts(Sector sector)
    {
        for (int seat = 0; seat < sector.Posts.Length; seat++)
        {
            sector.Posts[seat].FortsDown = 0;
        }
        sector.Fought = false;
    }

    public static void ResolveConquest(World world)
    {
        foreach (Sector sector in world.Sectors)
        {
            bool exposed = !sector.Fleets.IsEmpty && !(sector.Owners - sector.Fleets).IsEmpty;
            if (!exposed && !sector.Fought && sector.Sieges == 0)
            {
                continue;
            }
            foreach (Planet planet in sector.Planets)
            {
                if (planet.Owner is { } owner)
                {
                    PressSiege(world, planet, owner);
                }
            }
            RepairForts(sector);
        }
        foreach (int seat in world.Living)
        {
            if (world.Empires[seat].Planets.Count == 0)
            {
                Eliminate(world, world.Empires[seat]);
            }
        }
    }
}
