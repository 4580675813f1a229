#ifndef COSMOS_RULES_MOVEMENT_H
#define COSMOS_RULES_MOVEMENT_H

#include "rules/world.h"

/* The ships in a system that no order has claimed yet. */
void idle_ships(const World *world, int seat, int system, int *ships);
bool has_orders_from(const World *world, int seat, int system);
Refusal send_ships(World *world, int seat, int from, int destination, const int *ships);
Refusal cancel_orders(World *world, int seat, int from);
void move_fleets(World *world);

#endif
