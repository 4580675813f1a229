/* War, peace and grudges: the actions that every empire has, and the wishes by which an AI uses
 * them.
 * Invariant: war is mutual, and both sides remember the same turn for the last change.
 * Specification: docs/spec/rules.md, "War and peace" and "1. Diplomacy". */
#include "rules/diplomacy.h"

#include "rules/combat.h"
#include "rules/holdings.h"
#include "rules/outlook.h"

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

static void grow_wary(World *world, int seat, int other) {
    if (world->edition->skilled_rivals) {
        world->empires[seat].wary_until[other] = world->turn + world->edition->wary_turns;
    }
}

/* Own power in percent of the other's. One is added to that, since an empire may have no power. */
static int power_ratio(const World *world, int seat, int other, int cap) {
    return min(cap, 100 * empire_power(world, seat) / (empire_power(world, other) + 1));
}

/* Weakness and other wars raise it, and a grudge lowers it. */
int peace_wish(const World *world, int seat, int other) {
    const Edition *edition = world->edition;
    const Empire *empire = &world->empires[seat];
    int weakness =
        edition->peace_ratio_cap - power_ratio(world, seat, other, edition->peace_ratio_cap);
    int other_wars = count_members(living_enemies(world, seat) & ~bit(other));
    return max(0, edition->personalities[empire->personality].peace +
                      weakness / edition->peace_weakness_divisor +
                      edition->peace_per_other_war * other_wars -
                      edition->peace_per_grudge * empire->grudge[other]);
}

/* Whatever it wishes, a skilled AI gives no peace to a raider or to a rival that is about to win.
 */
static bool wants_peace(const World *world, int seat, int other) {
    if (peace_wish(world, seat, other) < world->edition->peace_threshold) {
        return false;
    }
    bool was_raided = is_wary(world, seat, other) && world->empires[seat].grudge[other] > 0;
    return !was_raided && find_leader(world, seat) != other;
}

/* An AI stands by an offer that it has made, whatever it wishes by now. */
bool would_accept_peace(const World *world, int seat, int proposer) {
    return has_offer(world, seat, proposer) || wants_peace(world, seat, proposer);
}

static bool are_neighbours(const World *world, int seat, int other) {
    const Galaxy *galaxy = &world->galaxy;
    const Empire *mine = &world->empires[seat];
    const Empire *theirs = &world->empires[other];
    for (int first = 0; first < mine->planet_count; first++) {
        const uint8_t *distance = galaxy->distance[galaxy->planets[mine->planets[first]].system];
        for (int second = 0; second < theirs->planet_count; second++) {
            if (distance[galaxy->planets[theirs->planets[second]].system] <=
                world->edition->neighbour_lanes) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the war wish reaches its threshold. Borders are searched only when they decide it. */
static bool wishes_war(const World *world, int seat, int other) {
    const Edition *edition = world->edition;
    int ratio = power_ratio(world, seat, other, edition->war_ratio_cap);
    int wish = edition->personalities[world->empires[seat].personality].attack /
               edition->war_attack_divisor;
    if (ratio > 100) {
        wish += (ratio - 100) / edition->war_strength_divisor;
    } else {
        wish -= (100 - ratio) / edition->war_weakness_divisor;
    }
    wish -= edition->war_per_own_war * count_members(living_enemies(world, seat));
    return wish >= edition->war_threshold ||
           (wish + edition->neighbour_bonus >= edition->war_threshold &&
            are_neighbours(world, seat, other));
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

/* The peace that a game starts in is no truce, so war may be declared on its first turns. */
int truce_left(const World *world, int seat, int other) {
    int truce = world->edition->truce_turns;
    return world->turn > truce ? max(0, truce - turns_since_change(world, seat, other)) : 0;
}

int talks_wait(const World *world, int seat, int other) {
    return max(0, world->edition->shortest_war - turns_since_change(world, seat, other));
}

Refusal declare_war(World *world, int seat, int other) {
    Refusal refusal = check_partner(world, seat, other);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (at_war(world, seat, other)) {
        return REFUSAL_ALREADY_AT_WAR;
    }
    if (truce_left(world, seat, other) > 0) {
        return REFUSAL_TRUCE;
    }
    flip_relation(world, seat, other);
    grow_wary(world, other, seat);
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

/* An AI answers at once. A human gets an offer, and accepts it by proposing peace in turn. */
Refusal propose_peace(World *world, int seat, int other) {
    Refusal refusal = check_partner(world, seat, other);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (!at_war(world, seat, other)) {
        return REFUSAL_NOT_AT_WAR;
    }
    if (talks_wait(world, seat, other) > 0) {
        return REFUSAL_WAR_TOO_YOUNG;
    }
    if (is_human(world, other)) {
        offer_peace(world, seat);
    } else if (would_accept_peace(world, other, seat)) {
        make_peace(world, seat, other);
    } else {
        add_grudge(world, other, seat, world->edition->refusal_grudge);
        return REFUSAL_PEACE_REJECTED;
    }
    return REFUSAL_NONE;
}

/* The dice are drawn last, and only if all else calls for war: every port must draw alike. */
static bool decides_on_war(World *world, int seat, int other) {
    const Edition *edition = world->edition;
    return turns_since_change(world, seat, other) >= edition->ai_shortest_peace &&
           world->turn > edition->ai_shortest_peace && wishes_war(world, seat, other) &&
           chance(&world->dice, edition->war_chance);
}

void conduct_diplomacy(World *world, int seat) {
    const Edition *edition = world->edition;
    int leader = find_leader(world, seat);
    int prey = edition->skilled_rivals ? find_prey(world, seat) : world->living;
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (other == seat || !is_alive(world, other)) {
            continue;
        }
        if (at_war(world, seat, other)) {
            if (turns_since_change(world, seat, other) >= edition->ai_shortest_war &&
                wants_peace(world, seat, other)) {
                propose_peace(world, seat, other);
            }
        } else if (other == leader || (has(prey, other) && decides_on_war(world, seat, other))) {
            declare_war(world, seat, other);
        }
    }
}

/* It is the side that dealt the losses whose grudge rises. */
static void resent_battle(void *context, const void *published) {
    World *world = context;
    const Fact *fact = published;
    if (units_lost(fact->battle, 0) > 0) {
        add_grudge(world, fact->other, fact->seat, world->edition->battle_grudge);
    }
    if (units_lost(fact->battle, 1) > 0) {
        add_grudge(world, fact->seat, fact->other, world->edition->battle_grudge);
    }
}

static void resent_conquest(void *context, const void *published) {
    World *world = context;
    const Fact *fact = published;
    add_grudge(world, fact->other, fact->seat, world->edition->conquest_grudge);
    if (is_wary(world, fact->other, fact->seat)) {
        grow_wary(world, fact->other, fact->seat);
    }
}

void subscribe_grudges(World *world) {
    subscribe(&world->bus, FACT_BATTLE, resent_battle, world);
    subscribe(&world->bus, FACT_CONQUEST, resent_conquest, world);
}

/* Runs after the turn number has risen. */
void age_relations(World *world) {
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        Empire *empire = &world->empires[seat];
        if (world->turn % world->edition->grudge_fade_turns == 0) {
            for (int other = 0; other < MAX_EMPIRES; other++) {
                empire->grudge[other] = max(0, empire->grudge[other] - 1);
            }
        }
        if (world->turn - empire->offer_turn > world->edition->offer_turns) {
            empire->offer_turn = 0;
        }
    }
}
