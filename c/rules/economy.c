/* Prices, income, the construction queue and colonies.
 * Invariant: an action is checked and paid in full before it changes anything, so a refused one
 * leaves the world as it was.
 * Specification: docs/spec/rules.md, "Actions", "6. Production" and "7. Queue". */
#include "rules/economy.h"

#include "rules/holdings.h"
#include "rules/movement.h"
#include "rules/tech.h"
#include "rules/victory.h"

#include <assert.h>

static Price scale_price(const int *base, int percent) {
    Price price;
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        price.amounts[resource] = base[resource] * percent / 100;
    }
    return price;
}

static Price multiply_price(const int *base, int factor) {
    Price price;
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        price.amounts[resource] = base[resource] * factor;
    }
    return price;
}

/* Of the next level. Level N costs N times the price in the table. */
Price building_price(const World *world, int index, int building) {
    return multiply_price(world->edition->buildings[building].price,
                          world->planets[index].levels[building] + 1);
}

/* The discount is rounded for one ship, so that a batch is no cheaper than its ships singly. */
Price ship_price(const World *world, int seat, int kind, int count) {
    int discount = world->empires[seat].bonus[EFFECT_SHIP_DISCOUNT];
    Price each = scale_price(world->edition->units[kind].price, 100 - discount);
    return multiply_price(each.amounts, count);
}

Price colony_price(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int percent = 100 + world->edition->colony_price_step * (empire->planet_count - 1);
    percent = percent * (100 - empire->bonus[EFFECT_COLONY_DISCOUNT]) / 100;
    return scale_price(world->edition->colony_price, percent);
}

/* At today's prices, which are never above those that were paid. */
Price construction_price(const World *world, const Construction *construction) {
    int project = construction->project;
    return project < BUILDING_COUNT ? building_price(world, construction->planet, project)
                                    : ship_price(world, construction->owner,
                                                 project - BUILDING_COUNT, construction->count);
}

/* A colony and a mine level each add the planet's richness once. All resources count alike. */
static int payback(const World *world, int seat, int index, Price price) {
    int cost = 0;
    int yield = 0;
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        cost += 100 * price.amounts[resource];
        yield += world->planets[index].richness[resource] *
                 (100 + world->empires[seat].bonus[EFFECT_INCOME]);
    }
    return yield == 0 ? NONE : (cost + yield - 1) / yield;
}

int mine_payback(const World *world, int index) {
    int turns = payback(world, world->planets[index].owner, index,
                        building_price(world, index, BUILDING_MINE));
    return turns == NONE ? NONE : world->edition->buildings[BUILDING_MINE].turns + turns;
}

int colony_payback(const World *world, int seat, int index) {
    return payback(world, seat, index, colony_price(world, seat));
}

bool can_afford(const int *resources, Price price) {
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        if (resources[resource] < price.amounts[resource]) {
            return false;
        }
    }
    return true;
}

static Refusal pay(Empire *empire, Price price) {
    if (!can_afford(empire->resources, price)) {
        return REFUSAL_TOO_POOR;
    }
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        empire->resources[resource] -= price.amounts[resource];
    }
    return REFUSAL_NONE;
}

int income(const Empire *empire, int resource) {
    return empire->mined[resource] * (100 + empire->bonus[EFFECT_INCOME]) / 100;
}

/* How many building levels it holds. Only its owner's technology adds to that. */
int planet_room(const World *world, int index) {
    int owner = world->planets[index].owner;
    int bonus = owner == NONE ? 0 : world->empires[owner].bonus[EFFECT_ROOM];
    return world->edition->planet_kinds[world->galaxy.planets[index].kind].room + bonus;
}

int used_room(const Planet *planet) {
    int used = 0;
    for (int building = 0; building < BUILDING_COUNT; building++) {
        used += planet->levels[building];
    }
    return used;
}

/* The most ships that the planet can build at once. */
int yard_capacity(const World *world, int index) {
    return world->planets[index].levels[BUILDING_YARD] * world->edition->ships_per_yard;
}

int project_turns(const Edition *edition, int project) {
    return project < BUILDING_COUNT ? edition->buildings[project].turns
                                    : edition->units[project - BUILDING_COUNT].turns;
}

Refusal check_building(const World *world, int seat, int index, int building) {
    assert(seat != NONE); /* or it would pass for the owner of a free planet */
    const Planet *planet = &world->planets[index];
    if (planet->owner != seat) {
        return REFUSAL_NOT_YOUR_PLANET;
    }
    if (planet->builders_busy) {
        return REFUSAL_PLANET_BUSY;
    }
    if (planet->levels[building] >= world->edition->buildings[building].top_level) {
        return REFUSAL_TOP_LEVEL;
    }
    return used_room(planet) >= planet_room(world, index) ? REFUSAL_NO_ROOM : REFUSAL_NONE;
}

Refusal start_building(World *world, int seat, int index, int building) {
    Refusal refusal = check_building(world, seat, index, building);
    if (refusal == REFUSAL_NONE) {
        refusal = pay(&world->empires[seat], building_price(world, index, building));
    }
    if (refusal == REFUSAL_NONE) {
        enqueue(world,
                (Construction){seat, index, building, 1, project_turns(world->edition, building)});
    }
    return refusal;
}

Refusal check_ships(const World *world, int seat, int index, int kind, int count) {
    const Planet *planet = &world->planets[index];
    if (planet->owner != seat) {
        return REFUSAL_NOT_YOUR_PLANET;
    }
    if (!knows_ship(world, seat, kind)) {
        return REFUSAL_NEEDS_TECH;
    }
    if (planet->levels[BUILDING_YARD] == 0) {
        return REFUSAL_NO_YARD;
    }
    if (planet->yard_busy) {
        return REFUSAL_YARD_BUSY;
    }
    return count <= yard_capacity(world, index) ? REFUSAL_NONE : REFUSAL_YARD_TOO_SMALL;
}

Refusal start_ships(World *world, int seat, int index, int kind, int count) {
    Empire *empire = &world->empires[seat];
    Refusal refusal = check_ships(world, seat, index, kind, count);
    if (refusal == REFUSAL_NONE) {
        refusal = pay(empire, ship_price(world, seat, kind, count));
    }
    if (refusal == REFUSAL_NONE) {
        int project = BUILDING_COUNT + kind;
        enqueue(world, (Construction){seat, index, project, count,
                                      project_turns(world->edition, project)});
    }
    return refusal;
}

/* Ships are asked for first, so that a refusal tells nothing about a system under fog. */
Refusal check_colony(const World *world, int seat, int index) {
    const SystemState *state = &world->systems[world->galaxy.planets[index].system];
    if (state->presence[seat].strength == 0) {
        return REFUSAL_NO_SHIPS_THERE;
    }
    if (world->planets[index].owner != NONE) {
        return REFUSAL_PLANET_TAKEN;
    }
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (has(world->empires[seat].enemies, other) && state->presence[other].strength > 0) {
            return REFUSAL_ENEMY_THERE;
        }
    }
    return REFUSAL_NONE;
}

Refusal found_colony(World *world, int seat, int index) {
    Refusal refusal = check_colony(world, seat, index);
    if (refusal == REFUSAL_NONE) {
        refusal = pay(&world->empires[seat], colony_price(world, seat));
    }
    if (refusal == REFUSAL_NONE) {
        Planet colony = world->planets[index];
        colony.owner = seat;
        replace_planet(world, index, &colony);
        count_stat(world, STAT_COLONIES, 1);
        int system = world->galaxy.planets[index].system;
        announce(world, (Fact){FACT_COLONY, .seat = seat, .other = NONE, .system = system,
                               .subject = index});
    }
    return refusal;
}

static void mark_busy(World *world, const Construction *construction, bool busy) {
    Planet *planet = &world->planets[construction->planet];
    if (construction->project < BUILDING_COUNT) {
        planet->builders_busy = busy;
    } else {
        planet->yard_busy = busy;
    }
}

void enqueue(World *world, Construction construction) {
    world->queue[world->queue_count++] = construction;
    mark_busy(world, &construction, true);
}

int find_construction(const World *world, int seat, int index, bool in_yard) {
    for (int place = 0; place < world->queue_count; place++) {
        const Construction *work = &world->queue[place];
        if (work->owner == seat && work->planet == index &&
            (work->project >= BUILDING_COUNT) == in_yard) {
            return place;
        }
    }
    return NONE;
}

Refusal refund_construction(World *world, int place) {
    if (place == NONE) {
        return REFUSAL_NOTHING_TO_CANCEL;
    }
    const Construction *work = &world->queue[place];
    Price price = construction_price(world, work);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        add_capped(&world->empires[work->owner].resources[resource], price.amounts[resource],
                   MAX_COUNTER);
    }
    mark_busy(world, work, false);
    for (world->queue_count--; place < world->queue_count; place++) {
        world->queue[place] = world->queue[place + 1];
    }
    return REFUSAL_NONE;
}

/* Nothing is paid back: this is what becomes of the queue of a captured planet. */
void cancel_constructions(World *world, int index) {
    if (!world->planets[index].builders_busy && !world->planets[index].yard_busy) {
        return;
    }
    int kept = 0;
    for (int place = 0; place < world->queue_count; place++) {
        if (world->queue[place].planet == index) {
            mark_busy(world, &world->queue[place], false);
        } else {
            world->queue[kept++] = world->queue[place];
        }
    }
    world->queue_count = kept;
}

static void collect_income(World *world, int seat) {
    Empire *empire = &world->empires[seat];
    bool was_near = nears_economic_goal(world, seat);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        int amount = income(empire, resource);
        add_capped(&empire->resources[resource], amount, MAX_COUNTER);
        add_capped(&empire->produced, amount, MAX_COUNTER);
    }
    add_capped(&empire->progress, science_income(world, seat), MAX_COUNTER);
    empire->flare = false;
    if (!was_near && nears_economic_goal(world, seat)) {
        announce(world,
                 (Fact){FACT_WARNING, .seat = seat, .other = NONE, .subject = VICTORY_ECONOMY});
    }
}

void run_production(World *world) {
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat)) {
            collect_income(world, seat);
            finish_research(world, seat);
        }
    }
}

static void complete_construction(World *world, const Construction *construction) {
    int index = construction->planet;
    int project = construction->project;
    int system = world->galaxy.planets[index].system;
    int amount = construction->count;
    mark_busy(world, construction, false);
    if (project < BUILDING_COUNT) {
        amount = world->planets[index].levels[project] + 1;
        set_level(world, index, project, amount);
    } else {
        int ships[SHIP_COUNT] = {0};
        ships[project - BUILDING_COUNT] = amount;
        add_ships(world, construction->owner, system, ships);
        if (construction->owner == PLAYER && world->rally != NONE) {
            send_ships(world, PLAYER, system, world->rally, ships); /* if refused, they stay */
        }
    }
    announce(world, (Fact){FACT_BUILT, .seat = construction->owner, .other = NONE, .system = system,
                           .subject = index, .project = project, .amount = amount});
}

void advance_queue(World *world) {
    int kept = 0;
    for (int place = 0; place < world->queue_count; place++) {
        Construction *construction = &world->queue[place];
        if (--construction->turns_left == 0) {
            complete_construction(world, construction);
        } else {
            world->queue[kept++] = *construction;
        }
    }
    world->queue_count = kept;
}
