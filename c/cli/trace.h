#ifndef COSMOS_CLI_TRACE_H
#define COSMOS_CLI_TRACE_H

#include "cli/files.h"
#include "cli/options.h"
#include "rules/turn.h"
#include "save/journal.h"

typedef struct {
    Log log;
    bool with_state;
    int64_t game;
    Observer observer;
    const Journal *journal; /* NULL in a simulation */
} Trace;

uint32_t state_checksum(const World *world);

/* These return an exit status. A trace that was not asked for opens, and takes nothing. */
int open_trace(Trace *trace, Screen *screen, const Options *options);
int close_trace(Trace *trace, Screen *screen);

/* NULL when nobody needs to hear of the phases, which is faster. */
const Observer *observer_of(const Trace *trace);
void trace_command(Trace *trace, const World *world);

#endif
