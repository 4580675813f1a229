#ifndef COSMOS_RULES_DOCTRINE_H
#define COSMOS_RULES_DOCTRINE_H

#include "core/dice.h"
#include "rules/limits.h"
#include "rules/tables_generated.h"

#include <stdint.h>

/* A player's program for choosing tactics, compiled, and the stack machine that runs it. */

enum {
    MAX_PROGRAM_WORDS = 256,
    MAX_NAME_LENGTH = 24,
    MAX_REGISTERS = 16,
    MAX_STACK = 32,
    MAX_STEPS = 1000
};

typedef enum {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_DUPLICATE,
    OP_DROP,
    OP_SWAP,
    OP_RANDOM,
    OP_END,
    OP_JUMP,
    OP_IF,
    OP_BRANCH,
    OP_STORE,
    OP_RECALL,
    OP_PUSH /* the only one without a word of its own */
} Operation;

/* An operand is a number, a register or the place of an instruction. */
typedef struct {
    Operation operation;
    int32_t operands[2];
} Instruction;

typedef struct {
    bool in_force;
    int length;
    Instruction code[MAX_PROGRAM_WORDS];
    char source[MAX_PROGRAM_WORDS * (MAX_NAME_LENGTH + 2)]; /* its words, one space between */
} Doctrine;

/* The read-only registers come first, and the program's own keep their values for one battle. */
enum { REGISTER_COUNT = SENSOR_COUNT + MAX_REGISTERS };

typedef struct {
    int tactic, overrun;
} Decision;

Decision run_doctrine(const Doctrine *doctrine, int32_t *registers, Dice *dice);

#endif
