/* The fleets in sight, and what the player's own are about to do. */
#include "ui/fleets.h"

#include "rules/sight.h"
#include "ui/names.h"
#include "ui/table.h"

void show_orders(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        SAY(screen, MSG_PLANETS_ORDER, system_name(screen, world, order->from),
            system_name(screen, world, order->destination), describe_ships(screen, order->ships));
    }
}

void show_rally(Screen *screen, const World *world) {
    if (world->rally == NONE) {
        say(screen, MSG_ORDERS_NO_RALLY);
    } else {
        SAY(screen, MSG_ORDERS_RALLY, system_name(screen, world, world->rally));
    }
}

void show_fleets(Screen *screen, const World *world) {
    Table table = start_table(screen, MSG_FLEETS_COLUMNS, "llrl");
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        for (int system = 0; system < world->galaxy.system_count; system++) {
            const Presence *presence = &world->systems[system].presence[seat];
            if (presence->strength > 0 && sees_fleets(world, screen->fog, system)) {
                ADD_ROW(&table, system_name(screen, world, system),
                        lettered_empire(screen, world, seat), numeral(screen, presence->strength),
                        slashed(screen, presence->ships, SHIP_COUNT));
            }
        }
    }
    print_table(&table);
    say(screen, MSG_FLEETS_LEGEND);
    show_orders(screen, world);
    show_rally(screen, world);
}
