/* The commands that only show something. */
#include "rules/victory.h"
#include "ui/arguments.h"
#include "ui/dump.h"
#include "ui/empires.h"
#include "ui/fleets.h"
#include "ui/handlers_generated.h"
#include "ui/map.h"
#include "ui/planets.h"
#include "ui/protocol.h"
#include "ui/reports.h"
#include "ui/research.h"
#include "ui/slots.h"
#include "ui/status.h"
#include "ui/targets.h"

/* `strength` may stand before the system or after it. */
void command_map(Game *game) {
    bool aids = game->world->edition->decision_aids;
    bool alone = argument_count(game) == 0;
    bool by_strength = aids && take_word(game, "strength");
    int centre = argument_count(game) == 0 ? game->world->galaxy.seats[PLAYER].home
                                           : seen_system_argument(game);
    by_strength = by_strength || (aids && take_word(game, "strength"));
    if (centre == NONE || !finish_arguments(game)) {
        return;
    }
    show_map(game->screen, game->world, centre, by_strength);
    if (alone && !is_over(game->world)) {
        show_status(game->screen, game->world);
    }
}

void command_system(Game *game) {
    int system = seen_system_argument(game);
    if (system != NONE && finish_arguments(game)) {
        show_system(game->screen, game->world, system);
    }
}

void command_status(Game *game) {
    show_status(game->screen, game->world);
}

void command_fleet_list(Game *game) {
    show_fleets(game->screen, game->world);
}

void command_planets(Game *game) {
    show_planets(game->screen, game->world);
}

void command_tech(Game *game) {
    show_tech(game->screen, game->world);
}

void command_empires(Game *game) {
    show_empires(game->screen, game->world);
}

void command_battle(Game *game) {
    show_report(game->screen, game->world, &game->journal.report);
}

void command_news(Game *game) {
    show_news(game->screen, game->world, &game->journal);
}

void command_history(Game *game) {
    show_history(game->screen, game->world);
}

void command_slots(Game *game) {
    show_slots(game->screen, &game->storage);
}

void command_dump(Game *game) {
    if (game->json) {
        add_state_to_answer(game);
    } else {
        show_dump(game->screen, game->world);
    }
}
