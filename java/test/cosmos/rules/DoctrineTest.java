package cosmos.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import cosmos.core.Dice;
import cosmos.rules.Doctrine.Decision;
import cosmos.rules.Doctrine.Registers;
import cosmos.rules.TablesGenerated.MistakeKind;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Tactic;

import org.junit.jupiter.api.Test;

class DoctrineTest {
    private static int valueOf(String program) throws DoctrineMistake {
        Registers registers = new Registers();
        Doctrine doctrine = Compiler.compileDoctrine(program + " store result 0");
        assertEquals(Overrun.NONE, doctrine.runDoctrine(registers, new Dice(7)).overrun());
        return registers.get(Sensor.ALL.size());
    }

    private static Decision decide(String program) throws DoctrineMistake {
        return Compiler.compileDoctrine(program).runDoctrine(new Registers(), new Dice(7));
    }

    private static DoctrineMistake mistakeIn(String program) {
        return assertThrows(DoctrineMistake.class, () -> Compiler.compileDoctrine(program));
    }

    @Test
    void arithmeticWrapsAndRoundsTowardZero() throws DoctrineMistake {
        assertEquals(Integer.MIN_VALUE, valueOf("2147483647 1 +"));
        assertEquals(Integer.MIN_VALUE, valueOf("-2147483648 -1 /"));
        assertEquals(0, valueOf("-2147483648 -1 %"));
        assertEquals(-3, valueOf("-7 2 /"));
        assertEquals(-1, valueOf("-7 2 %"));
        assertEquals(0, valueOf("7 0 /"));
    }

    @Test
    void anOverrunGivesTheFirstTactic() throws DoctrineMistake {
        assertEquals(
                new Decision(Tactic.FLAK, Overrun.NONE),
                decide("249 again: 1 - dup if again 1 + end"));
        assertEquals(
                new Decision(Tactic.VOLLEY, Overrun.STEPS),
                decide("249 again: 1 - dup if again 1 + dup end"));
        assertEquals(
                new Decision(Tactic.VOLLEY, Overrun.FULL_STACK), decide("again: flak jump again"));
        assertEquals(new Decision(Tactic.VOLLEY, Overrun.EMPTY_STACK), decide("flak drop"));
    }

    @Test
    void columnsCountCharactersAndLimitsCountBytes() {
        DoctrineMistake mistake = mistakeIn("1\n🚀 " + "ä".repeat(13));
        assertEquals(MistakeKind.LONG_WORD, mistake.kind());
        assertEquals(2, mistake.line());
        assertEquals(3, mistake.column());
    }

    @Test
    void onlyAsciiLettersAreLowered() throws DoctrineMistake {
        assertEquals("flak end", Compiler.compileDoctrine("Flak# why\n\tEND").source());
        assertEquals(MistakeKind.UNKNOWN_WORD, mistakeIn("fla\u212A").kind()); // the Kelvin sign
    }
}
