// The arena, where two doctrines fight outside any game.
// Invariant: both get the same fleet, and they change sides with every fight, so only the doctrines decide who wins.
// Specification: docs/spec/doctrines.md, "The arena".

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>A doctrine, and how it has done so far.</summary>
internal sealed class Contestant(Doctrine doctrine)
{
    public Doctrine Doctrine => doctrine;

    public long Wins { get; private set; }

    public long Overruns { get; private set; }

    public void Record(Bout bout, Side side)
    {
        Wins += bout.Winner == side ? 1 : 0;
        Overruns += bout.Battle.CountOverruns(side);
    }
}

/// <summary>The winner is the side with more strength left.</summary>
internal sealed record Bout(BattleRecord Battle, Side? Winner);

internal sealed class Arena(Edition edition, uint seed)
{
    /// <summary>Plays the fight of this number.</summary>
    public Bout StageFight(Doctrine first, Doctrine second, int number)
    {
        var dice = new Dice(unchecked(seed + (uint)number));
        Force fleet = DrawFleet(dice);
        BattleRecord battle = Tactics.FightWithTactics(edition, new Round(fleet, fleet), first, second, dice);
        int lead = Combat.ForceStrength(edition, battle.End.First) - Combat.ForceStrength(edition, battle.End.Second);
        return new Bout(battle, lead switch { > 0 => Side.First, < 0 => Side.Second, 0 => null });
    }

    public void HoldContest(Contestant first, Contestant second, int fights)
    {
        for (int number = 0; number < fights; number++)
        {
            Bout bout = StageFight(first.Doctrine, second.Doctrine, number);
            first.Record(bout, Side.First);
            second.Record(bout, Side.Second);
            (first, second) = (second, first);
        }
    }

    /// <summary>One kind makes up most of the fleet, so that there is a situation to read.</summary>
    private Force DrawFleet(Dice dice)
    {
        Unit main = All.Units[dice.Below(All.Units.Length)];
        var units = new Counts<Unit>(
            Array.ConvertAll(edition.Units, unit => dice.Below(edition.ArenaUnits[unit.Kind] / 3 + 1)));
        return new Force(units.With(main, units[main] + edition.ArenaUnits[main]));
    }
}
