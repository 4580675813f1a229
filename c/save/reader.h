#ifndef COSMOS_SAVE_READER_H
#define COSMOS_SAVE_READER_H

#include "save/journal.h"

/* Returns a new world for the caller to free, and its journal; or NULL, and the reason. */
World *read_save(const Text *file, Journal *journal, Fault *fault);

#endif
