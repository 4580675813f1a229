// War, peace and grudges: the actions that every empire has, and the wishes by which an AI uses them.
// Invariant: war is mutual, and both sides remember the same turn for the last change.
// Specification: docs/spec/rules.md, "War and peace" and "1. Diplomacy".

namespace Cosmos.Rules;

internal static class Diplomacy
{
    public static bool AtWar(this Empire empire, Empire other) => empire.Toward(other).AtWar;

    /// <summary>Whether the other is at war with it, and still lives.</summary>
    public static bool HasEnemy(this Empire empire, Empire other) => empire.AtWar(other) && other.IsAlive;

    public static int CountEnemies(this World world, Empire empire)
    {
        int count = 0;
        foreach (Empire other in world.Empires)
        {
            count += empire.HasEnemy(other) ? 1 : 0;
        }
        return count;
    }

    public static bool HasOffer(this Empire from, Empire to) => to.IsPlayer && from.OfferTurn is not null;

    /// <summary>Weakness and other wars raise it, and a grudge lowers it.</summary>
    public static int PeaceWish(World world, Empire empire, Empire other)
    {
        Edition edition = world.Edition;
        int weakness = edition.PeaceRatioCap - PowerRatio(empire, other, edition.PeaceRatioCap);
        int otherWars = world.CountEnemies(empire) - (empire.HasEnemy(other) ? 1 : 0);
        return Math.Max(
            0,
            empire.Character.Peace + weakness / edition.PeaceWeaknessDivisor + edition.PeacePerOtherWar * otherWars
                - edition.PeacePerGrudge * empire.Toward(other).Grudge);
    }

    /// <summary>An AI stands by an offer that it has made, whatever it wishes by now.</summary>
    public static bool WouldAcceptPeace(World world, Empire empire, Empire proposer) =>
        empire.HasOffer(proposer) || WantsPeace(world, empire, proposer);

    /// <summary>The turns until war may be declared. The peace that a game starts in is no truce.</summary>
    public static int TruceLeft(World world, Empire empire, Empire other) => world.Turn > world.Edition.TruceTurns
        ? Math.Max(0, world.Edition.TruceTurns - TurnsSinceChange(world, empire, other))
        : 0;

    /// <summary>The turns until peace may be proposed.</summary>
    public static int TalksWait(World world, Empire empire, Empire other) =>
        Math.Max(0, world.Edition.ShortestWar - TurnsSinceChange(world, empire, other));

    public static Refusal DeclareWar(World world, Empire empire, Empire other)
    {
        Refusal refusal =
            other == empire ? Refusal.Self
            : !other.IsAlive ? Refusal.Destroyed
            : empire.AtWar(other) ? Refusal.AlreadyAtWar
            : TruceLeft(world, empire, other) > 0 ? Refusal.Truce
            : Refusal.None;
        if (refusal == Refusal.None)
        {
            SetWar(world, empire, other, true);
            GrowWary(world, other, empire);
            world.Announce(new WarDeclared(empire, other));
        }
        return refusal;
    }

    /// <summary>An AI answers at once. A human gets an offer, and accepts it by proposing peace in turn.</summary>
    public static Refusal ProposePeace(World world, Empire empire, Empire other)
    {
        Refusal refusal =
            other == empire ? Refusal.Self
            : !other.IsAlive ? Refusal.Destroyed
            : !empire.AtWar(other) ? Refusal.NotAtWar
            : TalksWait(world, empire, other) > 0 ? Refusal.WarTooYoung
            : Refusal.None;
        if (refusal != Refusal.None)
        {
            return refusal;
        }
        if (world.HasHuman && other.IsPlayer)
        {
            OfferPeace(world, empire);
        }
        else if (WouldAcceptPeace(world, other, empire))
        {
            SetWar(world, empire, other, false);
            empire.Toward(other).Grudge = other.Toward(empire).Grudge = 0;
            world.Announce(new PeaceMade(empire, other));
        }
        else
        {
            other.Toward(empire).Grudge += world.Edition.RefusalGrudge;
            return Refusal.PeaceRejected;
        }
        return Refusal.None;
    }

    /// <summary>The dice are drawn last, and only if all else calls for war: every port must draw alike.</summary>
    public static void ConductDiplomacy(World world, Empire empire)
    {
        Edition edition = world.Edition;
        Empire? leader = world.FindLeader(empire);
        Empire? prey = edition.SkilledRivals ? world.FindPrey(empire) : null;
        foreach (Empire other in world.Empires)
        {
            if (other == empire || !other.IsAlive)
            {
                continue;
            }
            int turns = TurnsSinceChange(world, empire, other);
            if (empire.AtWar(other))
            {
                if (turns >= edition.AiShortestWar && WantsPeace(world, empire, other))
                {
                    ProposePeace(world, empire, other);
                }
            }
            else if (other == leader)
            {
                DeclareWar(world, empire, other);
            }
            else if ((other == prey || !edition.SkilledRivals)
                && turns >= edition.AiShortestPeace && world.Turn > edition.AiShortestPeace
                && WishesWar(world, empire, other) && world.Dice.Chance(edition.WarChance))
            {
                DeclareWar(world, empire, other);
            }
        }
    }

    public static void SubscribeGrudges(World world) => world.Bus.Subscribe(fact => Resent(world, fact));

    /// <summary>Runs after the turn number has risen.</summary>
    public static void AgeRelations(World world)
    {
        bool grudgesFade = world.Turn % world.Edition.GrudgeFadeTurns == 0;
        foreach (Empire empire in world.Empires)
        {
            if (grudgesFade)
            {
                foreach (Empire other in world.Empires)
                {
                    empire.Toward(other).Grudge--;
                }
            }
            if (world.Turn - empire.OfferTurn > world.Edition.OfferTurns)
            {
                empire.OfferTurn = null;
            }
        }
    }

    private static int TurnsSinceChange(World world, Empire empire, Empire other) =>
        world.Turn - empire.Toward(other).Since;

    private static void GrowWary(World world, Empire empire, Empire other)
    {
        if (world.Edition.SkilledRivals)
        {
            empire.Toward(other).WaryUntil = world.Turn + world.Edition.WaryTurns;
        }
    }

    /// <summary>Whatever it wishes, a skilled AI gives no peace to a raider or to a rival about to win.</summary>
    private static bool WantsPeace(World world, Empire empire, Empire other)
    {
        bool wasRaided = world.IsWary(empire, other) && empire.Toward(other).Grudge > 0;
        return !wasRaided && PeaceWish(world, empire, other) >= world.Edition.PeaceThreshold
            && world.FindLeader(empire) != other;
    }

    /// <summary>Own power in percent of the other's. One is added to that, since an empire may have none.</summary>
    private static int PowerRatio(Empire empire, Empire other, int cap) =>
        Math.Min(cap, 100 * empire.EmpirePower / (other.EmpirePower + 1));

    private static bool AreNeighbours(Empire empire, Empire other)
    {
        foreach (Planet own in empire.Planets)
        {
            foreach (Planet theirs in other.Planets)
            {
                if (own.System.Star.DistanceTo(theirs.System.Star) <= empire.Edition.NeighbourLanes)
                {
                    return true;
                }
            }
        }
        return false;
    }

    /// <summary>Whether the war wish reaches its threshold. Borders are searched only when they decide it.</summary>
    private static bool WishesWar(World world, Empire empire, Empire other)
    {
        Edition edition = world.Edition;
        int lead = PowerRatio(empire, other, edition.WarRatioCap) - 100;
        int wish = empire.Character.Attack / edition.WarAttackDivisor
            + lead / (lead > 0 ? edition.WarStrengthDivisor : edition.WarWeaknessDivisor)
            - edition.WarPerOwnWar * world.CountEnemies(empire);
        return wish >= edition.WarThreshold
            || (wish + edition.NeighbourBonus >= edition.WarThreshold && AreNeighbours(empire, other));
    }

    private static void SetWar(World world, Empire empire, Empire other, bool atWar)
    {
        empire.Toward(other).AtWar = other.Toward(empire).AtWar = atWar;
        empire.Toward(other).Since = other.Toward(empire).Since = world.Turn;
    }

    private static void OfferPeace(World world, Empire empire)
    {
        if (!empire.HasOffer(world.Player))
        {
            empire.OfferTurn = world.Turn;
            world.Announce(new PeaceOffered(empire, world.Player));
        }
    }

    /// <summary>After a battle, it is the side that dealt the losses whose grudge rises.</summary>
    private static void Resent(World world, Fact fact)
    {
        Edition edition = world.Edition;
        switch (fact)
        {
            case BattleFought(var first, var second, _, var battle):
                second.Toward(first).Grudge += battle.UnitsLost(Side.First) > 0 ? edition.BattleGrudge : 0;
                first.Toward(second).Grudge += battle.UnitsLost(Side.Second) > 0 ? edition.BattleGrudge : 0;
                break;
            case PlanetCaptured(var attacker, var loser, _):
                loser.Toward(attacker).Grudge += edition.ConquestGrudge;
                if (world.IsWary(loser, attacker))
                {
                    GrowWary(world, loser, attacker);
                }
                break;
        }
    }
}
