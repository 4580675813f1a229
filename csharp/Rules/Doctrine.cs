using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>In the order of the compiler's words. Only the last has none.</summary>
internal enum Operation
{
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Duplicate,
    Drop,
    Swap,
    Random,
    End,
    Jump,
    If,
    Branch,
    Store,
    Recall,
    Push,
}

/// <summary>An operand is a number, a register or the place of an instruction.</summary>
internal sealed record Instruction(Operation Operation, params int[] Operands);

/// <summary>A player's program for choosing tactics. The source is its words, with one space between.</summary>
internal sealed record Doctrine(string Source, List<Instruction> Code);

/// <summary>One run of a doctrine. Numbers are 32 bits and wrap around.</summary>
internal sealed class Machine(Doctrine doctrine, int[] registers, Dice dice)
{
    /// <summary>The sensors come first, and then the program's own 16.</summary>
    public const int RegisterCount = SensorTable.Count + 16;
    private const int MaxStack = 32;
    private const int MaxSteps = 1000;
    private readonly int[] stack = new int[MaxStack];
    private int depth;
    private int next;
    private Overrun overrun;

    private void Push(int value)
    {
        if (depth == MaxStack)
        {
            overrun = Overrun.FullStack;
            return;
        }
        stack[depth++] = value;
    }

    private int Pop()
    {
        if (depth == 0)
        {
            overrun = Overrun.EmptyStack;
            return 0;
        }
        return stack[--depth];
    }

    private static int Wrap(long value) => unchecked((int)value);

    /// <summary>In 64 bits, because dividing the lowest int by -1 would throw.</summary>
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
        _ => throw new ArgumentOutOfRangeException(nameof(operation)),
    };

    private void Combine(Operation operation)
    {
        int right = Pop();
        int left = Pop();
        if (operation == Operation.Swap)
        {
            Push(right);
            Push(left);
        }
        else
        {
            Push(Wrap(Calculate(operation, left, right)));
        }
    }

    private void Execute(Operation operation, int[] operands)
    {
        switch (operation)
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
            case Operation.Random:
                Push(dice.Below(100));
                break;
            case Operation.End:
                next = doctrine.Code.Count;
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
                Combine(operation);
                break;
        }
    }

    /// <summary>The move has its tactic, and no roll yet.</summary>
    public Move RunDoctrine()
    {
        for (int steps = 0; next < doctrine.Code.Count && overrun == Overrun.None; steps++)
        {
            if (steps == MaxSteps)
            {
                return new Move(TacticTable.All[0], Overrun: Overrun.Steps);
            }
            (Operation operation, int[] operands) = doctrine.Code[next++];
            Execute(operation, operands);
        }
        int top = overrun == Overrun.None ? Pop() : 0;
        return new Move(TacticTable.All[top is >= 0 and < TacticTable.Count ? top : 0], Overrun: overrun);
    }
}
