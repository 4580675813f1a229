/* The answers of --json, which docs/spec/protocol.md describes. */
#include "ui/protocol.h"

#include "rules/diplomacy.h"
#include "rules/tech.h"
#include "ui/dump.h"
#include "ui/json.h"
#include "ui/names.h"

static void put_price(Text *json, const char *key, Price price) {
    put_amounts(json, key, RESOURCE_IDS, price.amounts, RESOURCE_COUNT);
}

static void put_planet_prices(Text *json, const World *world, int index) {
    put(json, NULL, "{");
    put_number(json, "planet", index + 1);
    for (int building = 0; building < BUILDING_COUNT; building++) {
        if (check_building(world, PLAYER, index, building) == REFUSAL_NONE) {
            put_price(json, BUILDING_IDS[building], building_price(world, index, building));
        } else {
            put(json, BUILDING_IDS[building], "null");
        }
    }
    put_optional(json, "mine_payback", mine_payback(world, index));
    put_number(json, "ships_at_once",
               world->planets[index].yard_busy ? 0 : yard_capacity(world, index));
    append(json, "}");
}

static void put_prices(Text *json, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    put(json, "prices", "{");
    put_price(json, "colony", colony_price(world, PLAYER));
    put(json, "ships", "{");
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        put_price(json, UNIT_IDS[kind], ship_price(world, PLAYER, kind, 1));
    }
    append(json, "}");
    put(json, "planets", "[");
    for (int place = 0; place < empire->planet_count; place++) {
        put_planet_prices(json, world, empire->planets[place]);
    }
    append(json, "]}");
}

static void put_units(Text *json, const World *world) {
    put(json, "units", "{");
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        const UnitRow *unit = &world->edition->units[kind];
        put(json, UNIT_IDS[kind], "{");
        put_number(json, "turns", unit->turns);
        put_number(json, "hull", unit->hull);
        put_number(json, "strength", unit->strength);
        put_amounts(json, "damage", UNIT_IDS, unit->damage, UNIT_COUNT);
        put_string(json, "needs", knows_ship(world, PLAYER, kind) ? NULL : TECH_IDS[unit->needs]);
        append(json, "}");
    }
    append(json, "}");
}

static void put_open_techs(Text *json, const World *world) {
    put(json, "open_techs", "[");
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (check_research(world, PLAYER, tech) == REFUSAL_NONE) {
            put(json, NULL, "{");
            put_string(json, "id", TECH_IDS[tech]);
            put_number(json, "cost", tech_cost(world, tech));
            put_number(json, "turns", research_turns(world, PLAYER, tech));
            append(json, "}");
        }
    }
    append(json, "]");
}

static void put_relations(Text *json, const World *world) {
    put(json, "relations", "[");
    for (int seat = PLAYER + 1; seat < world->galaxy.empire_count; seat++) {
        if (!is_alive(world, seat)) {
            continue;
        }
        bool war = at_war(world, PLAYER, seat);
        put(json, NULL, "{");
        put_string(json, "letter", small_letter(world, seat));
        put_truth(json, "at_war", war);
        put_number(json, "truce_turns", war ? 0 : truce_left(world, PLAYER, seat));
        put_number(json, "turns_until_talks", war ? talks_wait(world, PLAYER, seat) : 0);
        put_truth(json, "would_accept_peace", war && would_accept_peace(world, seat, PLAYER));
        bool building = world->empires[seat].researching == TECH_STARGATE;
        put_optional(json, "stargate_percent", building ? stargate_percent(world, seat) : NONE);
        append(json, "}");
    }
    append(json, "]");
}

void add_state_to_answer(Game *game) {
    Text *json = &game->result.members;
    dump_world(json, game->world, game->screen->fog);
    put_prices(json, game->world);
    put_units(json, game->world);
    put_open_techs(json, game->world);
    put_relations(json, game->world);
    game->result.has_state = true;
}

static void write_answer(Text *json, const Game *game) {
    const Result *result = &game->result;
    bool done = result->refusal == NULL || result->partly_done;
    append(json, "{");
    put_truth(json, "ok", done);
    if (!done) {
        put_string(json, "refusal", result->refusal);
    }
    put_string(json, "command", game->command == NONE ? NULL : COMMAND_IDS[game->command]);
    put(json, "published", "[");
    append(json, string_of(&game->reporter.published));
    append(json, "]");
    if (result->unsaved) {
        put_truth(json, "autosave_failed", true);
    }
    if (!result->has_state) {
        put_number(json, "turn", game->world->turn);
        dump_victory(json, game->world);
    }
    if (result->members.length > 0) {
        put(json, NULL, result->members.bytes);
    }
    append(json, "}\n");
}

void finish_answer(Game *game) {
    if (game->json) {
        truncate_text(&game->screen->out, 0);
        write_answer(&game->screen->out, game);
    }
    free_text(&game->result.members);
    free_text(&game->reporter.published);
    game->result = (Result){0};
    game->command = NONE;
}
