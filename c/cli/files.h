#ifndef COSMOS_CLI_FILES_H
#define COSMOS_CLI_FILES_H

#include "save/slots.h"

/* Opens a file that is not a directory. The descriptor is only set for READ_OK. */
ReadStatus open_file(const char *path, int *descriptor);

/* Stops reading as soon as the file is known to be larger than a save may be. */
ReadStatus read_file(const char *path, Text *content);

/* Replaces the file with the whole content or leaves it as it was, whenever the program dies. */
bool replace_file(const char *directory, const char *path, const Text *content);

/* A file written as the program goes: a recording or a trace. A zeroed one takes nothing. */
typedef struct {
    const char *path;
    int descriptor;
    Text pending;
    bool failed;
} Log;

/* True for a NULL path too. What is pending already stays so. */
bool open_log(Log *log, const char *path);
void flush_log(Log *log);
bool close_log(Log *log); /* false if any write failed */

#endif
