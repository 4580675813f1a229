package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_REGISTERS;
import static cosmos.rules.TablesGenerated.MAX_STACK;
import static cosmos.rules.TablesGenerated.MAX_STEPS;

import cosmos.core.Dice;
import cosmos.rules.TablesGenerated.Operation;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Tactic;

import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * A compiled program for choosing tactics, and the stack machine that runs it for one round. Its
 * numbers are Java's {@code int}, except that division by zero gives zero.
 *
 * <p>Invariant: every program ends, and gives a tactic. One that breaks a limit gets the first
 * tactic and an overrun that says why.
 *
 * <p>Specification: docs/spec/doctrines.md, "Running".
 */
public final class Doctrine {
    /** An operand is a number, a register or the place of an instruction. */
    record Instruction(Operation operation, int... operands) {}

    record Decision(Tactic tactic, Overrun overrun) {
        static final Decision PLAIN = new Decision(Tactic.ALL.get(0), Overrun.NONE);
    }

    /** The sensors come first. The program's own registers keep their values for one battle. */
    static final class Registers {
        static final int COUNT = Sensor.ALL.size() + MAX_REGISTERS;

        private final int[] values = new int[COUNT];

        void sense(Sensor sensor, int value) {
            values[sensor.ordinal()] = value;
        }

        int get(int register) {
            return values[register];
        }
    }

    private final class Machine {
        private final Registers registers;
        private final Dice dice;
        private final int[] stack = new int[MAX_STACK];
        private int depth;
        private Overrun overrun = Overrun.NONE;

        Machine(Registers registers, Dice dice) {
            this.registers = registers;
            this.dice = dice;
        }

        private void push(int value) {
            if (depth == MAX_STACK) {
                overrun = Overrun.FULL_STACK;
            } else {
                stack[depth++] = value;
            }
        }

        private int pop() {
            if (depth == 0) {
                overrun = Overrun.EMPTY_STACK;
                return 0;
            }
            return stack[--depth];
        }

        /** Pushes the values and goes on with the next instruction. */
        private int give(int next, int... values) {
            for (int value : values) {
                push(value);
            }
            return next;
        }

        private int combine(int next, IntBinaryOperator operator) {
            int right = pop();
            return give(next, operator.applyAsInt(pop(), right));
        }

        /** Returns the place to go on from. An operation without a case here does not compile. */
        private int execute(Instruction instruction, int next) {
            int[] operands = instruction.operands();
            return switch (instruction.operation()) {
                case ADD -> combine(next, (left, right) -> left + right);
                case SUBTRACT -> combine(next, (left, right) -> left - right);
                case MULTIPLY -> combine(next, (left, right) -> left * right);
                case DIVIDE -> combine(next, (left, right) -> right == 0 ? 0 : left / right);
                case REMAINDER -> combine(next, (left, right) -> right == 0 ? 0 : left % right);
                case LESS -> combine(next, (left, right) -> left < right ? 1 : 0);
                case AT_MOST -> combine(next, (left, right) -> left <= right ? 1 : 0);
                case GREATER -> combine(next, (left, right) -> left > right ? 1 : 0);
                case AT_LEAST -> combine(next, (left, right) -> left >= right ? 1 : 0);
                case EQUAL -> combine(next, (left, right) -> left == right ? 1 : 0);
                case UNEQUAL -> combine(next, (left, right) -> left != right ? 1 : 0);
                case PUSH -> give(next, operands[0]);
                case RECALL -> give(next, registers.get(operands[0]));
                case RANDOM -> give(next, dice.below(100));
                case SWAP -> give(next, pop(), pop());
                case DUPLICATE -> {
                    int top = pop();
                    yield give(next, top, top);
                }
                case DROP -> {
                    pop();
                    yield next;
                }
                case STORE -> {
                    registers.values[operands[0]] = pop();
                    yield next;
                }
                case END -> code.size();
                case JUMP -> operands[0];
                case IF -> pop() != 0 ? operands[0] : next;
                case BRANCH -> pop() != 0 ? operands[0] : operands[1];
            };
        }

        Decision run() {
            int place = 0;
            for (int steps = 0; place < code.size() && overrun == Overrun.NONE; steps++) {
                if (steps == MAX_STEPS) {
                    overrun = Overrun.STEPS;
                } else {
                    place = execute(code.get(place), place + 1);
                }
            }
            int top = overrun == Overrun.NONE ? pop() : 0;
            return new Decision(
                    Tactic.ALL.get(top >= 0 && top < Tactic.ALL.size() ? top : 0), overrun);
        }
    }

    private final String source;
    private final List<Instruction> code;

    Doctrine(String source, List<Instruction> code) {
        this.source = source;
        this.code = List.copyOf(code);
    }

    /** Its words in lower case, with one space between. */
    public String source() {
        return source;
    }

    Decision runDoctrine(Registers registers, Dice dice) {
        return new Machine(registers, dice).run();
    }
}
