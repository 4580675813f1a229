/* The stack machine that runs a compiled doctrine for one round. Numbers are 32 bits and wrap
 * around. Division rounds toward zero, and by zero it gives zero.
 * Invariant: every program ends, and gives a tactic. One that breaks a limit gets the first
 * tactic and an overrun that says why.
 * Specification: docs/spec/doctrines.md, "Running". */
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

/* Signed overflow is undefined in C, so sums are made in 64 bits and cut back here. */
static int32_t wrap(int64_t value) {
    int64_t low = value & UINT32_MAX;
    return (int32_t)(low > INT32_MAX ? low - UINT32_MAX - 1 : low);
}

static int64_t calculate(OperationId operation, int64_t left, int64_t right) {
    switch (operation) {
    case OPERATION_ADD:
        return left + right;
    case OPERATION_SUBTRACT:
        return left - right;
    case OPERATION_MULTIPLY:
        return left * right;
    case OPERATION_DIVIDE:
        return right == 0 ? 0 : left / right;
    case OPERATION_REMAINDER:
        return right == 0 ? 0 : left % right;
    case OPERATION_LESS:
        return left < right;
    case OPERATION_AT_MOST:
        return left <= right;
    case OPERATION_GREATER:
        return left > right;
    case OPERATION_AT_LEAST:
        return left >= right;
    case OPERATION_EQUAL:
        return left == right;
    default:
        return left != right;
    }
}

static void combine(Machine *machine, OperationId operation) {
    int32_t right = pop(machine);
    int32_t left = pop(machine);
    if (operation == OPERATION_SWAP) {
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
    case OPERATION_PUSH:
        push(machine, operand);
        break;
    case OPERATION_DUPLICATE: {
        int32_t top = pop(machine);
        push(machine, top);
        push(machine, top);
        break;
    }
    case OPERATION_DROP:
        pop(machine);
        break;
    case OPERATION_RANDOM:
        push(machine, below(dice, 100));
        break;
    case OPERATION_END:
        machine->next = INT32_MAX;
        break;
    case OPERATION_JUMP:
        machine->next = operand;
        break;
    case OPERATION_IF:
        machine->next = pop(machine) != 0 ? operand : machine->next;
        break;
    case OPERATION_BRANCH:
        machine->next = pop(machine) != 0 ? operand : instruction->operands[1];
        break;
    case OPERATION_STORE:
        registers[operand] = pop(machine);
        break;
    case OPERATION_RECALL:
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
