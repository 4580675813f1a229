#ifndef COSMOS_UI_NAMES_H
#define COSMOS_UI_NAMES_H

#include "rules/economy.h"
#include "rules/world.h"
#include "ui/screen.h"

/* How things are called on the screen, where systems and planets count from 1. */

extern const char *const EMPIRE_LETTERS[EMPIRE_COUNT]; /* in lower case, as commands take them */

const char *in_colours_of(Screen *screen, const World *world, int seat, const char *string);
const char *small_letter(const World *world, int seat);
const char *capital_letter(const World *world, int seat);
const char *empire_name(Screen *screen, const World *world, int seat);
const char *lettered_empire(Screen *screen, const World *world, int seat);
const char *star_name(const Screen *screen, const World *world, int system);
const char *system_name(Screen *screen, const World *world, int system);
const char *planet_name(Screen *screen, const World *world, int index);
const char *project_name(const Screen *screen, int project);
const char *numeral_or_dash(Screen *screen, int number); /* a dash for NONE */
const char *describe_ships(Screen *screen, const int *ships);
const char *describe_price(Screen *screen, const int *amounts);

#endif
