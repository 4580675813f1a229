// What the player can work out about distant planets and coming battles.
// Invariant: it reads only what the fog lets the player see, and it neither draws dice nor changes the world.
// Specification: docs/spec/orders.md, "Forecasts".

namespace Cosmos.Rules;

internal sealed class Forecast(World world, Fog fog)
{
    /// <summary>The room of a planet out of sight leaves out what its owner may have learnt.</summary>
    public int KnownRoom(Planet planet) =>
        Sight.SeesBuildings(world, fog, planet.System) ? planet.PlanetRoom() : planet.Nature.Room;

    /// <summary>Of its ships and forts, as far as the player can tell.</summary>
    public int KnownStrength(Presence presence) =>
        (SeesFleets(presence.System) ? presence.Strength : 0)
            + KnownForts(presence) * world.Edition[Unit.Fort].Strength;

    /// <summary>Of an enemy's ships in sight that are bound for a system with a planet of the player's.</summary>
    public int ApproachingStrength(Empire rival, StarSystem system) =>
        world.Player.AtWar(rival) && system[world.Player].HasPlanet
            ? world.Edition.ShipsStrength(Inbound(system[rival]))
            : 0;

    /// <summary>
    /// What an empire would bring to a battle there. Ships that are about to leave count for a rival, who may call
    /// them back, but not for the player. A rival's technology shows only where the player can see its units.
    /// </summary>
    public Force ExpectedForce(Presence presence)
    {
        Empire empire = presence.Empire;
        if (!empire.IsPlayer && !SeesFleets(presence.System))
        {
            return Force.Of(Inbound(presence), KnownForts(presence));
        }
        Ships ships = (empire.IsPlayer ? presence.IdleShips() : presence.Ships) + Inbound(presence);
        return Force.Of(
            ships.AtMost(Ships.Full), KnownForts(presence), empire.Bonus[Effect.Weapons], empire.Bonus[Effect.Armor]);
    }

    private bool SeesFleets(StarSystem system) => Sight.SeesFleets(world, fog, system);

    private int KnownForts(Presence presence) => Sight.SeesSystem(fog, presence.System)
        ? presence.System.Planets.Where(planet => planet.Owner == presence.Empire)
            .Sum(planet => Sight.KnownLevels(world, fog, planet)[Building.Fort])
        : 0;

    /// <summary>An order may name more ships than are left after a battle, so each counts only those there.</summary>
    private Ships Inbound(Presence presence)
    {
        Ships ships = default;
        foreach (Order order in presence.Empire.Orders)
        {
            if (order.Destination == presence.System.Star && SeesFleets(world[order.From]))
            {
                ships += order.Ships.AtMost(world[order.From][presence.Empire].Ships);
            }
        }
        return ships.AtMost(Ships.Full);
    }
}
