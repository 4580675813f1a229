// A battle in which a side has a doctrine. Each round both sides choose a tactic, the dice say who opens, and the
// other side answers with the units that it has left.
// Invariant: both choose before either strikes, so neither doctrine can read the other's move of the same round.
// Specification: docs/spec/doctrines.md, "A battle with tactics".

using Cosmos.Core;

namespace Cosmos.Rules;

internal static class Tactics
{
    private const int EvenChance = 50;

    public static bool IsFoiled(Edition edition, Move move, Move answer) =>
        answer.Tactic is { } tactic && edition[tactic].Foils == move.Tactic;

    /// <summary>A side without a doctrine uses the first tactic.</summary>
    public static BattleRecord FightWithTactics(
        Edition edition, Round start, Doctrine? first, Doctrine? second, Dice dice)
    {
        var battle = new BattleRecord(start);
        var one = new Commander(edition, dice, battle, Side.First, first);
        var other = new Commander(edition, dice, battle, Side.Second, second);
        while (battle.GoesOn)
        {
            one.ChooseMove();
            other.ChooseMove();
            (Commander opener, Commander answerer) =
                dice.Chance(EvenChance + one.Speed - other.Speed) ? (one, other) : (other, one);
            opener.Strike(answerer);
            answerer.Strike(opener);
            battle.Add(new Round(one.Force, other.Force, new Exchange(opener.Side, one.Move, other.Move)));
        }
        return battle;
    }

    /// <summary>Leads one side. Its doctrine's registers keep their values for the whole battle.</summary>
    private sealed class Commander(Edition edition, Dice dice, BattleRecord battle, Side side, Doctrine? doctrine)
    {
        private const int NoTactic = -1;

        private readonly Combatant combatant = new(edition, battle.Start[side]);
        private readonly Machine machine = new(dice);

        public Side Side => side;

        public Force Force => combatant.Force;

        public Move Move { get; private set; } = new(Tactic: null);

        public int Speed => Move.Tactic is { } tactic ? edition[tactic].Speed : 0;

        public void ChooseMove()
        {
            Move? blow = battle.End.Moves?[side.Opponent()];
            if (blow is { Special: true, Tactic: { } tactic } && edition[tactic].Special == Special.Stun)
            {
                Move = new Move(Tactic: null);
            }
            else if (doctrine is null)
            {
                Move = new Move(Machine.DefaultTactic);
            }
            else
            {
                ReadSensors(blow?.Tactic);
                Move = machine.RunDoctrine(doctrine);
            }
        }

        public void Strike(Commander enemy)
        {
            if (Move.Tactic is not { } kind || Force.CountUnits == 0)
            {
                return;
            }
            TacticRow tactic = edition[kind];
            int roll = tactic.Roll.Throw(dice);
            int power = roll * (IsFoiled(edition, Move, enemy.Move) ? edition.FoiledPercent : 100) / edition.PlainRoll;
            enemy.combatant.Fire(Force, target => power * edition[tactic.DamageType].Percents[target] / 100);
            bool special = tactic.Special != Special.None && enemy.Force.CountUnits > 0 && dice.Chance(tactic.Chance);
            if (special && tactic.Special == Special.KnockOut)
            {
                enemy.combatant.KnockOut();
            }
            Move = Move with { Roll = roll, Special = special };
        }

        private void ReadSensors(Tactic? enemyTactic)
        {
            Force enemy = battle.End[side.Opponent()];
            machine[Sensor.Round] = battle.RoundsFought + 1;
            machine[Sensor.Damage] = Combat.TotalHull(edition, battle.Start[side]) - Combat.TotalHull(edition, Force);
            machine[Sensor.Strength] = Combat.ForceStrength(edition, Force);
            machine[Sensor.EnemyStrength] = Combat.ForceStrength(edition, enemy);
            machine[Sensor.EnemyTactic] = enemyTactic is { } tactic ? (int)tactic : NoTactic;
            foreach (UnitRow unit in edition.Units)
            {
                machine[unit.Sensor] = Force.Units[unit.Kind];
                machine[unit.EnemySensor] = enemy.Units[unit.Kind];
            }
        }
    }
}
