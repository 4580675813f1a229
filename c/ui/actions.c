/* The commands that give the player's orders. Where an action publishes a fact, the news is its
 * only confirmation. */
#include "rules/diplomacy.h"
#include "rules/movement.h"
#include "rules/tech.h"
#include "ui/arguments.h"
#include "ui/doctrines.h"
#include "ui/handlers_generated.h"
#include "ui/names.h"
#include "ui/planets.h"
#include "ui/research.h"
#include "ui/shop.h"

static bool accepted(Game *game, Refusal refusal) {
    if (refusal != REFUSAL_NONE) {
        say(game->screen, REFUSAL_MESSAGES[refusal]);
    }
    return refusal == REFUSAL_NONE;
}

static bool bought(Game *game, Refusal refusal, Price price) {
    Screen *screen = game->screen;
    bool done = accepted(game, refusal);
    if (refusal == REFUSAL_TOO_POOR) {
        SAY(screen, MSG_SHOP_SHORTFALL, describe_price(screen, price.amounts),
            describe_price(screen, game->world->empires[PLAYER].resources));
    }
    return done;
}

static void confirm_project(Game *game, int index, int project, int count, Price price) {
    Screen *screen = game->screen;
    SAY(screen, MSG_SHOP_STARTED, planet_name(screen, game->world, index),
        project_name(screen, project), numeral(screen, count),
        describe_price(screen, price.amounts),
        numeral(screen, project_turns(game->world->edition, project)));
}

void command_research(Game *game) {
    if (argument_count(game) == 0) {
        show_tech(game->screen, game->world);
        return;
    }
    Screen *screen = game->screen;
    const Empire *empire = &game->world->empires[PLAYER];
    int progress = empire->progress;
    int tech = name_argument(game, 1, TECH_IDS, TECH_COUNT);
    if (tech == NONE || !accepted(game, start_research(game->world, PLAYER, tech))) {
        return;
    }
    SAY(screen, MSG_RESEARCH_STARTED, translate(screen, TECH_MESSAGES[tech]),
        numeral(screen, research_turns(game->world, PLAYER, tech)));
    if (empire->progress < progress) {
        SAY(screen, MSG_RESEARCH_HEAD_START,
            numeral(screen, game->world->edition->stargate_head_start));
    }
}

void command_build(Game *game) {
    if (argument_count(game) == 0) {
        show_buildings(game->screen, game->world);
        return;
    }
    int building = name_argument(game, 1, BUILDING_IDS, BUILDING_COUNT);
    int index = building == NONE ? NONE : planet_argument(game, 2);
    if (index == NONE) {
        return;
    }
    Price price = building_price(game->world, index, building);
    if (bought(game, start_building(game->world, PLAYER, index, building), price)) {
        confirm_project(game, index, building, 1, price);
    }
}

void command_ship(Game *game) {
    if (argument_count(game) == 0) {
        show_ships(game->screen, game->world);
        return;
    }
    int kind = name_argument(game, 1, UNIT_IDS, SHIP_COUNT);
    int count = kind == NONE ? NONE : number_argument(game, 2, 1, MAX_SHIPS);
    int index = count == NONE ? NONE : planet_argument(game, 3);
    if (index == NONE) {
        return;
    }
    Price price = ship_price(game->world, PLAYER, kind, count);
    if (bought(game, start_ships(game->world, PLAYER, index, kind, count), price)) {
        confirm_project(game, index, BUILDING_COUNT + kind, count, price);
    }
}

static bool choose_ships(Game *game, int from, int *ships) {
    if (game->words.count == 3) {
        idle_ships(game->world, PLAYER, from, ships);
    }
    for (int place = 3; place < game->words.count; place += 2) {
        int kind = name_argument(game, place, UNIT_IDS, SHIP_COUNT);
        int count = kind == NONE ? NONE : number_argument(game, place + 1, 1, MAX_SHIPS);
        if (count == NONE) {
            return false;
        }
        ships[kind] += count;
    }
    return true;
}

void command_go(Game *game) {
    Screen *screen = game->screen;
    int from = system_argument(game, 1);
    int destination = from == NONE ? NONE : system_argument(game, 2);
    int ships[SHIP_COUNT] = {0};
    if (destination != NONE && choose_ships(game, from, ships) &&
        accepted(game, send_ships(game->world, PLAYER, from, destination, ships))) {
        SAY(screen, MSG_SHOP_SENT, system_name(screen, game->world, destination),
            describe_ships(screen, ships),
            numeral(screen, game->world->galaxy.distance[from][destination]));
    }
}

void command_stop(Game *game) {
    int system = system_argument(game, 1);
    if (system != NONE && accepted(game, cancel_orders(game->world, PLAYER, system))) {
        SAY(game->screen, MSG_SHOP_STOPPED, system_name(game->screen, game->world, system));
    }
}

void command_colonise(Game *game) {
    if (argument_count(game) == 0) {
        show_free_planets(game->screen, game->world);
        return;
    }
    int index = planet_argument(game, 1);
    if (index != NONE) {
        Price price = colony_price(game->world, PLAYER);
        bought(game, found_colony(game->world, PLAYER, index), price);
    }
}

void command_war(Game *game) {
    int seat = seat_argument(game, 1);
    if (seat != NONE) {
        accepted(game, declare_war(game->world, PLAYER, seat));
    }
}

void command_peace(Game *game) {
    int seat = seat_argument(game, 1);
    if (seat != NONE) {
        accepted(game, propose_peace(game->world, PLAYER, seat));
    }
}

void command_doctrine(Game *game) {
    if (argument_count(game) == 0) {
        show_doctrine(game->screen, game->world);
        return;
    }
    Screen *screen = game->screen;
    if (game->path == NULL) {
        game->world->doctrine.in_force = false;
        say(screen, MSG_DOCTRINE_NONE);
        return;
    }
    Text file = {0};
    ReadStatus status = game->storage.read(game->storage.context, FILE_NAMED, game->path, &file);
    const char *refusal = compile_file(screen, game->path, status, &file, &game->world->doctrine);
    free_text(&file);
    if (refusal != NULL) {
        print_line(screen, refusal);
    }
    say(screen, refusal == NULL ? MSG_DOCTRINE_SET : MSG_DOCTRINE_UNCHANGED);
}
