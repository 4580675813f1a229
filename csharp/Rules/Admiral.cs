// The AI's fleets. Single ships scout for colonies. In a war, each fleet goes as a whole to the nearest fight that
// it can win, or else joins the flagship, which is the strongest fleet.
// Invariant: it draws no dice, keeps no memory between turns, and moves ships only by a player's orders.
// Specification: docs/spec/ai.md, "Fleets".

namespace Cosmos.Rules;

internal sealed class Admiral(World world, Empire empire)
{
    private readonly Edition edition = world.Edition;
    private readonly Empire[] enemies = Array.FindAll(world.Empires, empire.HasEnemy);
    private bool seeksLand = true;

    /// <summary>Every order is given afresh, so that the AI needs no memory of its earlier plans.</summary>
    public void CommandFleets()
    {
        empire.Orders.Clear();
        bool landIsLeft = world.HasFreePlanets;
        Presence flagship = FindFlagship();
        foreach (StarSystem system in world.Systems)
        {
            if (system[empire] is { HasShips: true } fleet)
            {
                Ships ships = landIsLeft ? DetachScouts(fleet) : fleet.Ships;
                if (enemies.Length > 0 && !ships.IsEmpty)
                {
                    WageWar(fleet, ships, flagship);
                }
            }
        }
    }

    private Presence FindFlagship()
    {
        Presence strongest = world.Systems[0][empire];
        foreach (StarSystem system in world.Systems)
        {
            strongest = system[empire].Strength > strongest.Strength ? system[empire] : strongest;
        }
        return strongest;
    }

    private bool HasFoes(StarSystem system)
    {
        foreach (Empire enemy in enemies)
        {
            if (system[enemy] is { HasFleet: true } or { HasPlanet: true })
            {
                return true;
            }
        }
        return false;
    }

    /// <summary>Whether ships of this strength outweigh the enemies there by the personality's margin.</summary>
    private bool DaresEnter(StarSystem system, int strength)
    {
        int defence = 0;
        foreach (Empire enemy in enemies)
        {
            defence += system[enemy].Strength + system[enemy].Forts * edition[Unit.Fort].Strength;
        }
        return defence * empire.Character.Caution <= 100 * strength;
    }

    /// <summary>Sends ships as far toward the target as they get before the next council, and as they dare.</summary>
    private void Advance(Presence fleet, Star target, Ships ships, int strength)
    {
        Star reached = fleet.System.Star;
        for (int step = 0; step < edition.AiCouncilTurns && reached != target; step++)
        {
            Star next = reached.NextStep(target);
            if (!DaresEnter(world[next], strength))
            {
                break;
            }
            reached = next;
        }
        if (reached != fleet.System.Star)
        {
            Movement.SendShips(fleet, reached, ships);
        }
    }

    private bool IsUnsettled(StarSystem system) => system.HasFreePlanet && !HasFoes(system);

    /// <summary>One ship waits for a colony here and one seeks the next. Returns the others.</summary>
    private Ships DetachScouts(Presence fleet)
    {
        Ships rest = IsUnsettled(fleet.System) ? fleet.Ships - fleet.Ships.FirstShip() : fleet.Ships;
        if (!seeksLand || rest.IsEmpty)
        {
            return rest;
        }
        if (Array.Find(fleet.System.Star.Nearest, AwaitsScout) is not { } land)
        {
            seeksLand = false;
            return rest;
        }
        Ships scout = rest.FirstShip();
        Advance(fleet, land, scout, strength: 0);
        return rest - scout;
    }

    private bool AwaitsScout(Star star) => !world[star][empire].HasShips && IsUnsettled(world[star]);

    /// <summary>
    /// Two besiegers of one planet waste a fleet, so an enemy's system is left to a rival that is at war with
    /// its owner too and whose home is nearer.
    /// </summary>
    private bool LeavesToRival(StarSystem system)
    {
        foreach (Empire rival in world.Empires)
        {
            if (rival.IsAlive && !empire.AtWar(rival)
                && system.Star.DistanceTo(rival.Home) < system.Star.DistanceTo(empire.Home)
                && HoldsEnemyPlanet(system, rival))
            {
                return true;
            }
        }
        return false;
    }

    private static bool HoldsEnemyPlanet(StarSystem system, Empire attacker)
    {
        foreach (Planet planet in system.Planets)
        {
            if (planet.Owner is { } owner && attacker.AtWar(owner))
            {
                return true;
            }
        }
        return false;
    }

    /// <summary>An enemy's ships over the AI's own planets, or an enemy's planets.</summary>
    private bool IsWorthAFight(StarSystem system) =>
        system[empire].HasPlanet ? HasFoes(system) : HoldsEnemyPlanet(system, empire) && !LeavesToRival(system);

    /// <summary>A fleet much weaker than the flagship is a garrison: it fights next door, or stays and grows.</summary>
    private void WageWar(Presence fleet, Ships ships, Presence flagship)
    {
        Star from = fleet.System.Star;
        int strength = edition.ShipsStrength(ships);
        bool isGarrison = strength * edition.AiGarrisonRatio < flagship.Strength;
        foreach (Star star in from.Nearest.AsSpan(0, isGarrison ? 1 + from.Lanes.Length : from.Nearest.Length))
        {
            if (IsWorthAFight(world[star]) && DaresEnter(world[star], strength))
            {
                Advance(fleet, star, ships, strength);
                return;
            }
        }
        if (!isGarrison)
        {
            Advance(fleet, flagship.System.Star, ships, strength);
        }
    }
}
