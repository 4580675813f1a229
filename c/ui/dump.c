/* What the player knows, as JSON. Systems and planets are numbered, and empires lettered, as
 * commands take them. */
#include "ui/dump.h"

#include "rules/diplomacy.h"
#include "rules/forecast.h"
#include "rules/holdings.h"
#include "rules/sight.h"
#include "rules/tech.h"
#include "rules/victory.h"
#include "save/writer.h"
#include "ui/json.h"
#include "ui/names.h"

static void dump_player(Text *json, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    int incomes[RESOURCE_COUNT];
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        incomes[resource] = income(empire, resource);
    }
    put_amounts(json, "resources", RESOURCE_IDS, empire->resources, RESOURCE_COUNT);
    put_amounts(json, "income", RESOURCE_IDS, incomes, RESOURCE_COUNT);
    put_number(json, "science", science_income(world, PLAYER));
    put_number(json, "progress", empire->progress);
    put_string(json, "researching",
               empire->researching == NONE ? NULL : TECH_IDS[empire->researching]);
    put(json, "techs", "[");
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (has(empire->techs, tech)) {
            put_string(json, NULL, TECH_IDS[tech]);
        }
    }
    append(json, "]");
}

static void dump_empire(Text *json, const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    put(json, NULL, "{");
    put_string(json, "letter", small_letter(world, seat));
    put_string(json, "id", EMPIRE_IDS[empire->identity]);
    put_string(json, "personality", PERSONALITY_IDS[empire->personality]);
    put_truth(json, "alive", is_alive(world, seat));
    put_number(json, "planets", empire->planet_count);
    put_number(json, "techs", count_members(empire->techs));
    put_number(json, "power", empire_power(world, seat));
    put_number(json, "produced", empire->produced);
    put_number(json, "score", empire_score(world, seat));
    put_truth(json, "offers_peace", has_offer(world, seat, PLAYER));
    put(json, "wars", "[");
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (is_alive(world, seat) && has(living_enemies(world, seat), other)) {
            put_string(json, NULL, small_letter(world, other));
        }
    }
    append(json, "]}");
}

static void dump_planet(Text *json, const World *world, int fog, int index) {
    const Planet *planet = &world->planets[index];
    put(json, NULL, "{");
    put_number(json, "number", index + 1);
    put_string(json, "kind", PLANET_KIND_IDS[world->galaxy.planets[index].kind]);
    put_string(json, "owner", planet->owner == NONE ? NULL : small_letter(world, planet->owner));
    put_amounts(json, "richness", RESOURCE_IDS, planet->richness, RESOURCE_COUNT);
    put_amounts(json, "levels", BUILDING_IDS, known_levels(world, fog, index), BUILDING_COUNT);
    put_number(json, "room", known_room(world, fog, index));
    append(json, "}");
}

/* Sieges stand with the fleets, because they give fleets away. */
static void dump_fleets(Text *json, const World *world, int fog, int index) {
    const System *system = &world->galaxy.systems[index];
    if (!sees_fleets(world, fog, index)) {
        put(json, "fleets", "null");
        put(json, "besieged", "null");
        return;
    }
    put(json, "fleets", "{");
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        const Presence *presence = &world->systems[index].presence[seat];
        if (presence->strength > 0) {
            put_amounts(json, small_letter(world, seat), UNIT_IDS, presence->ships, SHIP_COUNT);
        }
    }
    append(json, "}");
    put(json, "besieged", "[");
    for (int orbit = 0; orbit < system->planet_count; orbit++) {
        if (world->planets[system->planets[orbit]].siege > 0) {
            put_number(json, NULL, system->planets[orbit] + 1);
        }
    }
    append(json, "]");
}

static void dump_system(Text *json, const World *world, int fog, int index) {
    const System *system = &world->galaxy.systems[index];
    put(json, NULL, "{");
    put_number(json, "number", index + 1);
    put_string(json, "name", system->name);
    put_number(json, "column", system->column);
    put_number(json, "row", system->row);
    put(json, "lanes", "[");
    for (int lane = 0; lane < system->lane_count; lane++) {
        put_number(json, NULL, system->lanes[lane] + 1);
    }
    append(json, "]");
    put(json, "planets", "[");
    for (int orbit = 0; orbit < system->planet_count; orbit++) {
        dump_planet(json, world, fog, system->planets[orbit]);
    }
    append(json, "]");
    dump_fleets(json, world, fog, index);
    append(json, "}");
}

static void dump_plans(Text *json, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    put(json, "orders", "[");
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        put(json, NULL, "{");
        put_number(json, "from", order->from + 1);
        put_number(json, "destination", order->destination + 1);
        put_amounts(json, "ships", UNIT_IDS, order->ships, SHIP_COUNT);
        append(json, "}");
    }
    append(json, "]");
    put(json, "queue", "[");
    for (int place = 0; place < world->queue_count; place++) {
        const Construction *construction = &world->queue[place];
        if (construction->owner == PLAYER) {
            put(json, NULL, "{");
            put_number(json, "planet", construction->planet + 1);
            put_string(json, "project", project_id(construction->project));
            put_number(json, "count", construction->count);
            put_number(json, "turns", construction->turns_left);
            append(json, "}");
        }
    }
    append(json, "]");
}

void dump_victory(Text *json, const World *world) {
    put(json, "victory", is_over(world) ? "{" : "null");
    if (is_over(world)) {
        put_string(json, "kind", VICTORY_IDS[world->victory.kind]);
        put_string(json, "winner", small_letter(world, world->victory.winner));
        put_number(json, "turn", world->victory.turn);
        append(json, "}");
    }
}

void dump_world(Text *json, const World *world, int fog) {
    put_number(json, "seed", world->galaxy.seed);
    put_number(json, "turn", world->turn);
    put_string(json, "fog", FOG_IDS[fog]);
    if (world->edition->skilled_rivals) {
        put_number(json, "edition", world->edition->number);
        put_string(json, "difficulty", DIFFICULTY_IDS[world->difficulty]);
        put_number(json, "goal", world->goals.economy);
    }
    dump_victory(json, world);
    dump_player(json, world);
    dump_plans(json, world);
    if (world->edition->standing_orders) {
        put_string(json, "research_goal",
                   world->research_goal == NONE ? NULL : TECH_IDS[world->research_goal]);
        put_optional(json, "rally", world->rally == NONE ? NONE : world->rally + 1);
    }
    if (world->doctrine.in_force) {
        put_string(json, "doctrine", world->doctrine.source);
    }
    put(json, "empires", "[");
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        dump_empire(json, world, seat);
    }
    append(json, "]");
    put(json, "systems", "[");
    for (int system = 0; system < world->galaxy.system_count; system++) {
        if (sees_system(world, fog, system)) {
            dump_system(json, world, fog, system);
        }
    }
    append(json, "]");
}

void show_dump(Screen *screen, const World *world) {
    append(&screen->out, "{");
    dump_world(&screen->out, world, screen->fog);
    append(&screen->out, "}\n");
}
