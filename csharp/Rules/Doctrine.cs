// The stack machine that runs a compiled doctrine for one round. Numbers are 32 bits and wrap around.
// Division rounds toward zero, and by zero it gives zero.
// Invariant: every program ends, and gives a tactic. One that breaks a limit gets the first tactic and an overrun.
// Specification: docs/spec/doctrines.md, "Running".

using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>An operand is a number, a register or the place of an instruction.</summary>
internal sealed record Instruction(Operation Operation, params int[] Operands);

/// <summary>A player's program for choosing tactics. The source is its words, with one space between them.</summary>
internal sealed record Doctrine(Instruction[] Code, string Source);

/// <summary>The sensors are the first registers, and a program's own follow them.</summary>
internal sealed class Machine(Dice dice)
{
    public const Tactic DefaultTactic = default;

    private readonly int[] registers = new int[All.Sensors.Length + Limits.MaxRegisters];
    private readonly Stack<int> stack = new(Limits.MaxStack);
    private int next;

    // An overrun is an outcome that doctrines meet in every round, so it is too common for an exception.
    private Overrun overrun;

    public IReadOnlyList<int> Registers => registers;

    public int this[Sensor sensor]
    {
        get => registers[(int)sensor];
        set => registers[(int)sensor] = value;
    }

    public Move RunDoctrine(Doctrine doctrine)
    {
        stack.Clear();
        (next, overrun) = (0, Overrun.None);
        for (int steps = 0; next < doctrine.Code.Length && overrun == Overrun.None; steps++)
        {
            if (steps == Limits.MaxSteps)
            {
                return new Move(DefaultTactic, Overrun: Overrun.Steps);
            }
            Execute(doctrine.Code[next++]);
        }
        int top = overrun == Overrun.None ? Pop() : 0;
        return new Move(top >= 0 && top < All.Tactics.Length ? All.Tactics[top] : DefaultTactic, Overrun: overrun);
    }

    /// <summary>In 64 bits, because dividing the least int by -1 would throw.</summary>
    private static long Calculate(Operation operation, long left, long right) => operation switch
    {
        Operation.Add => left + right,
        Operation.Subtract => left - right,
        Operation.Multiply => left * right,
        Operation.Divide => right == 0 ? 0 : left / right,
        Operation.Remainder => right == 0 ? 0 : left % right,
        Operation.Less => left < right ? 1 : 0,
        Operation.AtMost => left <= right ? 1 : 0,
        Operation.Greater => left > right ? 1 : 0,
        Operation.AtLeast => left >= right ? 1 : 0,
        Operation.Equal => left == right ? 1 : 0,
        Operation.Unequal => left != right ? 1 : 0,
        _ => throw new ArgumentOutOfRangeException(nameof(operation), operation, "The operation has no handler."),
    };

    private void Push(int value)
    {
        if (stack.Count == Limits.MaxStack)
        {
            overrun = Overrun.FullStack;
        }
        else
        {
            stack.Push(value);
        }
    }

    private int Pop()
    {
        if (!stack.TryPop(out int value))
        {
            overrun = Overrun.EmptyStack;
        }
        return value;
    }

    private void Execute(Instruction instruction)
    {
        int[] operands = instruction.Operands;
        switch (instruction.Operation)
        {
            case Operation.Push:
                Push(operands[0]);
                break;
            case Operation.Duplicate:
                int top = Pop();
                Push(top);
                Push(top);
                break;
            case Operation.Drop:
                Pop();
                break;
            case Operation.Swap:
                (int upper, int lower) = (Pop(), Pop());
                Push(upper);
                Push(lower);
                break;
            case Operation.Random:
                Push(dice.Below(100));
                break;
            case Operation.End:
                next = int.MaxValue;
                break;
            case Operation.Jump:
                next = operands[0];
                break;
            case Operation.If:
                next = Pop() != 0 ? operands[0] : next;
                break;
            case Operation.Branch:
                next = Pop() != 0 ? operands[0] : operands[1];
                break;
            case Operation.Store:
                registers[operands[0]] = Pop();
                break;
            case Operation.Recall:
                Push(registers[operands[0]]);
                break;
            default:
                (int right, int left) = (Pop(), Pop());
                Push(unchecked((int)Calculate(instruction.Operation, left, right)));
                break;
        }
    }
}
