/* What buildings and ships cost. */
#include "ui/shop.h"

#include "rules/tech.h"
#include "ui/names.h"
#include "ui/table.h"

static const char *price_tag(Screen *screen, const World *world, Price price, bool allowed) {
    bool now = allowed && can_afford(world->empires[PLAYER].resources, price);
    return CONCAT(screen, slashed(screen, price.amounts, RESOURCE_COUNT), now ? "*" : "");
}

void show_buildings(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    Table table = start_table(screen, MSG_SHOP_BUILDING_COLUMNS, "lllll");
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        ADD_ROW(&table, planet_name(screen, world, index));
        for (int building = 0; building < BUILDING_COUNT; building++) {
            Price price = building_price(world, index, building);
            bool allowed = check_building(world, PLAYER, index, building) == REFUSAL_NONE;
            ADD_ROW(&table, allowed ? price_tag(screen, world, price, true) : "-");
        }
    }
    print_table(&table);
    SAY(screen, MSG_SHOP_BUILDING_LEGEND, numeral(screen, world->edition->ships_per_yard));
}

static void show_yards(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        int size = yard_capacity(world, index);
        if (world->planets[index].yard_busy) {
            SAY(screen, MSG_SHOP_YARD_BUSY, planet_name(screen, world, index));
        } else if (size > 0) {
            SAY(screen, MSG_SHOP_YARD, planet_name(screen, world, index), numeral(screen, size),
                numeral(screen, index + 1));
        }
    }
}

void show_ships(Screen *screen, const World *world) {
    Table table = start_table(screen, MSG_SHOP_SHIP_COLUMNS, "llrrll");
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        const UnitRow *unit = &world->edition->units[kind];
        int missing = knows_ship(world, PLAYER, kind) ? NONE : unit->needs;
        bool known = missing == NONE;
        ADD_ROW(&table, UNIT_IDS[kind],
                price_tag(screen, world, ship_price(world, PLAYER, kind, 1), known),
                numeral(screen, unit->turns), numeral(screen, unit->hull),
                slashed(screen, unit->damage, UNIT_COUNT), known ? "" : TECH_IDS[missing]);
    }
    print_table(&table);
    say(screen, MSG_SHOP_SHIP_LEGEND);
    show_yards(screen, world);
}
