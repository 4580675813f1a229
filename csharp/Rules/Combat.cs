using Cosmos.Core;

namespace Cosmos.Rules;

internal enum Side
{
    First,
    Second,
}

/// <summary>Weapons and armour are bonuses, in percent.</summary>
internal readonly record struct Force(Counts<Unit> Units, int Weapons = 0, int Armor = 0)
{
    public Ships Ships => new(Units[Unit.Interceptor], Units[Unit.Bomber], Units[Unit.Frigate], Units[Unit.Cruiser]);

    public static Force Of(Ships ships, int forts, int weapons = 0, int armor = 0) =>
        new(new([ships.Interceptors, ships.Bombers, ships.Frigates, ships.Cruisers, forts]), weapons, armor);
}

internal sealed record Round(Force First, Force Second)
{
    public Force this[Side side] => side == Side.First ? First : Second;
}

/// <summary>
/// Round 0 is how the two sides began, and round N what was left after it. Only a battle with tactics
/// has exchanges, one for each round from 1.
/// </summary>
internal sealed record BattleRecord(List<Round> Rounds, List<Exchange>? Exchanges = null)
{
    public Round Start => Rounds[0];

    public Round End => Rounds[^1];

    public int CountOverruns(Side side) => Exchanges?.Count(exchange => exchange[side].Overrun != Overrun.None) ?? 0;
}

/// <summary>
/// Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and damage
/// too small to destroy a unit carries into the next round.
/// </summary>
internal static class Combat
{
    private static readonly int[] Plain = [100, 100, 100, 100, 100];

    public static int CountUnits(Force force) => force.Units.Total;

    public static int TotalHull(Force force)
    {
        int hull = 0;
        foreach (Unit kind in UnitTable.All)
        {
            hull += force.Units[kind] * kind.Row().Hull;
        }
        return hull;
    }

    /// <summary>What the force would deal if the enemy had only units of this kind.</summary>
    private static int Firepower(Force force, Unit target)
    {
        int damage = 0;
        foreach (Unit kind in UnitTable.All)
        {
            damage += force.Units[kind] * kind.Row().Damage[(int)target];
        }
        return damage * (100 + force.Weapons) / 100;
    }

    /// <summary>
    /// Returns what is left of the target, whose wounds are the damage that it carries. The percents say
    /// how hard each kind is hit.
    /// </summary>
    public static Force Fire(Force shooter, Force target, Counts<Unit> wounds, int[] percents)
    {
        var left = new Counts<Unit>(UnitTable.Count);
        int totalHull = TotalHull(target);
        foreach (Unit kind in UnitTable.All)
        {
            int count = target.Units[kind];
            if (count == 0)
            {
                continue;
            }
            int share = 100 * count * kind.Row().Hull / totalHull;
            int toughness = kind.Row().Hull * (100 + target.Armor) / 100;
            int damage = wounds[kind] + Firepower(shooter, kind) * share / 100 * percents[(int)kind] / 100;
            int destroyed = Math.DivRem(damage, toughness, out wounds[kind]);
            left[kind] = Math.Max(0, count - destroyed);
        }
        return target with { Units = left };
    }

    public static bool GoesOn(List<Round> rounds) =>
        rounds.Count <= Limits.MaxRounds && CountUnits(rounds[^1].First) > 0 && CountUnits(rounds[^1].Second) > 0;

    public static BattleRecord Fight(Force first, Force second)
    {
        var firstWounds = new Counts<Unit>(UnitTable.Count);
        var secondWounds = new Counts<Unit>(UnitTable.Count);
        var rounds = new List<Round>(Limits.MaxRounds + 1) { new(first, second) };
        while (GoesOn(rounds))
        {
            (first, second) = (Fire(second, first, firstWounds, Plain), Fire(first, second, secondWounds, Plain));
            rounds.Add(new Round(first, second));
        }
        return new BattleRecord(rounds);
    }

    public static int UnitsLost(BattleRecord battle, Side side) =>
        CountUnits(battle.Start[side]) - CountUnits(battle.End[side]);

    public static Side? BattleWinner(BattleRecord battle) =>
        (CountUnits(battle.End.First), CountUnits(battle.End.Second)) switch
        {
            (not 0, 0) => Side.First,
            (0, not 0) => Side.Second,
            _ => null,
        };
}
