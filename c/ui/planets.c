/* The screens that list planets: one system's, the player's own, and the free ones. */
#include "ui/planets.h"

#include "rules/forecast.h"
#include "rules/sight.h"
#include "ui/fleets.h"
#include "ui/names.h"
#include "ui/table.h"

enum { FREE_PLANETS_SHOWN = 15 };

static void add_nature(Table *table, const World *world, int index, const char *second_cell) {
    Screen *screen = table->screen;
    int kind = world->galaxy.planets[index].kind;
    ADD_ROW(table, numeral(screen, index + 1), second_cell,
            translate(screen, PLANET_KIND_MESSAGES[kind]),
            slashed(screen, world->planets[index].richness, RESOURCE_COUNT),
            numeral(screen, world->edition->planet_kinds[kind].science));
}

static void add_planet(Table *table, const World *world, int index, const char *second_cell) {
    Screen *screen = table->screen;
    const int *levels = known_levels(world, screen->fog, index);
    int room[] = {0, known_room(world, screen->fog, index)};
    add_nature(table, world, index, second_cell);
    for (int building = 0; building < BUILDING_COUNT; building++) {
        ADD_ROW(table, numeral(screen, levels[building]));
        room[0] += levels[building];
    }
    ADD_ROW(table, slashed(screen, room, 2));
}

static void show_fleets_in(Screen *screen, const World *world, int system) {
    if (!sees_fleets(world, screen->fog, system)) {
        say(screen, MSG_SYSTEM_FLEETS_HIDDEN);
        return;
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        const Presence *presence = &world->systems[system].presence[seat];
        if (presence->strength > 0) {
            SAY(screen, MSG_SYSTEM_FLEET, empire_name(screen, world, seat),
                describe_ships(screen, presence->ships));
        }
    }
}

void show_system(Screen *screen, const World *world, int system) {
    const System *shown = &world->galaxy.systems[system];
    print_heading(screen, system_name(screen, world, system));
    const char *lanes = "";
    for (int lane = 0; lane < shown->lane_count; lane++) {
        lanes = extend_list(screen, lanes, system_name(screen, world, shown->lanes[lane]));
    }
    SAY(screen, MSG_SYSTEM_LANES, lanes);
    Table table = start_table(screen, MSG_SYSTEM_COLUMNS, "rlllrrrrrr");
    for (int orbit = 0; orbit < shown->planet_count; orbit++) {
        int owner = world->planets[shown->planets[orbit]].owner;
        const char *letter =
            owner == NONE ? "-" : in_colours_of(screen, world, owner, capital_letter(world, owner));
        add_planet(&table, world, shown->planets[orbit], letter);
    }
    print_table(&table);
    if (!sees_buildings(world, screen->fog, system)) {
        say(screen, MSG_SYSTEM_REMEMBERED);
    }
    show_fleets_in(screen, world, system);
}

static void show_queue(Screen *screen, const World *world) {
    for (int place = 0; place < world->queue_count; place++) {
        const Construction *construction = &world->queue[place];
        if (construction->owner == PLAYER) {
            SAY(screen, MSG_PLANETS_CONSTRUCTION, planet_name(screen, world, construction->planet),
                project_name(screen, construction->project), numeral(screen, construction->count),
                numeral(screen, construction->turns_left));
        }
    }
}

static void show_own_fleets(Screen *screen, const World *world) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const Presence *presence = &world->systems[system].presence[PLAYER];
        if (presence->strength > 0) {
            SAY(screen, MSG_PLANETS_FLEET, system_name(screen, world, system),
                describe_ships(screen, presence->ships));
        }
    }
    show_orders(screen, world);
}

static const char *home_of(Screen *screen, const World *world, int index) {
    return system_name(screen, world, world->galaxy.planets[index].system);
}

void show_planets(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    Table table = start_table(screen, MSG_PLANETS_COLUMNS, "rlllrrrrrr");
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        add_planet(&table, world, index, home_of(screen, world, index));
    }
    print_table(&table);
    say(screen, MSG_PLANETS_LEGEND);
    show_queue(screen, world);
    show_own_fleets(screen, world);
}

/* The lanes from the player's nearest ship, or MAX_SYSTEMS if there is no ship. */
static int lanes_from_ships(const World *world, int fog, int target) {
    int nearest = MAX_SYSTEMS;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        if (world->systems[system].presence[PLAYER].strength > 0) {
            int lanes = known_distance(world, fog, system, target);
            nearest = lanes == NONE ? nearest : min(nearest, lanes);
        }
    }
    return nearest;
}

static void add_free_planet(Table *table, const World *world, int index, int lanes) {
    Screen *screen = table->screen;
    const char *reach = "-";
    if (lanes == 0) {
        reach = FILL(screen, MSG_PLANETS_HERE, numeral(screen, index + 1));
    } else if (lanes < MAX_SYSTEMS) {
        reach = FILL(screen, MSG_PLANETS_AWAY, numeral(screen, lanes));
    }
    add_nature(table, world, index, home_of(screen, world, index));
    ADD_ROW(table, numeral(screen, planet_room(world, index)));
    if (world->edition->decision_aids) {
        ADD_ROW(table, numeral_or_dash(screen, colony_payback(world, PLAYER, index)));
    }
    ADD_ROW(table, reach);
}

void show_free_planets(Screen *screen, const World *world) {
    int lanes[MAX_PLANETS];
    int count = 0;
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        int system = world->galaxy.planets[index].system;
        bool listed =
            world->planets[index].owner == NONE && sees_system(world, screen->fog, system);
        lanes[index] = listed ? lanes_from_ships(world, screen->fog, system) : NONE;
        count += listed;
    }
    if (count == 0) {
        say(screen, MSG_PLANETS_NONE_FREE);
        return;
    }
    bool aids = world->edition->decision_aids;
    Table table = aids ? start_table(screen, MSG_PAYBACK_FREE_COLUMNS, "rlllrrrl")
                       : start_table(screen, MSG_PLANETS_FREE_COLUMNS, "rlllrrl");
    int shown = 0;
    for (int distance = 0; distance <= MAX_SYSTEMS; distance++) {
        for (int index = 0; index < world->galaxy.planet_count; index++) {
            if (lanes[index] == distance && shown++ < FREE_PLANETS_SHOWN) {
                add_free_planet(&table, world, index, distance);
            }
        }
    }
    print_table(&table);
    if (count > FREE_PLANETS_SHOWN) {
        SAY(screen, MSG_PLANETS_MORE, numeral(screen, count - FREE_PLANETS_SHOWN));
    }
    Price price = colony_price(world, PLAYER);
    SAY(screen, MSG_PLANETS_COLONY_PRICE, describe_price(screen, price.amounts));
    if (aids) {
        say(screen, MSG_PAYBACK_COLONY);
    }
}
