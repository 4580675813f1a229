// A battle without tactics. Both sides fire at once. Fire is spread over the enemy's kinds by their share of its
// hull, and damage too small to destroy a unit carries into the next round.
// Invariant: the outcome depends on the two forces and the edition alone. No dice are drawn.
// Specification: docs/spec/battle.md.

using Cosmos.Core;

namespace Cosmos.Rules;

internal enum Side
{
    First,
    Second,
}

/// <summary>One side of a battle. The bonuses are in percent.</summary>
internal sealed record Force(Counts<Unit> Units, int Weapons = 0, int Armor = 0)
{
    public int CountUnits => Units.Total;

    public Ships Ships => new(Units[Unit.Interceptor], Units[Unit.Bomber], Units[Unit.Frigate], Units[Unit.Cruiser]);

    public Force With(Ships ships) => Of(ships, Units[Unit.Fort], Weapons, Armor);

    public static Force Of(Ships ships, int forts, int weapons = 0, int armor = 0) =>
        new(new(ships.Interceptors, ships.Bombers, ships.Frigates, ships.Cruisers, forts), weapons, armor);
}

/// <summary>What one side did in a round with tactics. It has no tactic if stunned, and no roll if too late.</summary>
internal sealed record Move(Tactic? Tactic, int Roll = 0, bool Special = false, Overrun Overrun = Overrun.None);

/// <summary>The moves of one round with tactics.</summary>
internal sealed record Exchange(Side Opener, Move First, Move Second)
{
    public Move this[Side side] => side == Side.First ? First : Second;
}

/// <summary>What was left after a round. Only a round with tactics has moves.</summary>
internal sealed record Round(Force First, Force Second, Exchange? Moves = null)
{
    public Force this[Side side] => side == Side.First ? First : Second;
}

/// <summary>The course of a battle. Round 0 is how the two sides began.</summary>
internal sealed class BattleRecord(Round start)
{
    private readonly List<Round> rounds = [start];

    public IReadOnlyList<Round> Rounds => rounds;

    public Round Start => rounds[0];

    public Round End => rounds[^1];

    public int RoundsFought => rounds.Count - 1;

    public bool GoesOn => RoundsFought < Limits.MaxRounds && End.First.CountUnits > 0 && End.Second.CountUnits > 0;

    /// <summary>The side that alone has units left.</summary>
    public Side? BattleWinner => (End.First.CountUnits, End.Second.CountUnits) switch
    {
        ( > 0, 0) => Side.First,
        (0, > 0) => Side.Second,
        _ => null,
    };

    public void Add(Round round) => rounds.Add(round);

    public int UnitsLost(Side side) => Start[side].CountUnits - End[side].CountUnits;

    public int CountOverruns(Side side) =>
        rounds.FindAll(round => round.Moves is { } moves && moves[side].Overrun != Overrun.None).Count;
}

/// <summary>A force while it fights, with the damage that it carries from round to round.</summary>
internal sealed class Combatant(Edition edition, Force start)
{
    private readonly int[] wounds = new int[edition.Units.Length];

    public Force Force { get; private set; } = start;

    /// <summary>Takes the shooter's fire. The percents say how hard each kind is hit, if not in full.</summary>
    public void Fire(Force shooter, Func<Unit, int>? percents = null)
    {
        int hull = Combat.TotalHull(edition, Force);
        int[] left = Force.Units.ToArray();
        for (int kind = 0; kind < left.Length; kind++)
        {
            if (left[kind] > 0)
            {
                UnitRow unit = edition.Units[kind];
                int share = 100 * left[kind] * unit.Hull / hull;
                int toughness = unit.Hull * (100 + Force.Armor) / 100;
                int percent = percents?.Invoke(unit.Kind) ?? 100;
                wounds[kind] += Firepower(shooter, unit.Kind) * share / 100 * percent / 100;
                left[kind] -= Math.Min(wounds[kind] / toughness, left[kind]);
                wounds[kind] %= toughness;
            }
        }
        Force = Force with { Units = new(left) };
    }

    /// <summary>Loses one unit of the kind with the heaviest hull. It must have one.</summary>
    public void KnockOut()
    {
        Unit heaviest = Array.FindAll(edition.Units, unit => Force.Units[unit.Kind] > 0)
            .Aggregate((best, unit) => unit.Hull > best.Hull ? unit : best).Kind;
        Force = Force with { Units = Force.Units.With(heaviest, Force.Units[heaviest] - 1) };
    }

    /// <summary>What the shooter would deal if it faced only units of this kind.</summary>
    private int Firepower(Force shooter, Unit target)
    {
        int damage = 0;
        foreach (UnitRow unit in edition.Units)
        {
            damage += shooter.Units[unit.Kind] * unit.Damage[target];
        }
        return damage * (100 + shooter.Weapons) / 100;
    }
}

internal static class Combat
{
    public static Side Opponent(this Side side) => side == Side.First ? Side.Second : Side.First;

    public static int TotalHull(Edition edition, Force force) => Weigh(edition, force, unit => unit.Hull);

    public static int ForceStrength(Edition edition, Force force) => Weigh(edition, force, unit => unit.Strength);

    public static BattleRecord Fight(Edition edition, Force first, Force second)
    {
        var battle = new BattleRecord(new Round(first, second));
        var one = new Combatant(edition, first);
        var other = new Combatant(edition, second);
        while (battle.GoesOn)
        {
            one.Fire(shooter: battle.End.Second);
            other.Fire(shooter: battle.End.First);
            battle.Add(new Round(one.Force, other.Force));
        }
        return battle;
    }

    private static int Weigh(Edition edition, Force force, Func<UnitRow, int> weight)
    {
        int total = 0;
        foreach (UnitRow unit in edition.Units)
        {
            total += force.Units[unit.Kind] * weight(unit);
        }
        return total;
    }
}
