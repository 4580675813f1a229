#ifndef COSMOS_SAVE_JOURNAL_H
#define COSMOS_SAVE_JOURNAL_H

#include "rules/world.h"
#include "save/document.h"

void read_journal(Document *document, World *world);

#endif
