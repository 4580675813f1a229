#ifndef COSMOS_UI_SLOTS_H
#define COSMOS_UI_SLOTS_H

#include "save/document.h"
#include "save/slots.h"
#include "ui/screen.h"

const char *describe_read(const Screen *screen, ReadStatus status);
const char *describe_fault(Screen *screen, const Fault *fault);
const char *slot_name(Screen *screen, int slot);

void mention_unfinished_game(Screen *screen, const Storage *storage);
void show_slots(Screen *screen, const Storage *storage);

#endif
