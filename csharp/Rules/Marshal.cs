// A skilled AI's fleets. Single ships go out to found colonies. The flagship defends the base or attacks where it
// will win, and the rest join it. A fleet splits only if each part could meet the strongest enemy fleet alone.
// Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders that a player
// could give, each with its true destination.
// Specification: docs/spec/rivals.md, "Fleets".

namespace Cosmos.Rules;

internal sealed class Marshal(World world, Empire empire, Survey survey)
{
    private readonly Edition edition = world.Edition;

    /// <summary>Every order is given afresh, so that the AI needs no memory of its earlier plans.</summary>
    public static void MarshalFleets(World world, Empire empire)
    {
        empire.Orders.Clear();
        if (!empire.Ships.IsEmpty)
        {
            new Marshal(world, empire, Survey.SurveyMap(world, empire)).GiveTasks();
        }
    }

    /// <summary>Gives these ships of the squadron their task. Staying is a task too.</summary>
    private static void Dispatch(Squadron squadron, Star to, Ships ships)
    {
        if (to != squadron.Star)
        {
            Movement.SendShips(squadron.Fleet, to, ships);
        }
        squadron.Ships -= ships;
    }

    private void GiveTasks()
    {
        if (survey.Intruder is null && world.HasFreePlanets)
        {
            SendScouts();
        }
        Star meeting = LeadFlagship();
        foreach (Squadron squadron in survey.Squadrons)
        {
            if (squadron != survey.Flagship)
            {
                Attack(squadron);
                Gather(squadron, meeting);
            }
        }
    }

    /// <summary>Whether this might, with the AI's forts there, is a match for the danger.</summary>
    private bool IsSafe(Star star, int might) =>
        survey.DangerAt(star) <= might || survey.DangerAt(star) <= might + Survey.FortMight(world[star][empire]);

    private bool CanSetOut(Star from, Star to, int might) => from == to || IsSafe(from.NextStep(to), might);

    private int WithCaution(int might) => World.Capped(might) * empire.Character.Caution / 100;

    /// <summary>With this might a battle there need not be played through.</summary>
    private int SureMight(Star front) => World.Capped(survey.DangerAt(front)) * edition.AiSurePercent / 100;

    /// <summary>To the safe systems with a free planet that lie nearest the base.</summary>
    private void SendScouts()
    {
        int scouts = edition.AiScouts + empire.Planets.Length / edition.AiPlanetsPerScout;
        foreach (Star star in survey.Base.Nearest)
        {
            if (survey.DangerAt(star) == 0 && world[star].HasFreePlanet)
            {
                if (scouts-- == 0)
                {
                    return;
                }
                SendScout(star);
            }
        }
    }

    /// <summary>The nearest squadron that has a ship left sends one of its first kind.</summary>
    private void SendScout(Star land)
    {
        Squadron? nearest = null;
        foreach (Squadron squadron in survey.Squadrons)
        {
            if (!squadron.Ships.IsEmpty
                && (nearest is null || land.DistanceTo(squadron.Star) < land.DistanceTo(nearest.Star)))
            {
                nearest = squadron;
            }
        }
        if (nearest is not null && CanSetOut(nearest.Star, land, might: 0))
        {
            Dispatch(nearest, land, nearest.Ships.FirstShip());
        }
    }

    /// <summary>Abroad it wants its character's margin, and over its own planets any win will do.</summary>
    private bool DaresAttack(Squadron squadron, StarSystem front, int might)
    {
        bool outweighs = front[empire].HasPlanet
            ? IsSafe(front.Star, might)
            : might >= WithCaution(survey.DangerAt(front.Star));
        if (!outweighs || !CanSetOut(squadron.Star, front.Star, might))
        {
            return false;
        }
        bool isDistant = squadron.Star.DistanceTo(front.Star) > 1;
        return isDistant || might >= SureMight(front.Star) || survey.WouldWin(front, squadron.Ships);
    }

    /// <summary>
    /// The nearest front within reach that the squadron dares attack. One that others hold is left to them.
    /// </summary>
    private StarSystem? FindFront(Squadron squadron, int might, int reach)
    {
        StarSystem? nearest = null;
        foreach (StarSystem front in survey.Fronts)
        {
            int lanes = squadron.Star.DistanceTo(front.Star);
            bool isHeld = lanes > 0 && front[empire].Strength > survey.DangerAt(front.Star);
            if (lanes <= reach && !isHeld && DaresAttack(squadron, front, might))
            {
                (nearest, reach) = (front, lanes - 1);
            }
        }
        return nearest;
    }

    /// <summary>Sends the squadron, or parts of it, to fronts. Returns the first of them.</summary>
    private Star? Attack(Squadron squadron)
    {
        Star? first = null;
        int match = WithCaution(survey.GreatestEnemy);
        while (survey.Fronts.Count > 0 && squadron.Might is > 0 and int might)
        {
            int reach = squadron == survey.Flagship || might >= match ? int.MaxValue : 1;
            if (FindFront(squadron, might, reach) is not { } front)
            {
                break;
            }
            survey.Fronts.Remove(front);
            int parts = Math.Max(1, might / (Math.Max(match, SureMight(front.Star)) + 1));
            Dispatch(squadron, front.Star, squadron.Ships.Share(parts));
            first ??= front.Star;
        }
        return first;
    }

    /// <summary>The place itself if it is safe, or else the least dangerous of it and its neighbours.</summary>
    private Star FindShelter(Star star, int might)
    {
        Star shelter = star;
        if (star != survey.Base && !IsSafe(star, might))
        {
            foreach (Star neighbour in star.Lanes)
            {
                shelter = survey.DangerAt(neighbour) < survey.DangerAt(shelter) ? neighbour : shelter;
            }
        }
        return shelter;
    }

    /// <summary>Moves what is left of the squadron toward a place, if the way is safe. Returns its goal.</summary>
    private Star Gather(Squadron squadron, Star to)
    {
        if (squadron.Ships.IsEmpty)
        {
            return to;
        }
        int might = squadron.Might;
        int joined = squadron.Star.DistanceTo(to) == 1 ? world[to][empire].Strength : 0;
        Star goal = squadron.Star != to && CanSetOut(squadron.Star, to, might + joined)
            ? to
            : FindShelter(squadron.Star, might);
        Dispatch(squadron, goal, squadron.Ships);
        return goal;
    }

    /// <summary>Returns where the other squadrons are to join it.</summary>
    private Star LeadFlagship()
    {
        Squadron flagship = survey.Flagship;
        if (survey.Intruder is not { } intruder)
        {
            return Gather(flagship, Attack(flagship) ?? survey.Base);
        }
        bool strikes = HoldsEnemyFleet(intruder) && DaresAttack(flagship, intruder, flagship.Might);
        return Gather(flagship, strikes ? intruder.Star : survey.Base);
    }

    private bool HoldsEnemyFleet(StarSystem system) => Array.Exists(survey.Enemies, enemy => system[enemy].HasFleet);
}
