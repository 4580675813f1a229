#ifndef COSMOS_CLI_RECORDING_H
#define COSMOS_CLI_RECORDING_H

#include "cli/files.h"
#include "cli/lines.h"
#include "cli/options.h"
#include "cli/stores.h"

/* The words of a recording, which docs/spec/recordings.md describes. */
#define RECORDING_HEADER "cosmos replay"
extern const char *const FILE_IDS[FILE_COUNT];
extern const char *const READ_IDS[READ_COUNT];
extern const char *const SKIP_IDS[2]; /* LINE_TOO_LONG, LINE_NOT_TEXT */

/* Stands between the game and its storage, and notes what a replay could not know by itself. */
typedef struct {
    Log log;
    Storage storage;
    Memory replayed; /* what a replay would hold by now */
} Recorder;

Storage start_recording(Recorder *recorder, Screen *screen, const Options *options,
                        Storage storage);

/* The header names the edition, which a loaded game only has once it has started. */
void record_header(Recorder *recorder, Screen *screen, const Edition *edition);

void record_command(Recorder *recorder, const char *command);
void record_skip(Recorder *recorder, LineStatus status);

#endif
