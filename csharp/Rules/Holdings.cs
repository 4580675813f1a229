namespace Cosmos.Rules;

/// <summary>The only ways to change a planet or a fleet. They keep the world's tallies right.</summary>
internal static class Holdings
{
    private const int Add = 1;
    private const int TakeBack = -1;
    private static readonly Ships FullFleet = new(Limits.MaxShips, Limits.MaxShips, Limits.MaxShips, Limits.MaxShips);

    /// <summary>Adds or takes back what a planet gives its owner, which under siege is nothing.</summary>
    private static void TallyYield(Empire owner, Planet planet, int sign)
    {
        if (planet.Besieged)
        {
            planet.Sector.Sieges += sign;
            owner.Sieges += sign;
            return;
        }
        owner.Mined += planet.Richness * (sign * (1 + planet.Levels[Building.Mine]));
        owner.LabScience += sign * planet.Levels[Building.Lab] * planet.Kind.Row().Science;
    }

    private static void TallyPlanet(World world, Planet planet, int sign)
    {
        if (planet.Owner is not { } owner)
        {
            planet.Sector.FreePlanets += sign;
            world.FreePlanets += sign;
            return;
        }
        planet.Sector.PostOf(owner).Forts += sign * planet.Levels[Building.Fort];
        foreach (Building building in BuildingTable.All)
        {
            owner.Levels[building] += sign * planet.Levels[building];
        }
        TallyYield(owner, planet, sign);
    }

    private static void GainPlanet(Empire empire, Planet planet)
    {
        int place = empire.Planets.Count;
        while (place > 0 && empire.Planets[place - 1].Index > planet.Index)
        {
            place--;
        }
        empire.Planets.Insert(place, planet);
        planet.Sector.PostOf(empire).Planets++;
        planet.Sector.Owners = planet.Sector.Owners.With(empire.Seat);
    }

    private static void LosePlanet(Empire empire, Planet planet)
    {
        empire.Planets.Remove(planet);
        if (--planet.Sector.PostOf(empire).Planets == 0)
        {
            planet.Sector.Owners = planet.Sector.Owners.Without(empire.Seat);
        }
    }

    public static void ReplacePlanet(World world, Planet planet, PlanetState changed)
    {
        Empire? oldOwner = planet.Owner;
        TallyPlanet(world, planet, TakeBack);
        planet.State = changed;
        TallyPlanet(world, planet, Add);
        if (oldOwner is not null && oldOwner != changed.Owner)
        {
            LosePlanet(oldOwner, planet);
        }
        if (changed.Owner is not null && changed.Owner != oldOwner)
        {
            GainPlanet(changed.Owner, planet);
        }
    }

    public static void SetLevel(Empire owner, Planet planet, Building building, int level)
    {
        int change = level - planet.Levels[building];
        TallyYield(owner, planet, TakeBack);
        planet.Levels[building] = level;
        TallyYield(owner, planet, Add);
        owner.Levels[building] += change;
        if (building == Building.Fort)
        {
            planet.Sector.PostOf(owner).Forts += change;
        }
    }

    public static void SetSiege(Empire owner, Planet planet, bool besieged)
    {
        TallyYield(owner, planet, TakeBack);
        planet.Besieged = besieged;
        TallyYield(owner, planet, Add);
    }

    public static int ShipsStrength(Ships ships) =>
        ships.Interceptors * Unit.Interceptor.Row().Strength
        + ships.Bombers * Unit.Bomber.Row().Strength
        + ships.Frigates * Unit.Frigate.Row().Strength
        + ships.Cruisers * Unit.Cruiser.Row().Strength;

    private static void ChangeShips(Empire empire, ref Post post, Ships changed)
    {
        int strength = ShipsStrength(changed);
        empire.Ships += changed - post.Ships;
        empire.FleetStrength += strength - post.Strength;
        post.Ships = changed;
        post.Strength = strength;
    }

    /// <summary>Adding no ships to none leaves an empty fleet.</summary>
    public static void AddShips(World world, Empire empire, Sector sector, Ships ships)
    {
        ref Post post = ref sector.PostOf(empire);
        ChangeShips(empire, ref post, (post.Ships + ships).AtMost(FullFleet));
        sector.Fleets = sector.Fleets.With(empire.Seat);
        world.HasEmptyFleets |= !post.HasShips;
    }

    /// <summary>Removing the last ship removes the fleet.</summary>
    public static void RemoveShips(Empire empire, Sector sector, Ships ships)
    {
        ref Post post = ref sector.PostOf(empire);
        ChangeShips(empire, ref post, post.Ships - ships);
        if (!post.HasShips)
        {
            sector.Fleets = sector.Fleets.Without(empire.Seat);
        }
    }

    public static void RemoveEmptyFleets(Sector sector)
    {
        foreach (int seat in sector.Fleets)
        {
            if (!sector.Posts[seat].HasShips)
            {
                sector.Fleets = sector.Fleets.Without(seat);
            }
        }
    }

    public static int StandingForts(in Post post) => post.Forts - post.FortsDown;

    public static int EmpirePower(Empire empire)
    {
        int strength = empire.FleetStrength + empire.Levels[Building.Fort] * Unit.Fort.Row().Strength;
        return strength + strength * (empire.Bonus[Effect.Weapons] + empire.Bonus[Effect.Armor]) / 200;
    }
}
