#ifndef COSMOS_RULES_COMPILER_H
#define COSMOS_RULES_COMPILER_H

#include "rules/doctrine.h"

#include <stddef.h>

/* A word of the source. Lines and columns count from 1, and columns count characters. */
typedef struct {
    const char *start;
    size_t length;
    int line, column;
} Token;

typedef struct {
    int kind; /* MISTAKE_NONE if the doctrine compiled */
    Token token;
} Mistake;

/* The source is UTF-8 with LF line ends. A mistake leaves the doctrine as it was. */
Mistake compile_doctrine(Doctrine *doctrine, const char *source);

#endif
