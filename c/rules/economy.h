#ifndef COSMOS_RULES_ECONOMY_H
#define COSMOS_RULES_ECONOMY_H

#include "rules/world.h"

typedef struct {
    int amounts[RESOURCE_COUNT];
} Price;

Price building_price(const World *world, int index, int building);
Price ship_price(const World *world, int seat, int kind, int count);
Price colony_price(const World *world, int seat);
bool can_afford(const int *resources, Price price);

Price construction_price(const World *world, const Construction *construction);

/* The turns until a purchase has yielded as much as it costs, or NONE if it never will. */
int mine_payback(const World *world, int index);
int colony_payback(const World *world, int seat, int index);

int income(const Empire *empire, int resource);
int planet_room(const World *world, int index);
int used_room(const Planet *planet);
int yard_capacity(const World *world, int index);
int project_turns(const Edition *edition, int project);

/* A check says why its action would be refused. Only the action itself looks at the price. */
Refusal check_building(const World *world, int seat, int index, int building);
Refusal start_building(World *world, int seat, int index, int building);
Refusal check_ships(const World *world, int seat, int index, int kind, int count);
Refusal start_ships(World *world, int seat, int index, int kind, int count);
Refusal check_colony(const World *world, int seat, int index);
Refusal found_colony(World *world, int seat, int index);

/* The place in the queue of what the planet builds, in its yard or else on its ground; or NONE. */
int find_construction(const World *world, int seat, int index, bool in_yard);
Refusal refund_construction(World *world, int place);

void enqueue(World *world, Construction construction);
void cancel_constructions(World *world, int index);
void run_production(World *world);
void advance_queue(World *world);

#endif
