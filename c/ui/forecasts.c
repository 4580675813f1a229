/* The command `forecast`: a battle at a system against each rival, fought on copies. */
#include "rules/battle.h"
#include "rules/forecast.h"
#include "rules/movement.h"
#include "rules/sight.h"
#include "ui/arguments.h"
#include "ui/handlers_generated.h"
#include "ui/json.h"
#include "ui/names.h"
#include "ui/reports.h"
#include "ui/targets.h"

static void add_units(Force *force, const int *ships) {
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        add_capped(&force->units[kind], ships[kind], MAX_SHIPS);
    }
}

/* The idle ships of each system that is named, once. False if a name is refused. */
static bool add_named_ships(Game *game, int system, Force *force) {
    bool counted[MAX_SYSTEMS] = {false};
    counted[system] = true;
    while (argument_count(game) > 0) {
        int from = system_argument(game);
        if (from == NONE) {
            return false;
        }
        if (!counted[from]) {
            int ships[SHIP_COUNT];
            idle_ships(game->world, PLAYER, from, ships);
            add_units(force, ships);
        }
        counted[from] = true;
    }
    return true;
}

static void put_sides(Text *json, const char *key, const Force *forces) {
    put(json, key, "{");
    put_amounts(json, "yours", UNIT_IDS, forces[0].units, UNIT_COUNT);
    put_amounts(json, "theirs", UNIT_IDS, forces[1].units, UNIT_COUNT);
    append(json, "}");
}

static void tell_forecast(Game *game, int system, int seat, const Battle *battle) {
    static const int VERDICTS[] = {MSG_FORECAST_DRAWN, MSG_FORECAST_WON, MSG_FORECAST_LOST};
    static const char *const OUTCOMES[] = {"drawn", "won", "lost"};
    Screen *screen = game->screen;
    int outcome = battle_winner(battle) + 1;
    SAY(screen, MSG_FORECAST_TITLE, system_name(screen, game->world, system),
        empire_name(screen, game->world, seat));
    show_forces(screen, battle, MSG_REPORT_COLUMNS);
    say(screen, VERDICTS[outcome]);

    Text *json = &game->result.members;
    put(json, NULL, "{");
    put_string(json, "against", small_letter(game->world, seat));
    put_string(json, "outcome", OUTCOMES[outcome]);
    put_number(json, "rounds", battle->rounds);
    put_sides(json, "before", battle->forces[0]);
    put_sides(json, "after", battle->forces[battle->rounds]);
    append(json, "}");
}

/* Returns whether there was anyone to fight. */
static bool tell_forecasts(Game *game, int system, Force own) {
    bool found = false;
    put(&game->result.members, "battles", "[");
    for (int seat = PLAYER + 1; seat < game->world->galaxy.empire_count; seat++) {
        Force theirs = expected_force(game->world, game->screen->fog, seat, system);
        if (count_units(&theirs) > 0) {
            Battle battle;
            fight(game->world->edition, &battle, own, theirs);
            tell_forecast(game, system, seat, &battle);
            found = true;
        }
    }
    append(&game->result.members, "]");
    return found;
}

void command_forecast(Game *game) {
    Screen *screen = game->screen;
    const World *world = game->world;
    int system = seen_system_argument(game);
    if (system == NONE) {
        return;
    }
    bool names_origins = argument_count(game) > 0;
    Force own = expected_force(world, screen->fog, PLAYER, system);
    if (!add_named_ships(game, system, &own)) {
        return;
    }
    bool whole_navy = !names_origins && count_units(&own) == 0;
    if (whole_navy) {
        add_units(&own, world->empires[PLAYER].ships);
    }
    bool found = tell_forecasts(game, system, own);
    bool seen = sees_fleets(world, screen->fog, system);
    put_truth(&game->result.members, "sees_fleets", seen);
    if (!found) {
        SAY(screen, MSG_FORECAST_NOBODY, system_name(screen, world, system));
    } else if (whole_navy) {
        SAY(screen, MSG_FORECAST_WHOLE_NAVY, numeral(screen, system + 1));
    }
    if (!seen) {
        say(screen, MSG_FORECAST_UNSEEN);
    }
    if (found && world->doctrine.in_force) {
        say(screen, MSG_FORECAST_TACTICS);
    }
}
