/* Reads numbers and names from the words of a command. targets.c reads places and empires. */
#include "ui/arguments.h"

#include <string.h>

const Choices BUILDING_CHOICES = {BUILDING_IDS, BUILDING_MESSAGES, BUILDING_COUNT};
const Choices SHIP_CHOICES = {UNIT_IDS, UNIT_MESSAGES, SHIP_COUNT};
const Choices TECH_CHOICES = {TECH_IDS, TECH_MESSAGES, TECH_COUNT};

int argument_count(const Game *game) {
    return max(0, game->words.count - game->place);
}

const char *peek_word(const Game *game) {
    return argument_count(game) > 0 ? game->words.items[game->place] : "";
}

bool take_word(Game *game, const char *word) {
    bool found = same(peek_word(game), word);
    game->place += found;
    return found;
}

/* Whether it is meant as a number, even a wrong one. */
bool is_numeral(const char *word) {
    return word[0] == '-' || (word[0] >= '0' && word[0] <= '9');
}

const char *usage_of(Screen *screen, const CommandRow *row) {
    return CONCAT(screen, row->words[0], *row->parameters == '\0' ? "" : " ", row->parameters);
}

void refuse_usage(Game *game) {
    reject(game, REJECTION_USAGE);
    SAY(game->screen, MSG_INPUT_USAGE,
        usage_of(game->screen, &game->world->edition->commands[game->command]));
}

bool finish_arguments(Game *game) {
    if (argument_count(game) > 0) {
        refuse_usage(game);
    }
    return argument_count(game) == 0;
}

/* NULL, after the usage, if there is none. */
static const char *next_word(Game *game) {
    if (argument_count(game) == 0) {
        refuse_usage(game);
        return NULL;
    }
    return game->words.items[game->place++];
}

int number_argument(Game *game, int lowest, int highest) {
    Screen *screen = game->screen;
    const char *word = next_word(game);
    if (word == NULL) {
        return NONE;
    }
    bool has_mark = game->world->edition->plain_arguments && word[0] == '#';
    int64_t number = 0;
    if (parse_number(word + has_mark, lowest, highest, &number)) {
        return (int)number;
    }
    reject(game, REJECTION_BAD_NUMBER);
    SAY(screen, MSG_INPUT_NUMBER, printable(screen, word, MAX_QUOTED), numeral(screen, lowest),
        numeral(screen, highest));
    return NONE;
}

static const char *folded(Screen *screen, const char *string) {
    Text text = {0};
    append_folded(&text, string);
    return keep(screen, &text);
}

static bool starts_a_word_of(const char *title, const char *word) {
    for (const char *start = title; *start != '\0'; start++) {
        if ((start == title || start[-1] == ' ') && starts_with(start, word)) {
            return true;
        }
    }
    return false;
}

typedef enum { LIKENESS_NONE, LIKENESS_TITLE, LIKENESS_PREFIX, LIKENESS_WHOLE } Likeness;

static Likeness likeness(Game *game, const char *word, Choices choices, int index) {
    Screen *screen = game->screen;
    bool plain = game->world->edition->plain_arguments;
    const char *id = choices.ids[index];
    if (same(word, id)) {
        return LIKENESS_WHOLE;
    }
    if (starts_with(id, word) || (plain && same(word, CONCAT(screen, id, "s")))) {
        return LIKENESS_PREFIX;
    }
    bool titled = plain && choices.messages != NULL &&
                  starts_a_word_of(folded(screen, translate(screen, choices.messages[index])),
                                   folded(screen, word));
    return titled ? LIKENESS_TITLE : LIKENESS_NONE;
}

/* Only the best likeness counts, so a whole name wins over another that it is the start of. */
int match_choices(Game *game, const char *word, Choices choices, int *found) {
    Likeness best = LIKENESS_TITLE;
    int count = 0;
    for (int index = 0; index < choices.count; index++) {
        Likeness own = likeness(game, word, choices, index);
        if (own > best) {
            best = own;
            count = 0;
        }
        if (own == best) {
            found[count++] = index;
        }
    }
    return count;
}

bool names_choice(Game *game, Choices choices) {
    int found[MAX_SYSTEMS];
    return argument_count(game) > 0 && match_choices(game, peek_word(game), choices, found) > 0;
}

void suggest_nearest(Game *game, const char *word, const char *const *names, int count) {
    int nearest = game->world->edition->plain_arguments ? find_close(word, names, count)
                                                        : find_nearest(word, names, count);
    if (nearest != NONE) {
        SAY(game->screen, MSG_INPUT_SUGGESTION, names[nearest]);
    }
}

void refuse_ambiguous(Game *game, const char *names) {
    reject(game, REJECTION_AMBIGUOUS);
    SAY(game->screen, MSG_INPUT_AMBIGUOUS, names);
}

int choice_argument(Game *game, Choices choices) {
    Screen *screen = game->screen;
    const char *word = next_word(game);
    if (word == NULL) {
        return NONE;
    }
    int found[MAX_SYSTEMS];
    int count = match_choices(game, word, choices, found);
    if (count == 1) {
        return found[0];
    }
    bool asks_which = count > 1 && game->world->edition->plain_arguments;
    const char *list = "";
    for (int place = 0; place < (asks_which ? count : choices.count); place++) {
        list = extend_list(screen, list, choices.ids[asks_which ? found[place] : place]);
    }
    if (asks_which) {
        refuse_ambiguous(game, list);
    } else {
        reject(game, REJECTION_UNKNOWN_NAME);
        SAY(screen, MSG_INPUT_UNKNOWN_NAME, printable(screen, word, MAX_QUOTED), list);
        suggest_nearest(game, word, choices.ids, choices.count);
    }
    return NONE;
}

void join_arguments(Game *game) {
    if (argument_count(game) > 1) {
        Text joined = {0};
        append_words(&joined, &game->words, game->place);
        game->words.items[game->place] = keep(game->screen, &joined);
        game->words.count = game->place + 1;
    }
}
