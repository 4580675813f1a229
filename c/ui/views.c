/* The commands that only show something. */
#include "rules/sight.h"
#include "rules/victory.h"
#include "ui/arguments.h"
#include "ui/dump.h"
#include "ui/empires.h"
#include "ui/handlers_generated.h"
#include "ui/map.h"
#include "ui/planets.h"
#include "ui/reports.h"
#include "ui/research.h"
#include "ui/slots.h"
#include "ui/status.h"

static void look_at_system(Game *game, void (*view)(Screen *, const World *, int)) {
    int system = system_argument(game, 1);
    if (system == NONE) {
        return;
    }
    if (sees_system(game->world, game->screen->fog, system)) {
        view(game->screen, game->world, system);
    } else {
        SAY(game->screen, MSG_SYSTEM_UNKNOWN, numeral(game->screen, system + 1));
    }
}

void command_map(Game *game) {
    if (argument_count(game) > 0) {
        look_at_system(game, show_map);
        return;
    }
    show_map(game->screen, game->world, game->world->galaxy.seats[PLAYER].home);
    if (!is_over(game->world)) {
        show_status(game->screen, game->world);
    }
}

void command_system(Game *game) {
    look_at_system(game, show_system);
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
    show_dump(game->screen, game->world);
}
