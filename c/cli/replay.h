#ifndef COSMOS_CLI_REPLAY_H
#define COSMOS_CLI_REPLAY_H

#include "cli/lines.h"
#include "cli/options.h"
#include "cli/stores.h"
#include "core/words.h"

/* A recording being read. It is always one command ahead, because the lines after a command say
 * what that command found in the files. */
typedef struct {
    const char *path;
    LineReader reader;
    LineStatus status; /* of the line ahead, which `words` holds */
    Words words;
    bool malformed;
    Memory *memory;
    Text command;
} Replay;

/* Adds the recording's options to those not given. Returns an exit status. */
int open_replay(Replay *replay, Screen *screen, Options *options, Memory *memory);

/* Sets replay->command for LINE_OK. Gives LINE_END where the recording is malformed too. */
LineStatus next_replayed(Replay *replay);

int close_replay(Replay *replay, Screen *screen); /* returns an exit status */

#endif
