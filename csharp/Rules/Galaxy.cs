using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>A planet as it was generated.</summary>
internal sealed record Site(PlanetKind Kind, Resources Richness, int System = 0, int Orbit = 0);

internal sealed record Seat(Identity Identity, Personality Personality, int Home = 0);

/// <summary>
/// What never changes during a game. A save rebuilds its galaxy from the seed, so every draw here is
/// part of the save format.
/// </summary>
internal sealed class Galaxy
{
    private Galaxy(uint seed, Seat[] seats, Layout layout)
    {
        Seed = seed;
        Seats = seats;
        (Columns, Rows, Systems) = layout;
        Sites = new List<Site>(Systems.Length * Limits.MaxOrbits);
    }

    private enum Role
    {
        Wild,
        Home,
        Outpost,
    }

    public uint Seed { get; }

    public int Columns { get; }

    public int Rows { get; }

    public Seat[] Seats { get; }

    public StarSystem[] Systems { get; }

    /// <summary>The homeworld of seat N is planet N.</summary>
    public List<Site> Sites { get; }

    private static (int Systems, int Empires) ChooseSizes(Dice dice, int? systems, int? empires)
    {
        int drawnSystems = Tables.DefaultSystemsLeast + dice.Below(Tables.DefaultSystemsSpread);
        int drawnEmpires = dice.Chance(Tables.FourEmpiresChance) ? 4 : 3;
        return (systems ?? drawnSystems, empires ?? drawnEmpires);
    }

    private static Seat[] SeatEmpires(Dice dice, int empires)
    {
        Identity[] rivals = [Identity.Orion, Identity.Lyra, Identity.Vega];
        Personality[] personalities = [Personality.Warlord, Personality.Builder, Personality.Scholar];
        dice.Shuffle(rivals);
        dice.Shuffle(personalities);
        var seats = new Seat[empires];
        seats[Empire.PlayerSeat] = new Seat(Identity.Terran, (Personality)dice.Below(PersonalityTable.Count));
        for (int seat = 1; seat < empires; seat++)
        {
            seats[seat] = new Seat(rivals[seat - 1], personalities[seat - 1]);
        }
        return seats;
    }

    private int FarthestSystem(ReadOnlySpan<int> others)
    {
        int farthest = 0;
        int widest = 0;
        foreach (StarSystem star in Systems)
        {
            int gap = int.MaxValue;
            foreach (int other in others)
            {
                gap = Math.Min(gap, star.Distance[other]);
            }
            if (gap > widest)
            {
                widest = gap;
                farthest = star.Index;
            }
        }
        return farthest;
    }

    /// <summary>Homes lie as far apart as they can, and are dealt at random so that no seat is favoured.</summary>
    private void ChooseHomes(Dice dice)
    {
        int anchor = dice.Below(Systems.Length);
        int[] homes = new int[Seats.Length];
        homes[0] = FarthestSystem(new ReadOnlySpan<int>(in anchor));
        for (int count = 1; count < homes.Length; count++)
        {
            homes[count] = FarthestSystem(homes.AsSpan(0, count));
        }
        dice.Shuffle(homes);
        for (int seat = 0; seat < Seats.Length; seat++)
        {
            Seats[seat] = Seats[seat] with { Home = homes[seat] };
        }
    }

    private void NameSystems(Dice dice)
    {
        int name = dice.Below(Tables.StarNames.Length);
        int stride = 1 + dice.Below(Tables.StarNames.Length - 1);
        foreach (StarSystem star in Systems)
        {
            if (star.Index == Seats[Empire.PlayerSeat].Home)
            {
                star.Name = "Sol";
            }
            else
            {
                star.Name = Tables.StarNames[name];
                name = (name + stride) % Tables.StarNames.Length;
            }
        }
    }

    /// <summary>Each resource in the bonus is richer by one.</summary>
    private static Site MakeSite(PlanetKind kind, SmallSet bonus)
    {
        Resources richness = kind.Row().Richness;
        foreach (int resource in bonus)
        {
            richness += Resources.OneOf((Resource)resource);
        }
        return new Site(kind, richness);
    }

    private static Site DrawSite(Dice dice)
    {
        Span<int> weights = stackalloc int[PlanetKindTable.Count];
        foreach (PlanetKind each in PlanetKindTable.All)
        {
            weights[(int)each] = each.Row().Weight;
        }
        var kind = (PlanetKind)dice.PickWeighted(weights);
        return MakeSite(kind, new SmallSet(dice.Below(1 << ResourceTable.Count)));
    }

    private void AddPlanet(StarSystem star, Site site) =>
        Sites.Add(site with { System = star.Index, Orbit = star.PlanetCount++ });

    /// <summary>Homes choose in system order, not seat order, so that a contested outpost favours no seat.</summary>
    private Role[] AssignRoles()
    {
        var roles = new Role[Systems.Length];
        foreach (Seat seat in Seats)
        {
            roles[seat.Home] = Role.Home;
        }
        foreach (StarSystem star in Systems)
        {
            if (roles[star.Index] == Role.Home)
            {
                roles[Array.Find(star.Nearest, system => roles[system] == Role.Wild)] = Role.Outpost;
            }
        }
        return roles;
    }

    /// <summary>Every empire gets the same three free planets: one at home and two in a system close by.</summary>
    private void PlacePlanets(Dice dice)
    {
        Role[] roles = AssignRoles();
        Site[] starters = [DrawSite(dice), DrawSite(dice), DrawSite(dice)];
        foreach (Seat seat in Seats)
        {
            AddPlanet(Systems[seat.Home], MakeSite(PlanetKind.Homeworld, default));
        }
        foreach (StarSystem star in Systems)
        {
            switch (roles[star.Index])
            {
                case Role.Home:
                    AddPlanet(star, starters[0]);
                    break;
                case Role.Outpost:
                    AddPlanet(star, starters[1]);
                    AddPlanet(star, starters[2]);
                    break;
                default:
                    for (int left = 1 + dice.PickWeighted(Tables.PlanetsPerSystemWeights); left > 0; left--)
                    {
                        AddPlanet(star, DrawSite(dice));
                    }
                    break;
            }
        }
    }

    /// <summary>The seed is the state that the dice start in. It decides any size that is not given.</summary>
    public static Galaxy GenerateGalaxy(Dice dice, int? systems, int? empires)
    {
        uint seed = dice.State;
        var sizes = ChooseSizes(dice, systems, empires);
        Seat[] seats = SeatEmpires(dice, sizes.Empires);
        var galaxy = new Galaxy(seed, seats, Lanes.LayOutSystems(dice, sizes.Systems));
        galaxy.ChooseHomes(dice);
        galaxy.NameSystems(dice);
        galaxy.PlacePlanets(dice);
        return galaxy;
    }

    /// <summary>The lowest-numbered neighbour that is nearer to the destination.</summary>
    public int NextStep(int from, int destination)
    {
        byte[] distance = Systems[destination].Distance;
        foreach (int neighbour in Systems[from].Lanes)
        {
            if (distance[neighbour] < distance[from])
            {
                return neighbour;
            }
        }
        throw new ArgumentException("No step leads from a system to itself.", nameof(destination));
    }
}
