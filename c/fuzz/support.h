#ifndef COSMOS_FUZZ_SUPPORT_H
#define COSMOS_FUZZ_SUPPORT_H

#include "cli/stores.h"
#include "ui/game.h"

/* What every target defines. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A game without files or a terminal, whose invariants are checked after every phase. */
typedef struct {
    Screen screen;
    Memory memory;
    Game game;
} Bench;

/* The variant picks the language, the colour and whether a fog mode is forced. */
void open_bench(Bench *bench, unsigned variant);
void close_bench(Bench *bench);

/* Runs a typed line, then checks that the output is fit for a terminal. */
void type_line(Bench *bench, const char *line);
void check_output(Bench *bench);

/* Aborts with the claim, unless it holds. */
void insist(bool holds, const char *claim);

#endif
