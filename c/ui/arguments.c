#include "ui/arguments.h"

#include "ui/names.h"

int argument_count(const Game *game) {
    return max(0, game->words.count - 1);
}

int number_argument(Game *game, int place, int lowest, int highest) {
    Screen *screen = game->screen;
    const char *word = game->words.items[place];
    int64_t number = 0;
    if (parse_number(word, lowest, highest, &number)) {
        return (int)number;
    }
    SAY(screen, MSG_INPUT_NUMBER, printable(screen, word, MAX_QUOTED), numeral(screen, lowest),
        numeral(screen, highest));
    return NONE;
}

void suggest_nearest(Screen *screen, const char *word, const char *const *names, int count) {
    int nearest = find_nearest(word, names, count);
    if (nearest != NONE) {
        SAY(screen, MSG_INPUT_SUGGESTION, names[nearest]);
    }
}

int name_argument(Game *game, int place, const char *const *names, int count) {
    Screen *screen = game->screen;
    const char *word = game->words.items[place];
    int found = find_name(word, names, count);
    if (found == NONE) {
        found = find_by_prefix(word, names, count);
    }
    if (found == NONE) {
        const char *list = "";
        for (int index = 0; index < count; index++) {
            list = extend_list(screen, list, names[index]);
        }
        SAY(screen, MSG_INPUT_UNKNOWN_NAME, printable(screen, word, MAX_QUOTED), list);
        suggest_nearest(screen, word, names, count);
    }
    return found;
}

static int index_argument(Game *game, int place, int count) {
    int number = number_argument(game, place, 1, count);
    return number == NONE ? NONE : number - 1;
}

int system_argument(Game *game, int place) {
    return index_argument(game, place, game->world->galaxy.system_count);
}

int planet_argument(Game *game, int place) {
    return index_argument(game, place, game->world->galaxy.planet_count);
}

int seat_argument(Game *game, int place) {
    const char *letters[MAX_EMPIRES];
    for (int seat = 0; seat < game->world->galaxy.empire_count; seat++) {
        letters[seat] = small_letter(game->world, seat);
    }
    return name_argument(game, place, letters, game->world->galaxy.empire_count);
}
