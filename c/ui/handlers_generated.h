/* Generated from data/commands.toml by `make generate`. Do not edit.
 * A handler may be defined in any file of ui/. It is called with a number of arguments that its
 * command allows. */
/* clang-format off */
#ifndef COSMOS_UI_HANDLERS_GENERATED_H
#define COSMOS_UI_HANDLERS_GENERATED_H

#include "ui/game.h"

void command_help(Game *game);
void command_status(Game *game);
void command_map(Game *game);
void command_system(Game *game);
void command_planets(Game *game);
void command_fleet_list(Game *game);
void command_tech(Game *game);
void command_research(Game *game);
void command_build(Game *game);
void command_ship(Game *game);
void command_go(Game *game);
void command_stop(Game *game);
void command_rally(Game *game);
void command_forecast(Game *game);
void command_colonise(Game *game);
void command_cancel(Game *game);
void command_undo(Game *game);
void command_empires(Game *game);
void command_war(Game *game);
void command_peace(Game *game);
void command_end(Game *game);
void command_wait(Game *game);
void command_auto(Game *game);
void command_battle(Game *game);
void command_doctrine(Game *game);
void command_news(Game *game);
void command_history(Game *game);
void command_save(Game *game);
void command_load(Game *game);
void command_slots(Game *game);
void command_dump(Game *game);
void command_quit(Game *game);

static void (*const HANDLERS[COMMAND_COUNT])(Game *game) = {
    command_help,
    command_status,
    command_map,
    command_system,
    command_planets,
    command_fleet_list,
    command_tech,
    command_research,
    command_build,
    command_ship,
    command_go,
    command_stop,
    command_rally,
    command_forecast,
    command_colonise,
    command_cancel,
    command_undo,
    command_empires,
    command_war,
    command_peace,
    command_end,
    command_wait,
    command_auto,
    command_battle,
    command_doctrine,
    command_news,
    command_history,
    command_save,
    command_load,
    command_slots,
    command_dump,
    command_quit,
};

#endif
