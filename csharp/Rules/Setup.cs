// The three ways in which a world comes to be: empty for the loader, new, or as a copy.
// Invariant: its bus then carries the rules' own listeners and no others.
// Specification: docs/spec/rules.md, "A new game".

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>What decides a new game. A size that is null is left to the seed.</summary>
internal sealed record Setup(
    Edition Edition,
    uint Seed,
    int? Systems = null,
    int? Empires = null,
    Difficulty Difficulty = Difficulty.Normal,
    bool HasHuman = true)
{
    /// <summary>The galaxy with nothing owned and nothing flying, where a new game and a load both start.</summary>
    public World CreateEmptyWorld()
    {
        var dice = new Dice(Seed);
        Chart chart = Galaxy.GenerateGalaxy(Edition, dice, Systems, Empires);
        var world = new World(Edition, chart, dice, HasHuman, Difficulty);
        foreach (Empire empire in world.Empires)
        {
            empire.AddBonus(Effect.Income, world.DifficultyBonus(empire));
            empire.AddBonus(Effect.Science, world.DifficultyBonus(empire));
        }
        Diplomacy.SubscribeGrudges(world);
        return world;
    }

    public World CreateWorld()
    {
        World world = CreateEmptyWorld();
        foreach (Empire empire in world.Empires)
        {
            world.Planets[empire.Seat].ReplacePlanet(empire, Edition.StartLevels);
            world[empire.Home][empire].AddShips(Edition.StartShips);
            empire.Resources = Edition.StartResources;
        }
        Sight.ExploreAround(world, world.Player.Home);
        Sight.RememberStart(world);
        return world;
    }

    /// <summary>Playing the copy neither changes the original nor reaches those who listen to it.</summary>
    public static World CopyWorld(World original)
    {
        var dice = new Dice(original.Dice.State);
        var copy = new World(original.Edition, original.Chart, dice, original.HasHuman, original.Difficulty)
        {
            Turn = original.Turn,
            Stats = original.Stats,
            Doctrine = original.Doctrine,
            ResearchGoal = original.ResearchGoal,
            Rally = original.Rally,
        };
        copy.History.AddRange(original.History);
        copy.Ending = original.Ending is { } ending ? ending with { Winner = Twin(ending.Winner) } : null;
        foreach (Empire empire in original.Empires)
        {
            Twin(empire).CopyFrom(empire);
        }
        foreach (Planet planet in original.Planets)
        {
            Planet twin = copy.Planets[planet.Index];
            twin.SetRichness(planet.Richness);
            twin.SeenLevels = planet.SeenLevels;
            if (planet.Owner is { } owner)
            {
                twin.ReplacePlanet(Twin(owner), planet.Levels);
                twin.SetSiege(planet.IsBesieged);
            }
        }
        foreach (StarSystem system in original.Systems)
        {
            CopySystem(system, copy[system.Star]);
        }
        foreach (Construction construction in original.Queue)
        {
            Planet planet = copy.Planets[construction.Planet.Index];
            Economy.Enqueue(copy, construction with { Owner = Twin(construction.Owner), Planet = planet });
        }
        Diplomacy.SubscribeGrudges(copy);
        return copy;

        Empire Twin(Empire empire) => copy.Empires[empire.Seat];
    }

    private static void CopySystem(StarSystem original, StarSystem copy)
    {
        copy.IsExplored = original.IsExplored;
        foreach (Presence presence in original.Presences)
        {
            Presence twin = copy[presence.Empire];
            twin.FortsDown = presence.FortsDown;
            if (presence.HasFleet)
            {
                twin.AddShips(presence.Ships);
            }
        }
    }
}
