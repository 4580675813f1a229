#ifndef COSMOS_UI_ARGUMENTS_H
#define COSMOS_UI_ARGUMENTS_H

#include "ui/game.h"

/* The words of a command are read from the left. A reader that finds a wrong word, or none, says so
 * and returns NONE. */

int argument_count(const Game *game);         /* of those not yet read */
const char *peek_word(const Game *game);      /* empty at the end */
bool take_word(Game *game, const char *word); /* only if it is next */
bool is_numeral(const char *word);

const char *usage_of(Screen *screen, const CommandRow *row);
void refuse_usage(Game *game);
bool finish_arguments(Game *game); /* refuses the command if a word is left */

int number_argument(Game *game, int lowest, int highest);

/* What an argument may be. A title is how the screen writes the thing; `messages` may be NULL. */
typedef struct {
    const char *const *ids;
    const int *messages;
    int count;
} Choices;

extern const Choices BUILDING_CHOICES, SHIP_CHOICES, TECH_CHOICES;

/* How many of the choices the word could mean. `found` gets their indexes. */
int match_choices(Game *game, const char *word, Choices choices, int *found);

/* Whether the next word could mean one of the choices. */
bool names_choice(Game *game, Choices choices);
int choice_argument(Game *game, Choices choices);

/* Makes one word of all that are left, for a name with spaces in it. */
void join_arguments(Game *game);

void refuse_ambiguous(Game *game, const char *names);
void suggest_nearest(Game *game, const char *word, const char *const *names, int count);

#endif
