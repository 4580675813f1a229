using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Tests;

internal static class DoctrineTests
{
    private static Move Decide(string program) =>
        new Machine(new Dice(7)).RunDoctrine(Compiler.CompileDoctrine(program));

    private static int ValueOf(string program)
    {
        var machine = new Machine(new Dice(7));
        Expect.Equal(Overrun.None, machine.RunDoctrine(Compiler.CompileDoctrine($"{program} store result 0")).Overrun);
        return machine.Registers[All.Sensors.Length];
    }

    private static (Mistake Mistake, int Line, int Column) MistakeIn(string program)
    {
        try
        {
            Compiler.CompileDoctrine(program);
            return (Mistake.None, 0, 0);
        }
        catch (DoctrineException refusal)
        {
            return (refusal.Mistake, refusal.Token.Line, refusal.Token.Column);
        }
    }

    [Test]
    public static void ArithmeticWrapsAndRoundsTowardZero()
    {
        Expect.Equal(int.MinValue, ValueOf("2147483647 1 +"));
        Expect.Equal(int.MinValue, ValueOf("-2147483648 -1 /"));
        Expect.Equal(0, ValueOf("-2147483648 -1 %"));
        Expect.Equal(-3, ValueOf("-7 2 /"));
        Expect.Equal(-1, ValueOf("-7 2 %"));
        Expect.Equal(0, ValueOf("7 0 /"));
    }

    [Test]
    public static void AnOverrunGivesTheFirstTactic()
    {
        Expect.Equal(new Move(Tactic.Flak), Decide("249 again: 1 - dup if again 1 + end"));
        Expect.Equal(
            new Move(Tactic.Volley, Overrun: Overrun.Steps), Decide("249 again: 1 - dup if again 1 + dup end"));
        Expect.Equal(new Move(Tactic.Volley, Overrun: Overrun.FullStack), Decide("again: flak jump again"));
        Expect.Equal(new Move(Tactic.Volley, Overrun: Overrun.EmptyStack), Decide("flak drop"));
    }

    [Test]
    public static void ColumnsCountCharactersAndLimitsCountBytes() =>
        Expect.Equal((Mistake.LongWord, 2, 3), MistakeIn($"1\n🚀 {new string('ä', 13)}"));

    [Test]
    public static void OnlyAsciiLettersAreLowered()
    {
        Expect.Equal("flak end", Compiler.CompileDoctrine("Flak# why\n\tEND").Source);
        Expect.Equal((Mistake.UnknownWord, 1, 1), MistakeIn("fla\u212A")); // the Kelvin sign
    }
}
