using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>A side has no tactic if it had lost the round, and a roll of 0 if it did not strike.</summary>
internal sealed record Move(Tactic? Tactic, int Roll = 0, bool Special = false, Overrun Overrun = Overrun.None);

/// <summary>What the two sides did in one round.</summary>
internal sealed record Exchange(Side Opener, Move First, Move Second)
{
    public Move this[Side side] => side == Side.First ? First : Second;
}

/// <summary>
/// A battle in which a side has a doctrine. Each round both sides choose, the dice say who opens, and
/// the other answers with the units that it has left.
/// </summary>
internal static class Tactics
{
    public static int ForceStrength(Force force)
    {
        int strength = 0;
        foreach (Unit kind in UnitTable.All)
        {
            strength += force.Units[kind] * kind.Row().Strength;
        }
        return strength;
    }

    private static void ReadSensors(Fighter own, Fighter enemy, int round)
    {
        var sensors = new Counts<Sensor>(own.Registers);
        sensors[Sensor.Round] = round;
        sensors[Sensor.Damage] = own.StartHull - Combat.TotalHull(own.Force);
        sensors[Sensor.Strength] = ForceStrength(own.Force);
        sensors[Sensor.EnemyStrength] = ForceStrength(enemy.Force);
        sensors[Sensor.EnemyTactic] = (int?)enemy.Move.Tactic ?? -1;
        own.Force.Units.Values.CopyTo(own.Registers, (int)Sensor.Interceptors);
        enemy.Force.Units.Values.CopyTo(own.Registers, (int)Sensor.EnemyInterceptors);
    }

    private static bool IsStunned(Move blow) => blow.Special && blow.Tactic?.Row().Special == Special.Stun;

    private static Move ChooseMove(Fighter own, Fighter enemy, int round, Dice dice)
    {
        if (IsStunned(enemy.Move))
        {
            return new Move(Tactic: null);
        }
        if (own.Doctrine is not { } doctrine)
        {
            return new Move(TacticTable.All[0]);
        }
        ReadSensors(own, enemy, round);
        return new Machine(doctrine, own.Registers, dice).RunDoctrine();
    }

    private static int SpeedOf(Move move) => move.Tactic?.Row().Speed ?? 0;

    public static bool IsFoiled(Tactic tactic, Move answer) => answer.Tactic?.Row().Foils == (int)tactic;

    private static int RollDamage(TacticRow tactic, Dice dice)
    {
        int total = tactic.Roll[2];
        for (int die = 0; die < tactic.Roll[0]; die++)
        {
            total += 1 + dice.Below(tactic.Roll[1]);
        }
        return total;
    }

    private static void KnockOut(Counts<Unit> units)
    {
        Unit heaviest = UnitTable.All.Where(kind => units[kind] > 0).MaxBy(kind => kind.Row().Hull);
        units[heaviest]--;
    }

    private static void MakeMove(Fighter shooter, Fighter target, Dice dice)
    {
        if (shooter.Move.Tactic is not { } tactic || Combat.CountUnits(shooter.Force) == 0)
        {
            return;
        }
        TacticRow row = tactic.Row();
        int roll = RollDamage(row, dice);
        int power = roll * (IsFoiled(tactic, target.Move) ? Tables.FoiledPercent : 100) / Tables.PlainRoll;
        int[] percents = Array.ConvertAll(row.DamageType.Row().Percents, percent => power * percent / 100);
        target.Force = Combat.Fire(shooter.Force, target.Force, target.Wounds, percents);
        bool special = row.Special != Special.None && Combat.CountUnits(target.Force) > 0 && dice.Chance(row.Chance);
        if (special && row.Special == Special.KnockOut)
        {
            KnockOut(target.Force.Units); // The fire made these counts, so no earlier round shares them.
        }
        shooter.Move = shooter.Move with { Roll = roll, Special = special };
    }

    private static Exchange FightRound(Fighter first, Fighter second, int round, Dice dice)
    {
        (first.Move, second.Move) = (ChooseMove(first, second, round, dice), ChooseMove(second, first, round, dice));
        bool firstOpens = dice.Chance(50 + SpeedOf(first.Move) - SpeedOf(second.Move));
        (Fighter opener, Fighter other) = firstOpens ? (first, second) : (second, first);
        MakeMove(opener, other, dice);
        MakeMove(other, opener, dice);
        return new Exchange(firstOpens ? Side.First : Side.Second, first.Move, second.Move);
    }

    /// <summary>A side without a doctrine uses the first tactic.</summary>
    public static BattleRecord FightWithTactics(Round start, Doctrine? firstDoctrine, Doctrine? secondDoctrine, Dice dice)
    {
        var first = new Fighter(start.First, firstDoctrine);
        var second = new Fighter(start.Second, secondDoctrine);
        List<Round> rounds = [start];
        List<Exchange> exchanges = [];
        while (Combat.GoesOn(rounds))
        {
            exchanges.Add(FightRound(first, second, rounds.Count, dice));
            rounds.Add(new Round(first.Force, second.Force));
        }
        return new BattleRecord(rounds, exchanges);
    }

    /// <summary>One side as the battle goes on.</summary>
    private sealed class Fighter(Force start, Doctrine? doctrine)
    {
        public Doctrine? Doctrine => doctrine;

        public int StartHull { get; } = Combat.TotalHull(start);

        public int[] Registers { get; } = new int[Machine.RegisterCount];

        public Counts<Unit> Wounds { get; } = new(UnitTable.Count);

        public Force Force { get; set; } = start;

        public Move Move { get; set; } = new(Tactic: null);
    }
}
