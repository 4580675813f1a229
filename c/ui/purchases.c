/* The commands that spend resources on planets, and the one that gets them back. */
#include "rules/movement.h"
#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/names.h"
#include "ui/planets.h"
#include "ui/shop.h"
#include "ui/targets.h"

#include <string.h>

enum { PROJECT_COLONY = PROJECT_COUNT, ANY_PROJECT = NONE };

static Price price_of(const World *world, int index, int project, int count) {
    if (project == PROJECT_COLONY) {
        return colony_price(world, PLAYER);
    }
    return construction_price(world, &(Construction){PLAYER, index, project, .count = count});
}

static Refusal start_project(World *world, int index, int project, int count) {
    if (project == PROJECT_COLONY) {
        return found_colony(world, PLAYER, index);
    }
    return project < BUILDING_COUNT
               ? start_building(world, PLAYER, index, project)
               : start_ships(world, PLAYER, index, project - BUILDING_COUNT, count);
}

/* Among several planets, a refusal must say which one it is about. */
static void name_refused(Game *game, const PlanetList *list, int index, Refusal refusal) {
    if (list->count > 1 && refusal != REFUSAL_NONE) {
        print_line(game->screen, CONCAT(game->screen, "#", numeral(game->screen, index + 1), ":"));
    }
}

static void explain_refusal(Game *game, Refusal refusal, int project, Price price) {
    Screen *screen = game->screen;
    const World *world = game->world;
    if (refusal == REFUSAL_TOO_POOR) {
        SAY(screen, MSG_SHOP_SHORTFALL, describe_price(screen, price.amounts),
            describe_price(screen, world->empires[PLAYER].resources));
    } else if (refusal == REFUSAL_NEEDS_TECH && world->edition->decision_aids) {
        int tech = world->edition->units[project - BUILDING_COUNT].needs;
        SAY(screen, MSG_ABOUT_NEEDS, translate(screen, TECH_MESSAGES[tech]), TECH_IDS[tech]);
    }
}

/* A colony needs no confirmation, because it is in the news. `all` means as many as can be paid,
 * so it is refused for the price only once, and only if it bought nothing. */
static void buy_on_each(Game *game, const PlanetList *list, int project, int count) {
    Screen *screen = game->screen;
    for (int place = 0; place < list->count; place++) {
        int index = list->items[place];
        Price price = price_of(game->world, index, project, count);
        Refusal refusal = start_project(game->world, index, project, count);
        if (list->is_all && refusal == REFUSAL_TOO_POOR &&
            (game->result.partly_done || place < list->count - 1)) {
            continue;
        }
        name_refused(game, list, index, refusal);
        if (!accepted(game, refusal)) {
            explain_refusal(game, refusal, project, price);
        } else if (project != PROJECT_COLONY) {
            SAY(screen, MSG_SHOP_STARTED, planet_name(screen, game->world, index),
                project_name(screen, project), numeral(screen, count),
                describe_price(screen, price.amounts),
                numeral(screen, project_turns(game->world->edition, project)));
        }
    }
}

static bool can_build(const World *world, int index, int building) {
    return check_building(world, PLAYER, index, building) == REFUSAL_NONE;
}

static bool can_launch(const World *world, int index, int count) {
    const Planet *planet = &world->planets[index];
    return planet->owner == PLAYER && !planet->yard_busy && count <= yard_capacity(world, index);
}

static bool can_settle(const World *world, int index, int detail) {
    (void)detail;
    return check_colony(world, PLAYER, index) == REFUSAL_NONE;
}

/* With plain arguments the count may stand before the kind, or be left out for one ship. */
static void order_ships(Game *game) {
    bool plain = game->world->edition->plain_arguments;
    bool count_first = plain && is_numeral(peek_word(game));
    int count = count_first ? number_argument(game, 1, MAX_SHIPS) : 1;
    int kind = count == NONE ? NONE : choice_argument(game, SHIP_CHOICES);
    if (kind != NONE && !count_first && (!plain || is_numeral(peek_word(game)))) {
        count = number_argument(game, 1, MAX_SHIPS);
    }
    if (kind != NONE && count != NONE) {
        PlanetList list;
        planet_arguments(game, can_launch, count, &list);
        buy_on_each(game, &list, BUILDING_COUNT + kind, count);
    }
}

void command_ship(Game *game) {
    if (argument_count(game) == 0) {
        show_ships(game->screen, game->world);
        return;
    }
    order_ships(game);
}

void command_build(Game *game) {
    if (argument_count(game) == 0) {
        show_buildings(game->screen, game->world);
        return;
    }
    if (game->world->edition->plain_arguments && !names_choice(game, BUILDING_CHOICES) &&
        (is_numeral(peek_word(game)) || names_choice(game, SHIP_CHOICES))) {
        order_ships(game);
        return;
    }
    int building = choice_argument(game, BUILDING_CHOICES);
    if (building != NONE) {
        PlanetList list;
        planet_arguments(game, can_build, building, &list);
        buy_on_each(game, &list, building, 1);
    }
}

void command_colonise(Game *game) {
    if (argument_count(game) == 0) {
        show_free_planets(game->screen, game->world);
        return;
    }
    PlanetList list;
    planet_arguments(game, can_settle, NONE, &list);
    buy_on_each(game, &list, PROJECT_COLONY, 1);
}

/* The place in the queue of the first such construction of the player's there, or NONE. */
static int find_project(const World *world, int index, int project) {
    for (int in_yard = 0; in_yard < 2; in_yard++) {
        int place = find_construction(world, PLAYER, index, in_yard);
        if (place != NONE && (project == ANY_PROJECT || world->queue[place].project == project)) {
            return place;
        }
    }
    return NONE;
}

static bool is_at_work(const World *world, int index, int project) {
    return find_project(world, index, project) != NONE;
}

static void cancel_on(Game *game, const PlanetList *list, int index, int project) {
    Screen *screen = game->screen;
    World *world = game->world;
    do {
        int place = find_project(world, index, project);
        if (place != NONE) {
            const Construction *work = &world->queue[place];
            SAY(screen, MSG_ORDERS_CANCELLED, planet_name(screen, world, index),
                project_name(screen, work->project), numeral(screen, work->count),
                describe_price(screen, construction_price(world, work).amounts));
        }
        Refusal refusal = refund_construction(world, place);
        name_refused(game, list, index, refusal);
        accepted(game, refusal);
    } while (is_at_work(world, index, project));
}

/* A word of one or two letters is no kind here, since it may start the name of a system. */
static int project_argument(Game *game, bool *refused) {
    bool long_enough = strlen(peek_word(game)) > 2;
    bool building = long_enough && names_choice(game, BUILDING_CHOICES);
    if (!building && !(long_enough && names_choice(game, SHIP_CHOICES))) {
        return ANY_PROJECT;
    }
    int choice = choice_argument(game, building ? BUILDING_CHOICES : SHIP_CHOICES);
    *refused = choice == NONE;
    return building ? choice : BUILDING_COUNT + choice;
}

/* `cancel` is also what a person types for `stop`. It means that if a bare number names no planet
 * at work, or if there is no construction at all while ships have orders. */
static bool means_stop(const Game *game) {
    const World *world = game->world;
    int64_t number = 0;
    if (argument_count(game) == 1 &&
        parse_number(peek_word(game), 1, world->galaxy.system_count, &number)) {
        return has_orders_from(world, PLAYER, (int)number - 1) &&
               !is_at_work(world, (int)number - 1, ANY_PROJECT);
    }
    for (int place = 0; place < world->queue_count; place++) {
        if (world->queue[place].owner == PLAYER) {
            return false;
        }
    }
    return world->empires[PLAYER].order_count > 0;
}

void command_cancel(Game *game) {
    bool refused = false;
    int project = project_argument(game, &refused);
    if (refused) {
        return;
    }
    if (project == ANY_PROJECT && means_stop(game)) {
        command_stop(game);
        return;
    }
    PlanetList list;
    planet_arguments(game, is_at_work, project, &list);
    for (int place = 0; place < list.count; place++) {
        cancel_on(game, &list, list.items[place], project);
    }
}
