#ifndef COSMOS_UI_NEWS_H
#define COSMOS_UI_NEWS_H

#include "save/journal.h"
#include "ui/screen.h"

/* Hears a world's facts, writes them into the journal as news, and shows each new line. */
typedef struct {
    Screen *screen;
    World *world;
    Journal *journal;
    bool json;
    Text published; /* under --json, the lines shown during this command */
} Reporter;

void subscribe_news(Reporter *reporter);
void show_news(Screen *screen, const World *world, const Journal *journal);

#endif
