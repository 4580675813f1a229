/* How a skilled AI reads the board: how well it plays, whom it distrusts and who is about to win.
 * Invariant: it changes nothing, and reads no other empire's orders or queue.
 * Specification: docs/spec/rivals.md, "Difficulty" and "Outlook". */
#include "rules/outlook.h"

#include "rules/economy.h"
#include "rules/holdings.h"
#include "rules/tech.h"

/* The difficulty is the rivals'. An AI that acts for the human plays at the normal one. */
const DifficultyRow *skill_of(const World *world, int seat) {
    bool is_human = world->has_human && seat == PLAYER;
    return &world->edition->difficulties[is_human ? DIFFICULTY_NORMAL : world->difficulty];
}

/* In percent, of both income and science. */
int difficulty_bonus(const World *world, int seat) {
    return world->edition->skilled_rivals ? skill_of(world, seat)->bonus : 0;
}

int total_income(const Empire *empire) {
    return income(empire, RESOURCE_METAL) + income(empire, RESOURCE_GAS) +
           income(empire, RESOURCE_CRYSTAL);
}

/* The *might* of some of an empire's units: their strength, raised as its power is. */
int with_technology(const Empire *empire, int strength) {
    return strength +
           strength * (empire->bonus[EFFECT_WEAPONS] + empire->bonus[EFFECT_ARMOR]) / 200;
}

/* The system that it defends: its homeworld's, or else that of its first planet. */
int find_base(const World *world, int seat) {
    int planet = world->planets[seat].owner == seat ? seat : world->empires[seat].planets[0];
    return world->galaxy.planets[planet].system;
}

bool is_wary(const World *world, int seat, int other) {
    return world->turn <= world->empires[seat].wary_until[other];
}

/* Whether the other's ships lie over the seat's planets, with none of their own as an excuse. */
bool is_parked(const SystemState *state, int seat, int other) {
    return has(state->owners, seat) && has(state->fleets & ~state->owners, other);
}

/* Of the rivals at peace with it, the weakest and nearest: the only one that it may wish war on. */
int find_prey(const World *world, int seat) {
    const Galaxy *galaxy = &world->galaxy;
    int peaceful = world->living & ~world->empires[seat].enemies & ~bit(seat);
    int prey = 0;
    int least = 0;
    for (int other = 0; peaceful >> other != 0; other++) {
        if (has(peaceful, other)) {
            int lanes = galaxy->distance[galaxy->seats[seat].home][galaxy->seats[other].home];
            int effort = min(empire_power(world, other), MAX_COUNTER) * lanes;
            if (prey == 0 || effort < least) {
                prey = bit(other);
                least = effort;
            }
        }
    }
    return prey;
}

/* At today's income. The Stargate counts once it is begun, which everyone is told. */
static int turns_to_win(const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    int turns = max(0, world->goals.economy - empire->produced) / (total_income(empire) + 1) + 1;
    if (empire->researching == TECH_STARGATE) {
        return min(turns, research_turns(world, seat, TECH_STARGATE));
    }
    return turns;
}

/* The rival that will win first, if that is soon and sooner than the seat itself. */
int find_leader(const World *world, int seat) {
    if (!world->edition->skilled_rivals) {
        return NONE;
    }
    int leader = NONE;
    int soonest = skill_of(world, seat)->alarm_turns + 1;
    for (int other = 0; other < world->galaxy.empire_count; other++) {
        if (other != seat && is_alive(world, other)) {
            int turns = turns_to_win(world, other);
            if (turns < soonest) {
                leader = other;
                soonest = turns;
            }
        }
    }
    return leader != NONE && soonest < turns_to_win(world, seat) ? leader : NONE;
}
