/* Numbers are 32 bits and wrap around. Division rounds toward zero, and by zero it gives zero. */
#include "rules/doctrine.h"

typedef struct {
    int32_t stack[MAX_STACK];
    int depth, next, overrun;
} Machine;

static void push(Machine *machine, int32_t value) {
    if (machine->depth == MAX_STACK) {
        machine->overrun = OVERRUN_FULL_STACK;
    } else {
        machine->stack[machine->depth++] = value;
    }
}

static int32_t pop(Machine *machine) {
    if (machine->depth == 0) {
        machine->overrun = OVERRUN_EMPTY_STACK;
        return 0;
    }
    return machine->stack[--machine->depth];
}

static int32_t wrap(int64_t value) {
    int64_t low = value & UINT32_MAX;
    return (int32_t)(low > INT32_MAX ? low - UINT32_MAX - 1 : low);
}

static int64_t calculate(Operation operation, int64_t left, int64_t right) {
    switch (operation) {
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    case OP_DIVIDE:
        return right == 0 ? 0 : left / right;
    case OP_REMAINDER:
        return right == 0 ? 0 : left % right;
    case OP_LESS:
        return left < right;
    case OP_AT_MOST:
        return left <= right;
    case OP_GREATER:
        return left > right;
    case OP_AT_LEAST:
        return left >= right;
    case OP_EQUAL:
        return left == right;
    default:
        return left != right;
    }
}

static void combine(Machine *machine, Operation operation) {
    int32_t right = pop(machine);
    int32_t left = pop(machine);
    if (operation == OP_SWAP) {
        push(machine, right);
        push(machine, left);
    } else {
        push(machine, wrap(calculate(operation, left, right)));
    }
}

static void execute(Machine *machine, const Instruction *instruction, int32_t *registers,
                    Dice *dice) {
    int32_t operand = instruction->operands[0];
    switch (instruction->operation) {
    case OP_PUSH:
        push(machine, operand);
        break;
    case OP_DUPLICATE: {
        int32_t top = pop(machine);
        push(machine, top);
        push(machine, top);
        break;
    }
    case OP_DROP:
        pop(machine);
        break;
    case OP_RANDOM:
        push(machine, below(dice, 100));
        break;
    case OP_END:
        machine->next = INT32_MAX;
        break;
    case OP_JUMP:
        machine->next = operand;
        break;
    case OP_IF:
        machine->next = pop(machine) != 0 ? operand : machine->next;
        break;
    case OP_BRANCH:
        machine->next = pop(machine) != 0 ? operand : instruction->operands[1];
        break;
    case OP_STORE:
        registers[operand] = pop(machine);
        break;
    case OP_RECALL:
        push(machine, registers[operand]);
        break;
    default:
        combine(machine, instruction->operation);
    }
}

Decision run_doctrine(const Doctrine *doctrine, int32_t *registers, Dice *dice) {
    Machine machine = {.overrun = OVERRUN_NONE};
    for (int steps = 0; machine.next < doctrine->length && machine.overrun == OVERRUN_NONE;
         steps++) {
        if (steps == MAX_STEPS) {
            return (Decision){0, OVERRUN_STEPS};
        }
        execute(&machine, &doctrine->code[machine.next++], registers, dice);
    }
    int32_t top = machine.overrun == OVERRUN_NONE ? pop(&machine) : 0;
    return (Decision){top >= 0 && top < TACTIC_COUNT ? top : 0, machine.overrun};
}
