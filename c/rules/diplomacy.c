#include "rules/diplomacy.h"

#include "rules/battle.h"
#include "rules/holdings.h"

enum {
    WAR_THRESHOLD = 95,
    WAR_CHANCE = 40,
    NEIGHBOUR_LANES = 3,
    NEIGHBOUR_BONUS = 25,
    AI_SHORTEST_WAR = 3,
    AI_SHORTEST_PEACE = 6,
    CONQUEST_GRUDGE = 3,
    GRUDGE_FADE_TURNS = 5
};

bool at_war(const World *world, int seat, int other) {
    return has(world->empires[seat].enemies, other);
}

static bool is_human(const World *world, int seat) {
    return world->has_human && seat == PLAYER;
}

bool has_offer(const World *world, int from, int to) {
    return to == PLAYER && world->empires[from].offer_turn != 0;
}

static int turns_since_change(const World *world, int seat, int other) {
    return world->turn - world->empires[seat].since[other];
}

static void add_grudge(World *world, int seat, int other, int amount) {
    add_capped(&world->empires[seat].grudge[other], amount, MAX_GRUDGE);
}

static int power_ratio(const World *world, int seat, int other, int cap) {
    int mine = empire_power(&world->empires[seat]);
    return least(cap, 100 * mine / (empire_power(&world->empires[other]) + 1));
}

int peace_wish(const World *world, int seat, int other) {
    const Empire *empire = &world->empires[seat];
    int other_wars = count_members(living_enemies(world, seat) & ~bit(other));
    return most(0, PERSONALITY_TABLE[empire->personality].peace +
                       (150 - power_ratio(world, seat, other, 150)) / 2 + 15 * other_wars -
                       3 * empire->grudge[other]);
}

static bool are_neighbours(const World *world, int seat, int other) {
    const Galaxy *galaxy = &world->galaxy;
    const Empire *mine = &world->empires[seat];
    const Empire *theirs = &world->empires[other];
    for (int first = 0; first < mine->planet_count; first++) {
        const uint8_t *distance = galaxy->distance[galaxy->sites[mine->planets[first]].system];
        for (int second = 0; second < theirs->planet_count; second++) {
            if (distance[galaxy->sites[theirs->planets[second]].system] <= NEIGHBOUR_LANES) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the war wish reaches its threshold. Borders are searched only when they decide it. */
static bool wishes_war(const World *world, int seat, int other) {
    int ratio = power_ratio(world, seat, other, 300);
    int wish = PERSONALITY_TABLE[world->empires[seat].personality].attack / 2;
    wish += ratio > 100 ? (ratio - 100) / 4 : -((100 - ratio) / 2);
    wish -= 30 * count_members(living_enemies(world, seat));
    return wish >= WAR_THRESHOLD ||
           (wish + NEIGHBOUR_BONUS >= WAR_THRESHOLD && are_neighbours(world, seat, other));
}

static void flip_relation(World *world, int seat, int other) {
    world->empires[seat].enemies ^= bit(other);
    world->empires[other].enemies ^= bit(seat);
    world->empires[seat].since[other] = world->turn;
    world->empires[other].since[seat] = world->turn;
}

static Refusal check_partner(const World *world, int seat, int other) {
    if (other == seat) {
        return REFUSAL_SELF;
    }
    return is_alive(world, other) ? REFUSAL_NONE : REFUSAL_DESTROYED;
}

Refusal declare_war(World *world, int seat, int other) {
    Refusal refusal = check_partner(world, seat, other);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (at_war(world, seat, other)) {
        return REFUSAL_ALREADY_AT_WAR;
    }
    if (turns_since_change(world, seat, other) < TRUCE_TURNS && world->turn > TRUCE_TURNS) {
        return REFUSAL_TRUCE;
    }
    flip_relation(world, seat, other);
    announce(world, (Fact){FACT_WAR, .seat = seat, .other = other});
    return REFUSAL_NONE;
}

static void make_peace(World *world, int seat, int other) {
    flip_relation(world, seat, other);
    world->empires[seat].grudge[other] = 0;
    world->empires[other].grudge[seat] = 0;
    announce(world, (Fact){FACT_PEACE, .seat = seat, .other = other});
}

static void offer_peace(World *world, int seat) {
    if (!has_offer(world, seat, PLAYER)) {
        world->empires[seat].offer_turn = world->turn;
        announce(world, (Fact){FACT_OFFER, .seat = seat, .other = PLAYER});
    }
}

Refusal propose_peace(World *world, int seat, int other) {
    Refusal refusal = check_partner(world, seat, other);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (!at_war(world, seat, other)) {
        return REFUSAL_NOT_AT_WAR;
    }
    if (turns_since_change(world, seat, other) < SHORTEST_WAR) {
        return REFUSAL_WAR_TOO_YOUNG;
    }
    if (is_human(world, other)) {
        offer_peace(world, seat);
    } else if (has_offer(world, other, seat) || peace_wish(world, other, seat) >= PEACE_THRESHOLD) {
        make_peace(world, seat, other);
    } else {
        add_grudge(world, other, seat, 1);
        return REFUSAL_PEACE_REJECTED;
    }
    return REFUSAL_NONE;
}

void conduct_diplomacy(World *world, int seat) {
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (other == seat || !is_alive(world, other)) {
            continue;
        }
        int turns = turns_since_change(world, seat, other);
        if (at_war(world, seat, other)) {
            if (turns >= AI_SHORTEST_WAR && peace_wish(world, seat, other) >= PEACE_THRESHOLD) {
                propose_peace(world, seat, other);
            }
        } else if (turns >= AI_SHORTEST_PEACE && world->turn > AI_SHORTEST_PEACE &&
                   wishes_war(world, seat, other) && chance(&world->dice, WAR_CHANCE)) {
            declare_war(world, seat, other);
        }
    }
}

/* It is the side that dealt the losses whose grudge rises. */
static void resent_battle(void *world, const void *published) {
    const Fact *fact = published;
    if (units_lost(fact->battle, 0) > 0) {
        add_grudge(world, fact->other, fact->seat, 1);
    }
    if (units_lost(fact->battle, 1) > 0) {
        add_grudge(world, fact->seat, fact->other, 1);
    }
}

static void resent_conquest(void *world, const void *published) {
    const Fact *fact = published;
    add_grudge(world, fact->other, fact->seat, CONQUEST_GRUDGE);
}

void subscribe_grudges(World *world) {
    subscribe(&world->bus, FACT_BATTLE, resent_battle, world);
    subscribe(&world->bus, FACT_CONQUEST, resent_conquest, world);
}

void age_relations(World *world) {
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        Empire *empire = &world->empires[seat];
        if (world->turn % GRUDGE_FADE_TURNS == 0) {
            for (int other = 0; other < MAX_EMPIRES; other++) {
                empire->grudge[other] = most(0, empire->grudge[other] - 1);
            }
        }
        if (world->turn - empire->offer_turn > OFFER_TURNS) {
            empire->offer_turn = 0;
        }
    }
}
