// What a skilled AI works out before it moves: where its ships are, where the danger lies, what is worth fighting
// for, and how a battle would end.
// Invariant: it changes nothing in the world, draws no dice, and reads no other empire's orders.
// Specification: docs/spec/rivals.md, "The survey".

namespace Cosmos.Rules;

/// <summary>The ships of a fleet that have no task yet.</summary>
internal sealed class Squadron(Presence fleet)
{
    public Presence Fleet => fleet;

    public Star Star { get; } = fleet.System.Star;

    public Ships Ships { get; set; } = fleet.Ships;

    public int Might => fleet.Empire.WithTechnology(Ships);
}

/// <summary>The map as one AI sees it.</summary>
internal sealed class Survey
{
    private readonly World world;
    private readonly Empire empire;
    private readonly int[] dangers;

    private Survey(World surveyed, Empire surveyor)
    {
        (world, empire) = (surveyed, surveyor);
        dangers = new int[world.Systems.Length];
        Enemies = Array.FindAll(world.Empires, empire.HasEnemy);
        Base = world.FindBase(empire).Star;
        foreach (StarSystem system in world.Systems)
        {
            if (system[empire].HasShips)
            {
                Squadrons.Add(new Squadron(system[empire]));
            }
        }
        Flagship = Squadrons[0];
        foreach (Squadron squadron in Squadrons)
        {
            Flagship = squadron.Fleet.Strength > Flagship.Fleet.Strength ? squadron : Flagship;
        }
    }

    public Empire[] Enemies { get; }

    public Star Base { get; }

    public List<Squadron> Squadrons { get; } = [];

    /// <summary>The strongest squadron.</summary>
    public Squadron Flagship { get; }

    /// <summary>The systems worth fighting for that no squadron has claimed yet.</summary>
    public List<StarSystem> Fronts { get; } = [];

    /// <summary>The might of the strongest enemy fleet.</summary>
    public int GreatestEnemy { get; private set; }

    /// <summary>Where the fleet lies that threatens the base.</summary>
    public StarSystem? Intruder { get; private set; }

    /// <summary>The empire must have a ship.</summary>
    public static Survey SurveyMap(World world, Empire empire)
    {
        var survey = new Survey(world, empire);
        if (survey.Enemies.Length > 0)
        {
            survey.NoteEnemies();
            survey.FindIntruder();
        }
        return survey;
    }

    public static int FortMight(Presence presence) =>
        presence.Empire.Might(presence.Forts * presence.Empire.Edition[Unit.Fort].Strength);

    /// <summary>The enemies' might that could be there after this turn's moves.</summary>
    public int DangerAt(Star star) => dangers[star.Index];

    /// <summary>Plays the battles that these ships and its own forts would fight there today.</summary>
    public bool WouldWin(StarSystem system, Ships ships)
    {
        Force own = Battle.GatherForce(system[empire]).With(ships);
        foreach (Empire enemy in Enemies)
        {
            if (system[enemy] is { HasShips: true } or { Forts: > 0 })
            {
                BattleRecord battle = Combat.Fight(world.Edition, own, Battle.GatherForce(system[enemy]));
                if (battle.BattleWinner != Side.First)
                {
                    return false;
                }
                own = battle.End.First;
            }
        }
        return true;
    }

    private static int FleetMight(Presence presence) => presence.Empire.Might(presence.Strength);

    /// <summary>It fights for its own systems and for its enemies', or only the leader's if that is one.</summary>
    private void NoteEnemies()
    {
        Empire? onlyTarget = Enemies.Length > 1 && world.FindLeader(empire) is { } leader && empire.AtWar(leader)
            ? leader
            : null;
        foreach (StarSystem system in world.Systems)
        {
            bool isFront = false;
            foreach (Empire enemy in Enemies)
            {
                Presence foe = system[enemy];
                if (foe.HasFleet || foe.HasPlanet)
                {
                    NoteDanger(foe);
                    isFront |= system[empire].HasPlanet || (foe.HasPlanet && enemy == (onlyTarget ?? enemy));
                }
            }
            if (isFront)
            {
                Fronts.Add(system);
            }
        }
    }

    /// <summary>A fleet may stay or cross one lane, so it endangers the neighbours too.</summary>
    private void NoteDanger(Presence foe)
    {
        int might = FleetMight(foe);
        GreatestEnemy = Math.Max(GreatestEnemy, might);
        dangers[foe.System.Index] += might + FortMight(foe);
        foreach (Star neighbour in foe.System.Star.Lanes)
        {
            dangers[neighbour.Index] += might;
        }
    }

    /// <summary>
    /// The strongest hostile or parked fleet near the base, if it outweighs the forts and is no decoy.
    /// </summary>
    private void FindIntruder()
    {
        int greatest = Math.Max(
            FortMight(world[Base][empire]), FleetMight(Flagship.Fleet) / world.Edition.AiDecoyDivisor);
        foreach (Star star in Base.Nearest)
        {
            if (Base.DistanceTo(star) > world.Edition.AiHomeLanes)
            {
                return;
            }
            foreach (Presence other in world[star].Presences)
            {
                if (other is { HasFleet: true, HasPlanet: false }
                    && (empire.HasEnemy(other.Empire) || other.IsParked(empire))
                    && FleetMight(other) > greatest)
                {
                    (Intruder, greatest) = (other.System, FleetMight(other));
                }
            }
        }
    }
}
