namespace Cosmos.Rules;

/// <summary>War, peace, and the grudges that make peace harder.</summary>
internal static class Diplomacy
{
    public const int OfferTurns = 3;
    private const int TruceTurns = 4;
    private const int ShortestWar = 2;
    private const int PeaceThreshold = 90;
    private const int WarThreshold = 95;
    private const int WarChance = 40;
    private const int NeighbourLanes = 3;
    private const int NeighbourBonus = 25;
    private const int AiShortestWar = 3;
    private const int AiShortestPeace = 6;
    private const int ConquestGrudge = 3;
    private const int GrudgeFadeTurns = 5;

    public static bool AtWar(Empire empire, Empire other) => empire.Wars.Has(other.Seat);

    private static bool IsHuman(World world, Empire empire) => world.HasHuman && empire.IsPlayer;

    public static bool HasOffer(Empire from, Empire to) => to.IsPlayer && from.OfferTurn is not null;

    private static int TurnsSinceChange(World world, Empire empire, Empire other) =>
        world.Turn - empire.Since[other.Seat];

    private static void AddGrudge(Empire empire, Empire other, int amount) =>
        empire.Grudge[other.Seat] = World.AddCapped(empire.Grudge[other.Seat], amount, Limits.MaxGrudge);

    private static int PowerRatio(Empire empire, Empire other, int cap) =>
        Math.Min(cap, 100 * Holdings.EmpirePower(empire) / (Holdings.EmpirePower(other) + 1));

    public static int PeaceWish(World world, Empire empire, Empire other)
    {
        int weakness = (150 - PowerRatio(empire, other, 150)) / 2;
        int otherWars = world.LivingEnemies(empire).Without(other.Seat).Count;
        return Math.Max(0, empire.Personality.Row().Peace + weakness + 15 * otherWars - 3 * empire.Grudge[other.Seat]);
    }

    public static bool WouldAcceptPeace(World world, Empire empire, Empire proposer) =>
        HasOffer(empire, proposer) || PeaceWish(world, empire, proposer) >= PeaceThreshold;

    private static bool AreNeighbours(Empire empire, Empire other)
    {
        foreach (Planet mine in empire.Planets)
        {
            foreach (Planet theirs in other.Planets)
            {
                if (mine.Sector.Star.Distance[theirs.Sector.Index] <= NeighbourLanes)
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
        int ratio = PowerRatio(empire, other, 300);
        int advantage = ratio > 100 ? (ratio - 100) / 4 : -((100 - ratio) / 2);
        int wish = empire.Personality.Row().Attack / 2 + advantage - 30 * world.LivingEnemies(empire).Count;
        return wish >= WarThreshold || (wish + NeighbourBonus >= WarThreshold && AreNeighbours(empire, other));
    }

    private static void FlipRelation(World world, Empire empire, Empire other)
    {
        empire.Wars = empire.Wars.Toggle(other.Seat);
        other.Wars = other.Wars.Toggle(empire.Seat);
        empire.Since[other.Seat] = other.Since[empire.Seat] = world.Turn;
    }

    private static Refusal CheckPartner(World world, Empire empire, Empire other) =>
        other == empire ? Refusal.Self
        : world.IsAlive(other) ? Refusal.None
        : Refusal.Destroyed;

    public static Refusal DeclareWar(World world, Empire empire, Empire other)
    {
        if (CheckPartner(world, empire, other) is not Refusal.None and var refusal)
        {
            return refusal;
        }
        if (AtWar(empire, other))
        {
            return Refusal.AlreadyAtWar;
        }
        if (TurnsSinceChange(world, empire, other) < TruceTurns && world.Turn > TruceTurns)
        {
            return Refusal.Truce;
        }
        FlipRelation(world, empire, other);
        world.Announce(new WarDeclared(empire, other));
        return Refusal.None;
    }

    private static void MakePeace(World world, Empire empire, Empire other)
    {
        FlipRelation(world, empire, other);
        empire.Grudge[other.Seat] = other.Grudge[empire.Seat] = 0;
        world.Announce(new PeaceMade(empire, other));
    }

    private static void OfferPeace(World world, Empire empire)
    {
        if (!HasOffer(empire, world.Player))
        {
            empire.OfferTurn = world.Turn;
            world.Announce(new PeaceOffered(empire));
        }
    }

    public static Refusal ProposePeace(World world, Empire empire, Empire other)
    {
        if (CheckPartner(world, empire, other) is not Refusal.None and var refusal)
        {
            return refusal;
        }
        if (!AtWar(empire, other))
        {
            return Refusal.NotAtWar;
        }
        if (TurnsSinceChange(world, empire, other) < ShortestWar)
        {
            return Refusal.WarTooYoung;
        }
        if (IsHuman(world, other))
        {
            OfferPeace(world, empire);
        }
        else if (WouldAcceptPeace(world, other, empire))
        {
            MakePeace(world, empire, other);
        }
        else
        {
            AddGrudge(other, empire, 1);
            return Refusal.PeaceRejected;
        }
        return Refusal.None;
    }

    public static void ConductDiplomacy(World world, Empire empire)
    {
        foreach (int seat in world.Living.Without(empire.Seat))
        {
            Empire other = world.Empires[seat];
            int turns = TurnsSinceChange(world, empire, other);
            if (AtWar(empire, other))
            {
                if (turns >= AiShortestWar && PeaceWish(world, empire, other) >= PeaceThreshold)
                {
                    ProposePeace(world, empire, other);
                }
            }
            else if (turns >= AiShortestPeace && world.Turn > AiShortestPeace
                && WishesWar(world, empire, other) && world.Dice.Chance(WarChance))
            {
                DeclareWar(world, empire, other);
            }
        }
    }

    /// <summary>It is the side that dealt the losses whose grudge rises.</summary>
    private static void ResentBattle(BattleFought fact)
    {
        if (Combat.UnitsLost(fact.Battle, Side.First) > 0)
        {
            AddGrudge(fact.Second, fact.First, 1);
        }
        if (Combat.UnitsLost(fact.Battle, Side.Second) > 0)
        {
            AddGrudge(fact.First, fact.Second, 1);
        }
    }

    private static void ResentConquest(PlanetCaptured fact) => AddGrudge(fact.Loser, fact.Attacker, ConquestGrudge);

    public static void SubscribeGrudges(World world) => world.Bus.Subscribe(fact =>
    {
        switch (fact)
        {
            case BattleFought battle:
                ResentBattle(battle);
                break;
            case PlanetCaptured conquest:
                ResentConquest(conquest);
                break;
        }
    });

    public static void AgeRelations(World world)
    {
        bool grudgesFade = world.Turn % GrudgeFadeTurns == 0;
        foreach (Empire empire in world.Empires)
        {
            for (int other = 0; grudgesFade && other < empire.Grudge.Length; other++)
            {
                empire.Grudge[other] = Math.Max(0, empire.Grudge[other] - 1);
            }
            if (empire.OfferTurn is { } offered && world.Turn - offered > OfferTurns)
            {
                empire.OfferTurn = null;
            }
        }
    }
}
