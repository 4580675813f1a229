/* Fleet orders, and the phase that carries them out.
 * Invariant: all ships leave before any arrive, so that none crosses two lanes in one turn.
 * Specification: docs/spec/rules.md, "3. Movement". */
#include "rules/movement.h"

#include "rules/holdings.h"
#include "rules/sight.h"

#include <string.h>

void idle_ships(const World *world, int seat, int system, int *ships) {
    const Empire *empire = &world->empires[seat];
    memcpy(ships, world->systems[system].presence[seat].ships, SHIP_COUNT * sizeof *ships);
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        if (order->from == system) {
            for (int kind = 0; kind < SHIP_COUNT; kind++) {
                ships[kind] = max(0, ships[kind] - order->ships[kind]);
            }
        }
    }
}

bool has_orders_from(const World *world, int seat, int system) {
    const Empire *empire = &world->empires[seat];
    for (int index = 0; index < empire->order_count; index++) {
        if (empire->orders[index].from == system) {
            return true;
        }
    }
    return false;
}

Refusal send_ships(World *world, int seat, int from, int destination, const int *ships) {
    Empire *empire = &world->empires[seat];
    if (from == destination) {
        return REFUSAL_SAME_SYSTEM;
    }
    int idle[SHIP_COUNT];
    idle_ships(world, seat, from, idle);
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] > idle[kind]) {
            return REFUSAL_TOO_FEW_SHIPS;
        }
    }
    if (ships_strength(world->edition, ships) == 0) {
        return REFUSAL_TOO_FEW_SHIPS;
    }
    if (empire->order_count == MAX_ORDERS) {
        return REFUSAL_TOO_MANY_ORDERS;
    }
    Order *order = &empire->orders[empire->order_count++];
    order->from = from;
    order->to = next_step(&world->galaxy, from, destination);
    order->destination = destination;
    memcpy(order->ships, ships, sizeof order->ships);
    return REFUSAL_NONE;
}

/* Cancels the orders that leave one system, or all of them if `from` is NONE. */
Refusal cancel_orders(World *world, int seat, int from) {
    Empire *empire = &world->empires[seat];
    int before = empire->order_count;
    empire->order_count = 0;
    for (int index = 0; from != NONE && index < before; index++) {
        if (empire->orders[index].from != from) {
            empire->orders[empire->order_count++] = empire->orders[index];
        }
    }
    return empire->order_count == before ? REFUSAL_NO_ORDERS : REFUSAL_NONE;
}

/* Afterwards each order holds the ships that really left. */
static void depart(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    for (int index = 0; index < empire->order_count; index++) {
        Order *order = &empire->orders[index];
        const Presence *presence = &world->systems[order->from].presence[seat];
        for (int kind = 0; kind < SHIP_COUNT; kind++) {
            order->ships[kind] = min(order->ships[kind], presence->ships[kind]);
        }
        remove_ships(world, seat, order->from, order->ships);
    }
}

/* Ships that are short of their destination keep their order, now for the next lane. */
static void arrive(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    int kept = 0;
    for (int index = 0; index < empire->order_count; index++) {
        Order order = empire->orders[index];
        if (ships_strength(world->edition, order.ships) == 0) {
            continue;
        }
        add_ships(world, seat, order.to, order.ships);
        if (seat == PLAYER) {
            explore_around(world, order.to);
        }
        if (order.to != order.destination) {
            order.from = order.to;
            order.to = next_step(&world->galaxy, order.from, order.destination);
            empire->orders[kept++] = order;
        }
    }
    empire->order_count = kept;
}

/* The player takes a last look before ships leave, and a first one before a battle can blind them.
 */
void move_fleets(World *world) {
    remember_watched(world);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        depart(world, seat);
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        arrive(world, seat);
    }
    remember_watched(world);
    if (world->has_empty_fleets) {
        for (int system = 0; system < world->galaxy.system_count; system++) {
            remove_empty_fleets(world, system);
        }
        world->has_empty_fleets = false;
    }
}
