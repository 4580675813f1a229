/* Reads what an order is for: a system, an empire or planets. Edition 1 takes only numbers and
 * letters. Where an edition takes names, only those on the player's map can be named. */
#include "ui/targets.h"

#include "rules/sight.h"
#include "ui/arguments.h"
#include "ui/names.h"

#include <string.h>

/* `(8)` is there because the screens write a system as `Sol (8)`. */
static bool is_filler(const char *word, bool is_last) {
    static const char *const LINKS[] = {"at", "from", "on", "to"};
    size_t digits = word[0] == '(' ? strspn(word + 1, "0123456789") : 0;
    return (digits > 0 && same(word + 1 + digits, ")")) ||
           (!is_last && find_name(word, LINKS, COUNT_OF(LINKS)) != NONE);
}

/* Without its `to`, `go 2 i to 5` would send five interceptors to system 2. */
static void put_ships_last(Words *words, int first) {
    int link = first;
    while (link < words->count - 1 && !is_filler(words->items[link], false)) {
        link++;
    }
    if (link < first + 2 || link >= words->count - 1 ||
        !(same(words->items[link], "from") || same(words->items[link], "to"))) {
        return;
    }
    for (; link > first; link--) {
        const char *word = words->items[first];
        for (int place = first + 1; place < words->count; place++) {
            words->items[place - 1] = words->items[place];
        }
        words->items[words->count - 1] = word;
    }
}

void drop_fillers(Game *game) {
    Words *words = &game->words;
    if (game->command == COMMAND_GO) {
        put_ships_last(words, game->place);
    }
    int kept = game->place;
    for (int place = game->place; place < words->count; place++) {
        if (!is_filler(words->items[place], place == words->count - 1)) {
            words->items[kept++] = words->items[place];
        }
    }
    words->count = kept;
}

static bool gives_number(const Game *game) {
    const char *word = peek_word(game);
    return !game->world->edition->plain_arguments || word[0] == '\0' || word[0] == '#' ||
           is_numeral(word);
}

static int index_argument(Game *game, int count) {
    int number = number_argument(game, 1, count);
    return number == NONE ? NONE : number - 1;
}

static int named_system(Game *game) {
    Screen *screen = game->screen;
    const World *world = game->world;
    const char *word = game->words.items[game->place++];
    const char *names[MAX_SYSTEMS];
    int systems[MAX_SYSTEMS];
    int known = 0;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        if (sees_system(world, screen->fog, system)) {
            Text name = {0};
            append_folded(&name, world->galaxy.systems[system].name);
            names[known] = keep(screen, &name);
            systems[known++] = system;
        }
    }
    int found[MAX_SYSTEMS];
    int count = match_choices(game, word, (Choices){names, NULL, known}, found);
    if (count == 1) {
        return systems[found[0]];
    }
    const char *list = "";
    for (int place = 0; place < count; place++) {
        list = extend_list(screen, list, system_name(screen, world, systems[found[place]]));
    }
    if (count > 1) {
        refuse_ambiguous(game, list);
    } else {
        reject(game, REJECTION_UNKNOWN_NAME);
        SAY(screen, MSG_INPUT_UNKNOWN_SYSTEM, printable(screen, word, MAX_QUOTED));
        suggest_nearest(game, word, names, known);
    }
    return NONE;
}

int system_argument(Game *game) {
    return gives_number(game) ? index_argument(game, game->world->galaxy.system_count)
                              : named_system(game);
}

int seen_system_argument(Game *game) {
    int system = system_argument(game);
    if (system != NONE && !sees_system(game->world, game->screen->fog, system)) {
        reject(game, REJECTION_UNEXPLORED);
        SAY(game->screen, MSG_SYSTEM_UNKNOWN, numeral(game->screen, system + 1));
        return NONE;
    }
    return system;
}

static void refuse_nothing_fits(Game *game) {
    reject(game, REJECTION_NOTHING_FITS);
    say(game->screen, MSG_INPUT_NOTHING_FITS);
}

typedef const char *Namer(Screen *screen, const World *world, int index);

static int only_one(Game *game, const int *candidates, int count, Namer *name_of) {
    if (count == 1) {
        return candidates[0];
    }
    const char *list = "";
    for (int place = 0; place < count; place++) {
        list =
            extend_list(game->screen, list, name_of(game->screen, game->world, candidates[place]));
    }
    if (count > 1) {
        refuse_ambiguous(game, list);
    } else {
        refuse_nothing_fits(game);
    }
    return NONE;
}

static int only_fitting(Game *game, int limit, Fits *fits, Namer *name_of) {
    int candidates[MAX_SYSTEMS];
    int count = 0;
    for (int index = 0; index < limit; index++) {
        if (fits(game->world, index, NONE)) {
            candidates[count++] = index;
        }
    }
    return only_one(game, candidates, count, name_of);
}

int only_system(Game *game, Fits *fits) {
    return only_fitting(game, game->world->galaxy.system_count, fits, system_name);
}

int seat_argument(Game *game, Fits *fits) {
    const World *world = game->world;
    int count = world->galaxy.empire_count;
    const char *letters[MAX_EMPIRES];
    const char *ids[MAX_EMPIRES];
    int messages[MAX_EMPIRES];
    for (int seat = 0; seat < count; seat++) {
        letters[seat] = small_letter(world, seat);
        ids[seat] = EMPIRE_IDS[world->empires[seat].identity];
        messages[seat] = EMPIRE_MESSAGES[world->empires[seat].identity];
    }
    join_arguments(game);
    if (argument_count(game) == 0) {
        return only_fitting(game, count, fits, lettered_empire);
    }
    if (!world->edition->plain_arguments || names_choice(game, (Choices){letters, NULL, count})) {
        return choice_argument(game, (Choices){letters, NULL, count});
    }
    return gives_number(game) ? index_argument(game, count)
                              : choice_argument(game, (Choices){ids, messages, count});
}

/* The planets that fit, in one system or, for NONE, in all. */
static int list_fitting(const World *world, int system, Fits *fits, int detail, int *planets) {
    int count = 0;
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        if ((system == NONE || world->galaxy.planets[index].system == system) &&
            fits(world, index, detail)) {
            planets[count++] = index;
        }
    }
    return count;
}

static bool is_own(const World *world, int index, int detail) {
    (void)detail;
    return world->planets[index].owner == PLAYER;
}

/* Where none fits, the likeliest one is taken all the same, so that the rules can say why. */
static int implied_planet(Game *game, int system, Fits *fits, int detail) {
    int planets[MAX_PLANETS];
    int count = list_fitting(game->world, system, fits, detail, planets);
    if (count == 0 && list_fitting(game->world, system, is_own, NONE, planets) > 0) {
        return planets[0];
    }
    if (count == 0 && system != NONE) {
        return game->world->galaxy.systems[system].planets[0];
    }
    return only_one(game, planets, count, planet_name);
}

static int planet_argument(Game *game, Fits *fits, int detail) {
    static const char *const ORBITS[MAX_ORBITS] = {"i", "ii", "iii"};
    if (gives_number(game)) {
        return index_argument(game, game->world->galaxy.planet_count);
    }
    int system = named_system(game);
    if (system == NONE) {
        return NONE;
    }
    int orbit = find_name(peek_word(game), ORBITS, MAX_ORBITS);
    if (orbit == NONE) {
        return implied_planet(game, system, fits, detail);
    }
    game->place++;
    if (orbit >= game->world->galaxy.systems[system].planet_count) {
        reject(game, REJECTION_UNKNOWN_NAME);
        SAY(game->screen, MSG_INPUT_UNKNOWN_PLANET, system_name(game->screen, game->world, system),
            numeral(game->screen, system + 1));
        return NONE;
    }
    return game->world->galaxy.systems[system].planets[orbit];
}

/* The screens write a planet as `Sol I #1`, which names it twice. */
static void add_once(PlanetList *list, int index) {
    for (int place = 0; place < list->count; place++) {
        if (list->items[place] == index) {
            return;
        }
    }
    list->items[list->count++] = index;
}

void planet_arguments(Game *game, Fits *fits, int detail, PlanetList *list) {
    list->count = 0;
    list->is_all = game->world->edition->plain_arguments && argument_count(game) == 1 &&
                   take_word(game, "all");
    if (list->is_all) {
        list->count = list_fitting(game->world, NONE, fits, detail, list->items);
        if (list->count == 0) {
            refuse_nothing_fits(game);
        }
        return;
    }
    do {
        int index = argument_count(game) == 0 ? implied_planet(game, NONE, fits, detail)
                                              : planet_argument(game, fits, detail);
        if (index == NONE) {
            list->count = 0;
            return;
        }
        add_once(list, index);
    } while (argument_count(game) > 0);
}
