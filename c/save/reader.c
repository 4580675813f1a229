/* Gives a save's values their meaning. Whatever gets through here can be played to the end. */
#include "save/reader.h"

#include "rules/compiler.h"
#include "rules/diplomacy.h"
#include "rules/economy.h"
#include "rules/holdings.h"
#include "rules/setup.h"
#include "rules/sight.h"
#include "rules/tech.h"
#include "rules/victory.h"
#include "save/writer.h"

#include <stdlib.h>

static int64_t read_number(Document *document, const char *key, int64_t lowest, int64_t highest) {
    Parts parts = open_value(document, key, NONE, "");
    int64_t number = take_wide(&parts, lowest, highest);
    close_value(&parts);
    return number;
}

static int take_seat(Parts *parts, const World *world) {
    return take_number(parts, 0, world->galaxy.empire_count - 1);
}

static int take_system(Parts *parts, const World *world) {
    return take_number(parts, 0, world->galaxy.system_count - 1);
}

static bool take_flag(Parts *parts) {
    return take_number(parts, 0, 1) == 1;
}

static int read_difficulty(Document *document) {
    if (!document->edition->skilled_rivals) {
        return DIFFICULTY_NORMAL;
    }
    Parts parts = open_value(document, "difficulty", NONE, "");
    int difficulty = take_name(&parts, DIFFICULTY_IDS, DIFFICULTY_COUNT);
    close_value(&parts);
    return difficulty;
}

static void read_galaxy(Document *document, World *world) {
    uint32_t seed = (uint32_t)read_number(document, "seed", 0, UINT32_MAX);
    uint32_t state = (uint32_t)read_number(document, "rng", 0, UINT32_MAX);
    int turn = (int)read_number(document, "turn", 1, document->edition->turn_limit + 1);
    int systems = (int)read_number(document, "systems", MIN_SYSTEMS, MAX_SYSTEMS);
    int empires = (int)read_number(document, "empires", MIN_EMPIRES, MAX_EMPIRES);
    create_empty_world(world, (Setup){document->edition, seed, systems, empires, .has_human = true,
                                      .difficulty = read_difficulty(document)});
    read_number(document, "planets", world->galaxy.planet_count, world->galaxy.planet_count);
    world->dice.state = state;
    world->turn = turn;
}

static void read_planet(Document *document, World *world, int index) {
    Parts parts = open_value(document, "planet", index, "");
    Planet planet = world->planets[index];
    planet.owner = take_number(&parts, NONE, world->galaxy.empire_count - 1);
    bool owned = planet.owner != NONE;
    for (int building = 0; building < BUILDING_COUNT; building++) {
        planet.levels[building] =
            take_number(&parts, 0, owned ? world->edition->buildings[building].top_level : 0);
    }
    planet.siege = take_number(&parts, 0, owned ? 1 : 0);
    take_numbers(&parts, planet.richness, RESOURCE_COUNT, MAX_RICHNESS);
    close_value(&parts);
    replace_planet(world, index, &planet);
}

static void read_research(Document *document, World *world, int seat) {
    Empire *empire = &world->empires[seat];
    Parts techs = open_list(document, "empire", seat, ".techs");
    int prerequisites = 0;
    while (has_more(&techs)) {
        int tech = take_name(&techs, TECH_IDS, TECH_COUNT);
        require(&techs, !has(empire->techs, tech));
        learn_tech(world, seat, tech);
        prerequisites |= world->edition->techs[tech].requires;
    }
    require(&techs, (prerequisites & ~empire->techs) == 0);
    Parts project = open_list(document, "empire", seat, ".researching");
    if (has_more(&project)) {
        empire->researching = take_name(&project, TECH_IDS, TECH_COUNT);
        require(&project, check_research(world, seat, empire->researching) == REFUSAL_NONE);
    }
    close_value(&project);
}

/* A pair is checked when its later seat is read. */
static void read_relations(Document *document, World *world, int seat) {
    Empire *empire = &world->empires[seat];
    int empires = world->galaxy.empire_count;
    Parts wars = open_value(document, "empire", seat, ".war");
    for (int other = 0; other < empires; other++) {
        bool war = take_flag(&wars);
        require(&wars, other > seat || war == at_war(world, other, seat));
        empire->enemies |= war ? bit(other) : 0;
    }
    close_value(&wars);
    Parts since = open_value(document, "empire", seat, ".since");
    for (int other = 0; other < empires; other++) {
        int turn = take_number(&since, 0, world->turn);
        require(&since, other > seat || turn == world->empires[other].since[seat]);
        empire->since[other] = turn;
    }
    close_value(&since);
    Parts grudges = open_value(document, "empire", seat, ".grudge");
    take_numbers(&grudges, empire->grudge, empires, MAX_GRUDGE);
    require(&grudges, empire->grudge[seat] == 0);
    close_value(&grudges);
}

static void read_wariness(Document *document, World *world, int seat) {
    int *wary_until = world->empires[seat].wary_until;
    Parts parts = open_value(document, "empire", seat, ".wary");
    take_numbers(&parts, wary_until, world->galaxy.empire_count,
                 world->turn + world->edition->wary_turns);
    require(&parts, wary_until[seat] == 0);
    close_value(&parts);
}

static void read_orders(Document *document, World *world, int seat) {
    Empire *empire = &world->empires[seat];
    Parts orders = open_list(document, "empire", seat, ".orders");
    while (has_more(&orders)) {
        if (!is_alive(world, seat) || empire->order_count >= MAX_ORDERS) {
            refuse_value(&orders);
        }
        Parts parts = take_item(&orders);
        Order *order = &empire->orders[empire->order_count++];
        order->from = take_system(&parts, world);
        order->to = take_system(&parts, world);
        order->destination = take_system(&parts, world);
        take_numbers(&parts, order->ships, SHIP_COUNT, MAX_SHIPS);
        require(&parts, world->galaxy.distance[order->from][order->to] == 1);
        require(&parts, order->destination != order->from);
        close_value(&parts);
    }
}

static void read_empire(Document *document, World *world, int seat) {
    Empire *empire = &world->empires[seat];
    Parts parts = open_value(document, "empire", seat, "");
    require(&parts, take_name(&parts, EMPIRE_IDS, EMPIRE_COUNT) == empire->identity);
    empire->personality = take_name(&parts, PERSONALITY_IDS, PERSONALITY_COUNT);
    bool alive = take_flag(&parts);
    require(&parts, alive == (empire->planet_count > 0));
    world->living &= alive ? ~0 : ~bit(seat);
    empire->progress = take_number(&parts, 0, MAX_COUNTER);
    empire->produced = take_number(&parts, 0, MAX_COUNTER);
    empire->flare = take_flag(&parts);
    take_numbers(&parts, empire->resources, RESOURCE_COUNT, MAX_COUNTER);
    close_value(&parts);
    read_research(document, world, seat);
    read_relations(document, world, seat);
    if (world->edition->skilled_rivals) {
        read_wariness(document, world, seat);
    }
    read_orders(document, world, seat);
}

static void read_fleets(Document *document, World *world) {
    int max_fleets = world->galaxy.system_count * world->galaxy.empire_count;
    int count = (int)read_number(document, "fleets", 0, max_fleets);
    for (int index = 0; index < count; index++) {
        Parts parts = open_value(document, "fleet", index, "");
        int seat = take_seat(&parts, world);
        int system = take_system(&parts, world);
        int ships[SHIP_COUNT];
        take_numbers(&parts, ships, SHIP_COUNT, MAX_SHIPS);
        require(&parts, is_alive(world, seat) && !has(world->systems[system].fleets, seat));
        close_value(&parts);
        add_ships(world, seat, system, ships);
    }
}

static void read_construction(Document *document, World *world, int index) {
    const char *projects[PROJECT_COUNT];
    for (int project = 0; project < PROJECT_COUNT; project++) {
        projects[project] = project_id(project);
    }
    Parts parts = open_value(document, "queue", index, "");
    int owner = take_seat(&parts, world);
    int planet = take_number(&parts, 0, world->galaxy.planet_count - 1);
    int project = take_name(&parts, projects, PROJECT_COUNT);
    bool is_building = project < BUILDING_COUNT;
    int count = take_number(&parts, 1, is_building ? 1 : MAX_SHIPS);
    int turns_left = take_number(&parts, 1, project_turns(world->edition, project));
    Refusal refusal = is_building
                          ? check_building(world, owner, planet, project)
                          : check_ships(world, owner, planet, project - BUILDING_COUNT, count);
    require(&parts, refusal == REFUSAL_NONE);
    close_value(&parts);
    enqueue(world, (Construction){owner, planet, project, count, turns_left});
}

static void read_queue(Document *document, World *world) {
    int count = (int)read_number(document, "queue", 0, MAX_QUEUE);
    for (int index = 0; index < count; index++) {
        read_construction(document, world, index);
    }
}

static void read_offers(Document *document, World *world) {
    Parts offers = open_list(document, "offers", NONE, "");
    while (has_more(&offers)) {
        Parts parts = take_item(&offers);
        int seat = take_seat(&parts, world);
        take_number(&parts, PLAYER, PLAYER);
        require(&parts, seat != PLAYER && !has_offer(world, seat, PLAYER));
        world->empires[seat].offer_turn =
            take_number(&parts, max(1, world->turn - world->edition->offer_turns), world->turn);
        close_value(&parts);
    }
}

/* A recorded ending must be the one that the world shows, by the rules of its own edition. A
 * game without one must be able to go on. */
static void read_victory(Document *document, World *world) {
    Parts parts = open_list(document, "victory", NONE, "");
    if (!has_more(&parts)) {
        require(&parts, world->turn <= world->edition->turn_limit);
        require(&parts, is_alive(world, PLAYER) && has_several(world->living));
        return;
    }
    require(&parts, world->turn > 1 && world->living != 0);
    world->victory = judge(world, world->turn - 1);
    require(&parts, take_name(&parts, VICTORY_IDS, VICTORY_COUNT) == world->victory.kind);
    require(&parts, take_seat(&parts, world) == world->victory.winner);
    take_number(&parts, world->victory.turn, world->victory.turn);
    close_value(&parts);
}

static void read_history(Document *document, World *world, int seat) {
    Parts parts = open_list(document, "history", seat, "");
    int count = 0;
    while (has_more(&parts)) {
        require(&parts, count < world->turn - 1);
        world->history[count++][seat] = take_number(&parts, 0, MAX_SCORE);
    }
    require(&parts, seat == 0 || count == world->history_count);
    world->history_count = count;
}

static void read_records(Document *document, World *world) {
    Parts stats = open_value(document, "stats", NONE, "");
    take_numbers(&stats, world->stats, STAT_COUNT, MAX_COUNTER);
    close_value(&stats);
    read_victory(document, world);
    Parts explored = open_value(document, "explored", NONE, "");
    for (int system = 0; system < world->galaxy.system_count; system++) {
        world->systems[system].explored = take_flag(&explored);
    }
    close_value(&explored);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        read_history(document, world, seat);
    }
}

static void read_standing_orders(Document *document, World *world) {
    Parts goal = open_list(document, "goal", NONE, "");
    if (has_more(&goal)) {
        world->research_goal = take_name(&goal, TECH_IDS, TECH_COUNT);
        require(&goal, missing_techs(world, PLAYER, world->research_goal) != 0);
    }
    close_value(&goal);
    world->rally = (int)read_number(document, "rally", NONE, world->galaxy.system_count - 1);
}

static void read_seen_levels(Document *document, World *world) {
    Parts seen = open_value(document, "seen", NONE, "");
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        Parts levels = take_item(&seen);
        for (int building = 0; building < BUILDING_COUNT; building++) {
            world->seen_levels[index][building] =
                take_number(&levels, 0, world->edition->buildings[building].top_level);
        }
        close_value(&levels);
    }
    close_value(&seen);
}

static void read_doctrine(Document *document, World *world) {
    if (has_key(document, "doctrine")) {
        Parts parts = open_value(document, "doctrine", NONE, "");
        require(&parts, compile_doctrine(&world->doctrine, parts.rest).kind == MISTAKE_NONE);
    }
}

static void read_world(Document *document, World *world) {
    read_galaxy(document, world);
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        read_planet(document, world, index);
    }
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        read_empire(document, world, seat);
    }
    read_fleets(document, world);
    read_queue(document, world);
    read_offers(document, world);
    read_records(document, world);
    if (world->edition->standing_orders) {
        read_standing_orders(document, world);
    }
    if (remembers_planets(world)) {
        read_seen_levels(document, world);
    }
    read_doctrine(document, world);
}

static void try_reading(Document *document, const Text *file, World *world, Journal *journal) {
    if (setjmp(document->escape) == 0) {
        open_document(document, file);
        read_world(document, world);
        read_journal(document, world, journal);
        refuse_unused_keys(document);
    }
}

World *read_save(const Text *file, Journal *journal, Fault *fault) {
    *fault = (Fault){.kind = FAULT_NONE};
    Document document = {.fault = fault};
    World *world = reallocate(NULL, sizeof *world);
    try_reading(&document, file, world, journal);
    free_document(&document);
    if (fault->kind != FAULT_NONE) {
        free(world);
        return NULL;
    }
    return world;
}
