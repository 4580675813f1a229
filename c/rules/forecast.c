/* What the player can work out about distant planets and coming battles.
 * Invariant: it reads only what the fog lets the player see, and it neither draws dice nor
 * changes the world.
 * Specification: docs/spec/orders.md, "Forecasts". */
#include "rules/forecast.h"

#include "rules/battle.h"
#include "rules/diplomacy.h"
#include "rules/economy.h"
#include "rules/holdings.h"
#include "rules/movement.h"
#include "rules/sight.h"

int known_room(const World *world, int fog, int index) {
    const GeneratedPlanet *planet = &world->galaxy.planets[index];
    return sees_buildings(world, fog, planet->system)
               ? planet_room(world, index)
               : world->edition->planet_kinds[planet->kind].room;
}

static int known_forts(const World *world, int fog, int seat, int system) {
    const System *place = &world->galaxy.systems[system];
    int forts = 0;
    for (int orbit = 0; sees_system(world, fog, system) && orbit < place->planet_count; orbit++) {
        if (world->planets[place->planets[orbit]].owner == seat) {
            forts += known_levels(world, fog, place->planets[orbit])[BUILDING_FORT];
        }
    }
    return forts;
}

int known_strength(const World *world, int fog, int seat, int system) {
    int ships =
        sees_fleets(world, fog, system) ? world->systems[system].presence[seat].strength : 0;
    return ships +
           known_forts(world, fog, seat, system) * world->edition->units[UNIT_FORT].strength;
}

/* An order may name more ships than are left after a battle, so each counts only those there. */
static void add_inbound(const World *world, int fog, int seat, int system, int *ships) {
    const Empire *empire = &world->empires[seat];
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        if (order->destination == system && sees_fleets(world, fog, order->from)) {
            const int *there = world->systems[order->from].presence[seat].ships;
            for (int kind = 0; kind < SHIP_COUNT; kind++) {
                add_capped(&ships[kind], min(order->ships[kind], there[kind]), MAX_SHIPS);
            }
        }
    }
}

int approaching_strength(const World *world, int fog, int seat, int system) {
    int ships[SHIP_COUNT] = {0};
    if (at_war(world, PLAYER, seat) && has(world->systems[system].owners, PLAYER)) {
        add_inbound(world, fog, seat, system, ships);
    }
    return ships_strength(world->edition, ships);
}

/* Ships that are about to leave count for a rival, who may call them back, but not for the player.
 * A rival's technology shows only where the player can see its units. */
Force expected_force(const World *world, int fog, int seat, int system) {
    Force force = gather_force(world, seat, system, known_forts(world, fog, seat, system));
    if (seat == PLAYER) {
        idle_ships(world, seat, system, force.units);
    } else if (!sees_fleets(world, fog, system)) {
        force = (Force){.units = {[UNIT_FORT] = force.units[UNIT_FORT]}};
    }
    add_inbound(world, fog, seat, system, force.units);
    return force;
}
