package cosmos.rules;

import cosmos.core.Dice;
import cosmos.rules.TablesGenerated.Overrun;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Tactic;

import java.util.List;

/** A player's program for choosing tactics, compiled, and the stack machine that runs it. */
public final class Doctrine {
    /** The sensors come first, and then the program's own 16. */
    static final int REGISTER_COUNT = Sensor.ALL.length + 16;

    private static final int MAX_STACK = 32;
    private static final int MAX_STEPS = 1000;

    /** An operand is a number, a register or the place of an instruction. */
    record Instruction(Operation operation, int... operands) {}

    record Decision(Tactic tactic, Overrun overrun) {}

    /** Its words in lower case, with one space between. */
    public final String source;

    private final List<Instruction> code;

    Doctrine(String source, List<Instruction> code) {
        this.source = source;
        this.code = code;
    }

    private final class Machine {
        private final int[] stack = new int[MAX_STACK];
        private int depth;
        private int next;
        private Overrun overrun = Overrun.NONE;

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

        private static int wrap(long value) {
            return (int) value;
        }

        private static long truth(boolean holds) {
            return holds ? 1 : 0;
        }

        private static long calculate(Operation operation, long left, long right) {
            return switch (operation) {
                case ADD -> left + right;
                case SUBTRACT -> left - right;
                case MULTIPLY -> left * right;
                case DIVIDE -> right == 0 ? 0 : left / right;
                case REMAINDER -> right == 0 ? 0 : left % right;
                case LESS -> truth(left < right);
                case AT_MOST -> truth(left <= right);
                case GREATER -> truth(left > right);
                case AT_LEAST -> truth(left >= right);
                case EQUAL -> truth(left == right);
                case UNEQUAL -> truth(left != right);
                default -> throw new AssertionError(operation);
            };
        }

        private void combine(Operation operation) {
            int right = pop();
            int left = pop();
            if (operation == Operation.SWAP) {
                push(right);
                push(left);
            } else {
                push(wrap(calculate(operation, left, right)));
            }
        }

        private void execute(Instruction instruction, int[] registers, Dice dice) {
            int[] operands = instruction.operands();
            switch (instruction.operation()) {
                case PUSH -> push(operands[0]);
                case DUPLICATE -> {
                    int top = pop();
                    push(top);
                    push(top);
                }
                case DROP -> pop();
                case RANDOM -> push(dice.below(100));
                case END -> next = code.size();
                case JUMP -> next = operands[0];
                case IF -> next = pop() != 0 ? operands[0] : next;
                case BRANCH -> next = pop() != 0 ? operands[0] : operands[1];
                case STORE -> registers[operands[0]] = pop();
                case RECALL -> push(registers[operands[0]]);
                default -> combine(instruction.operation());
            }
        }
    }

    Decision runDoctrine(int[] registers, Dice dice) {
        Machine machine = new Machine();
        for (int steps = 0;
                machine.next < code.size() && machine.overrun == Overrun.NONE;
                steps++) {
            if (steps == MAX_STEPS) {
                return new Decision(Tactic.ALL[0], Overrun.STEPS);
            }
            machine.execute(code.get(machine.next++), registers, dice);
        }
        int top = machine.overrun == Overrun.NONE ? machine.pop() : 0;
        return new Decision(
                Tactic.ALL[top >= 0 && top < Tactic.ALL.length ? top : 0], machine.overrun);
    }
}
