#ifndef COSMOS_SAVE_WRITER_H
#define COSMOS_SAVE_WRITER_H

#include "core/text.h"
#include "save/journal.h"

const char *project_id(int project);

/* The state is the save without its summary, the journal and the checksum. */
void write_state(Text *text, const World *world);
void write_save(Text *text, const World *world, const Journal *journal, const char *summary);

#endif
