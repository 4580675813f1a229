/* The commands that move ships. */
#include "rules/holdings.h"
#include "rules/movement.h"
#include "rules/sight.h"
#include "ui/arguments.h"
#include "ui/fleets.h"
#include "ui/handlers_generated.h"
#include "ui/names.h"
#include "ui/targets.h"

static bool has_idle_ships(const World *world, int system, int detail) {
    (void)detail;
    int ships[SHIP_COUNT];
    idle_ships(world, PLAYER, system, ships);
    return ships_strength(world->edition, ships) > 0;
}

static bool has_orders(const World *world, int system, int detail) {
    (void)detail;
    return has_orders_from(world, PLAYER, system);
}

/* With plain arguments a count may stand before its kind. */
static bool choose_ships(Game *game, int from, int *ships) {
    if (argument_count(game) == 0) {
        idle_ships(game->world, PLAYER, from, ships);
    }
    while (argument_count(game) > 0) {
        bool count_first = game->world->edition->plain_arguments && is_numeral(peek_word(game));
        int count = count_first ? number_argument(game, 1, MAX_SHIPS) : 0;
        int kind = count == NONE ? NONE : choice_argument(game, SHIP_CHOICES);
        if (kind != NONE && !count_first) {
            count = number_argument(game, 1, MAX_SHIPS);
        }
        if (kind == NONE || count == NONE) {
            return false;
        }
        ships[kind] += count;
    }
    return true;
}

static void send_and_confirm(Game *game, int from, int destination, const int *ships) {
    Screen *screen = game->screen;
    if (!accepted(game, send_ships(game->world, PLAYER, from, destination, ships))) {
        return;
    }
    int turns = known_distance(game->world, screen->fog, from, destination);
    SAY(screen, turns == NONE ? MSG_ORDERS_SENT : MSG_SHOP_SENT,
        system_name(screen, game->world, destination), describe_ships(screen, ships),
        numeral(screen, turns));
}

static void send_everything(Game *game) {
    int destination = system_argument(game);
    if (destination == NONE || !finish_arguments(game)) {
        return;
    }
    bool found = false;
    for (int from = 0; from < game->world->galaxy.system_count; from++) {
        if (from != destination && has_idle_ships(game->world, from, NONE)) {
            int ships[SHIP_COUNT];
            idle_ships(game->world, PLAYER, from, ships);
            send_and_confirm(game, from, destination, ships);
            found = true;
        }
    }
    if (!found) {
        accepted(game, REFUSAL_TOO_FEW_SHIPS);
    }
}

/* Ships come in pairs of words, so an odd number of arguments has left the origin out. */
void command_go(Game *game) {
    if (game->world->edition->plain_arguments && take_word(game, "all")) {
        send_everything(game);
        return;
    }
    int from =
        argument_count(game) % 2 == 1 ? only_system(game, has_idle_ships) : system_argument(game);
    int destination = from == NONE ? NONE : system_argument(game);
    int ships[SHIP_COUNT] = {0};
    if (destination != NONE && choose_ships(game, from, ships)) {
        send_and_confirm(game, from, destination, ships);
    }
}

static void stop_in(Game *game, int system) {
    if (accepted(game, cancel_orders(game->world, PLAYER, system))) {
        SAY(game->screen, MSG_SHOP_STOPPED, system_name(game->screen, game->world, system));
    }
}

void command_stop(Game *game) {
    const Empire *empire = &game->world->empires[PLAYER];
    if (game->world->edition->plain_arguments && argument_count(game) == 1 &&
        take_word(game, "all")) {
        do {
            stop_in(game, empire->order_count > 0 ? empire->orders[0].from : NONE);
        } while (empire->order_count > 0);
        return;
    }
    int system = argument_count(game) == 0 ? only_system(game, has_orders) : system_argument(game);
    if (system != NONE && finish_arguments(game)) {
        stop_in(game, system);
    }
}

void command_rally(Game *game) {
    if (argument_count(game) > 0) {
        bool off = take_word(game, "off");
        int system = off ? NONE : system_argument(game);
        if ((system == NONE && !off) || !finish_arguments(game)) {
            return;
        }
        game->world->rally = system;
    }
    show_rally(game->screen, game->world);
}
