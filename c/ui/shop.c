/* What buildings and ships cost. */
#include "ui/shop.h"

#include "rules/tech.h"
#include "ui/names.h"
#include "ui/table.h"

static const char *price_tag(Screen *screen, const World *world, Price price, bool allowed) {
    bool now = allowed && can_afford(world->empires[PLAYER].resources, price);
    return CONCAT(screen, slashed(screen, price.amounts, RESOURCE_COUNT), now ? "*" : "");
}

static void say_figures(Screen *screen, const UnitRow *unit) {
    SAY(screen, MSG_ABOUT_UNIT, numeral(screen, unit->hull), numeral(screen, unit->strength),
        slashed(screen, unit->damage, UNIT_COUNT));
}

void explain_building(Screen *screen, const World *world, int building) {
    static const int PURPOSES[BUILDING_COUNT] = {[BUILDING_MINE] = MSG_ABOUT_MINE,
                                                 [BUILDING_LAB] = MSG_ABOUT_LAB,
                                                 [BUILDING_YARD] = MSG_ABOUT_YARD,
                                                 [BUILDING_FORT] = MSG_ABOUT_FORT};
    const BuildingRow *row = &world->edition->buildings[building];
    print_heading(screen, translate(screen, BUILDING_MESSAGES[building]));
    say(screen, PURPOSES[building]);
    if (building == BUILDING_FORT) {
        say_figures(screen, &world->edition->units[UNIT_FORT]);
    }
    SAY(screen, MSG_ABOUT_BUILDING, describe_price(screen, row->price), numeral(screen, row->turns),
        numeral(screen, row->top_level), BUILDING_IDS[building]);
}

void explain_ship(Screen *screen, const World *world, int kind) {
    const UnitRow *unit = &world->edition->units[kind];
    print_heading(screen, translate(screen, UNIT_MESSAGES[kind]));
    say_figures(screen, unit);
    SAY(screen, MSG_ABOUT_SHIP, describe_price(screen, ship_price(world, PLAYER, kind, 1).amounts),
        numeral(screen, unit->turns), UNIT_IDS[kind]);
    if (!knows_ship(world, PLAYER, kind)) {
        SAY(screen, MSG_ABOUT_NEEDS, translate(screen, TECH_MESSAGES[unit->needs]),
            TECH_IDS[unit->needs]);
    }
}

void show_buildings(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    bool aids = world->edition->decision_aids;
    Table table = aids ? start_table(screen, MSG_PAYBACK_BUILDING_COLUMNS, "lllllr")
                       : start_table(screen, MSG_SHOP_BUILDING_COLUMNS, "lllll");
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        ADD_ROW(&table, planet_name(screen, world, index));
        for (int building = 0; building < BUILDING_COUNT; building++) {
            Price price = building_price(world, index, building);
            bool allowed = check_building(world, PLAYER, index, building) == REFUSAL_NONE;
            ADD_ROW(&table, allowed ? price_tag(screen, world, price, true) : "-");
        }
        if (aids) {
            bool fits = check_building(world, PLAYER, index, BUILDING_MINE) == REFUSAL_NONE;
            ADD_ROW(&table, numeral_or_dash(screen, fits ? mine_payback(world, index) : NONE));
        }
    }
    print_table(&table);
    SAY(screen, MSG_SHOP_BUILDING_LEGEND, numeral(screen, world->edition->ships_per_yard));
    if (aids) {
        say(screen, MSG_PAYBACK_MINE);
    }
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
