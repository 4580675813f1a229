#ifndef COSMOS_SAVE_READER_H
#define COSMOS_SAVE_READER_H

#include "rules/world.h"
#include "save/document.h"

/* Returns a new world for the caller to free, or NULL and the reason. */
World *read_save(const Text *file, Fault *fault);

#endif
