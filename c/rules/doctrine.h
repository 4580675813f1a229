#ifndef COSMOS_RULES_DOCTRINE_H
#define COSMOS_RULES_DOCTRINE_H

#include "core/dice.h"
#include "rules/limits.h"

#include <stdint.h>

/* A player's program for choosing tactics, compiled, and the stack machine that runs it. */

/* An operand is a number, a register or the place of an instruction. */
typedef struct {
    OperationId operation;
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
