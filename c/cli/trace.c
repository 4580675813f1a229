#include "cli/trace.h"

#include "cli/checks.h"
#include "cli/console.h"
#include "core/checksum.h"
#include "save/writer.h"

enum { FLUSH_BYTES = 65536 };

uint32_t state_checksum(const World *world) {
    Text state = {0};
    write_state(&state, world);
    uint32_t sum = checksum(state.bytes);
    free_text(&state);
    return sum;
}

static void trace_step(Trace *trace, const World *world, int turn, PhaseId phase,
                       const char *step) {
    if (CHECKS_INVARIANTS) {
        check_invariants(world, trace->journal, phase);
    }
    if (trace->log.path == NULL) {
        return;
    }
    Text *text = &trace->log.pending;
    append_number(text, trace->game);
    append_char(text, ' ');
    append_number(text, turn);
    append_char(text, ' ');
    append(text, step);
    append_char(text, ' ');
    append_number(text, world->dice.state);
    append_char(text, ' ');
    append_number(text, state_checksum(world));
    append_char(text, '\n');
    if (trace->with_state) {
        write_state(text, world);
    }
    if (text->length >= FLUSH_BYTES) {
        flush_log(&trace->log);
    }
}

static void trace_phase(void *trace, const World *world, int turn, int phase) {
    trace_step(trace, world, turn, phase, PHASE_IDS[phase]);
}

void trace_command(Trace *trace, const World *world) {
    trace_step(trace, world, world->turn, PHASE_UPKEEP, "command");
    flush_log(&trace->log);
}

const Observer *observer_of(const Trace *trace) {
    return CHECKS_INVARIANTS || trace->log.path != NULL ? &trace->observer : NULL;
}

int open_trace(Trace *trace, Screen *screen, const Options *options) {
    const char *path = options->paths[OPTION_TRACE];
    *trace =
        (Trace){.with_state = options->given[OPTION_TRACE_STATE], .observer = {trace_phase, trace}};
    return open_log(&trace->log, path)
               ? EXIT_DONE
               : refuse_file(screen, path, translate(screen, MSG_FILE_UNWRITABLE));
}

int close_trace(Trace *trace, Screen *screen) {
    return close_log(&trace->log)
               ? EXIT_DONE
               : refuse_file(screen, trace->log.path, translate(screen, MSG_FILE_UNWRITABLE));
}
