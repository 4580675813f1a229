// Makes a galaxy from a seed: its size, the seats, the homes, the names and the planets. Lanes.cs makes its shape.
// Invariant: a save holds only the seed and the sizes, so every draw here, and their order, is part of the save format.
// Specification: docs/spec/galaxy.md.

using Cosmos.Core;

namespace Cosmos.Rules;

internal static class Galaxy
{
    /// <summary>A size that is null is left to the seed, which is the state that the dice start in.</summary>
    public static Chart GenerateGalaxy(Edition edition, Dice dice, int? systems, int? empires)
    {
        uint seed = dice.State;
        // Both sizes are drawn even if they are given, so that giving the drawn ones changes nothing.
        int drawnSystems = edition.DefaultSystemsLeast + dice.Below(edition.DefaultSystemsSpread);
        int drawnEmpires = dice.Chance(edition.FourEmpiresChance) ? 4 : 3;
        int systemCount = systems ?? drawnSystems;

        Identity[] rivals = [Identity.Orion, Identity.Lyra, Identity.Vega];
        Personality[] manners = [Personality.Warlord, Personality.Builder, Personality.Scholar];
        dice.Shuffle(rivals);
        dice.Shuffle(manners);
        Personality playersManner = All.Personalities[dice.Below(All.Personalities.Length)];

        var grid = new Grid(systemCount);
        Star[] stars = grid.LayOutSystems(edition, dice, systemCount);
        Star[] homes = ChooseHomes(dice, stars, empires ?? drawnEmpires);
        var seats = new Seat[homes.Length];
        seats[0] = new Seat(Identity.Terran, playersManner, homes[0]);
        for (int seat = 1; seat < seats.Length; seat++)
        {
            seats[seat] = new Seat(rivals[seat - 1], manners[seat - 1], homes[seat]);
        }
        string[] names = NameSystems(dice, stars, homes[0]);
        return new Chart(seed, grid.Columns, grid.Rows, stars, names, PlacePlanets(edition, dice, stars, homes), seats);
    }

    /// <summary>The lowest-numbered neighbour that is closer to the destination.</summary>
    public static Star NextStep(this Star from, Star destination)
    {
        foreach (Star neighbour in from.Lanes)
        {
            if (destination.DistanceTo(neighbour) < destination.DistanceTo(from))
            {
                return neighbour;
            }
        }
        throw new ArgumentException("The destination is the start.", nameof(destination));
    }

    /// <summary>The star whose distance to the nearest of the others is the greatest.</summary>
    private static Star Farthest(Star[] stars, Star[] others)
    {
        Star farthest = stars[0];
        int widest = 0;
        foreach (Star star in stars)
        {
            int gap = int.MaxValue;
            foreach (Star other in others)
            {
                gap = Math.Min(gap, other.DistanceTo(star));
            }
            if (gap > widest)
            {
                (farthest, widest) = (star, gap);
            }
        }
        return farthest;
    }

    /// <summary>Homes lie as far apart as they can, and are dealt at random so that no seat is favoured.</summary>
    private static Star[] ChooseHomes(Dice dice, Star[] stars, int count)
    {
        Star[] homes = [Farthest(stars, [stars[dice.Below(stars.Length)]])];
        while (homes.Length < count)
        {
            homes = [.. homes, Farthest(stars, homes)];
        }
        dice.Shuffle(homes);
        return homes;
    }

    /// <summary>The number of names is prime, so any stride reaches each of them once before it repeats.</summary>
    private static string[] NameSystems(Dice dice, Star[] stars, Star playersHome)
    {
        int next = dice.Below(Ids.StarNames.Length);
        int stride = 1 + dice.Below(Ids.StarNames.Length - 1);
        return Array.ConvertAll(stars, star => star == playersHome ? "Sol" : NextName());

        string NextName()
        {
            string name = Ids.StarNames[next];
            next = (next + stride) % Ids.StarNames.Length;
            return name;
        }
    }

    /// <summary>Homes choose in star order, not seat order, so that a contested outpost favours no seat.</summary>
    private static List<Star> ChooseOutposts(Star[] stars, Star[] homes)
    {
        List<Star> outposts = [];
        foreach (Star home in Array.FindAll(stars, IsHome))
        {
            outposts.Add(Array.Find(home.Nearest, star => !IsHome(star) && !outposts.Contains(star))!);
        }
        return outposts;

        bool IsHome(Star star) => Array.IndexOf(homes, star) >= 0;
    }

    /// <summary>Every empire gets the same three free planets: one at home and two in a system close by.</summary>
    private static GeneratedPlanet[] PlacePlanets(Edition edition, Dice dice, Star[] stars, Star[] homes)
    {
        int[] weights = new int[edition.PlanetKinds.Length];
        foreach (PlanetKindRow nature in edition.PlanetKinds)
        {
            weights[(int)nature.Kind] = nature.Weight;
        }
        GeneratedPlanet[] starters = [Draw(homes[0], 1), Draw(homes[0], 0), Draw(homes[0], 1)];
        List<Star> outposts = ChooseOutposts(stars, homes);
        PlanetKindRow homeworld = edition[PlanetKind.Homeworld];
        List<GeneratedPlanet> planets = [];
        foreach (Star home in homes)
        {
            planets.Add(new GeneratedPlanet(homeworld, homeworld.Richness, home, Orbit: 0));
        }
        foreach (Star star in stars)
        {
            if (Array.IndexOf(homes, star) >= 0)
            {
                planets.Add(starters[0] with { Star = star });
            }
            else if (outposts.Contains(star))
            {
                planets.Add(starters[1] with { Star = star });
                planets.Add(starters[2] with { Star = star });
            }
            else
            {
                int count = 1 + dice.PickWeighted(edition.PlanetsPerSystemWeights);
                for (int orbit = 0; orbit < count; orbit++)
                {
                    planets.Add(Draw(star, orbit));
                }
            }
        }
        return [.. planets];

        // One draw gives three bits, each of which makes one resource richer.
        GeneratedPlanet Draw(Star star, int orbit)
        {
            PlanetKindRow nature = edition.PlanetKinds[dice.PickWeighted(weights)];
            int bits = dice.Below(1 << All.Resources.Length);
            return new GeneratedPlanet(
                nature, nature.Richness + new Resources(bits & 1, bits >> 1 & 1, bits >> 2), star, orbit);
        }
    }
}
