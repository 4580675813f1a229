/* Both sides fire at once. Fire is spread over the enemy's kinds by their share of its hull, and
 * damage too small to destroy a unit carries into the next round. */
#include "rules/battle.h"

#include "rules/holdings.h"

int count_units(const Force *force) {
    int count = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        count += force->units[kind];
    }
    return count;
}

static int total_hull(const Force *force) {
    int hull = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        hull += force->units[kind] * UNIT_TABLE[kind].hull;
    }
    return hull;
}

/* What the force would deal if the enemy had only units of this kind. */
static int firepower(const Force *force, int target) {
    int damage = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        damage += force->units[kind] * UNIT_TABLE[kind].damage[target];
    }
    return damage * (100 + force->weapons) / 100;
}

/* Returns what is left of the target; `wounds` holds its carried damage by kind. */
static Force fire(const Force *shooter, const Force *target, int *wounds) {
    Force left = *target;
    int hull = total_hull(target);
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        if (target->units[kind] == 0) {
            continue;
        }
        int share = 100 * target->units[kind] * UNIT_TABLE[kind].hull / hull;
        int toughness = UNIT_TABLE[kind].hull * (100 + target->armor) / 100;
        wounds[kind] += firepower(shooter, kind) * share / 100;
        left.units[kind] -= least(wounds[kind] / toughness, target->units[kind]);
        wounds[kind] %= toughness;
    }
    return left;
}

void fight(Battle *battle, Force first, Force second) {
    int wounds[2][UNIT_COUNT] = {{0}};
    Force *now = battle->forces[0];
    now[0] = first;
    now[1] = second;
    battle->rounds = 0;
    while (battle->rounds < MAX_ROUNDS && count_units(&now[0]) > 0 && count_units(&now[1]) > 0) {
        Force *next = battle->forces[++battle->rounds];
        next[0] = fire(&now[1], &now[0], wounds[0]);
        next[1] = fire(&now[0], &now[1], wounds[1]);
        now = next;
    }
}

int units_lost(const Battle *battle, int side) {
    return count_units(&battle->forces[0][side]) -
           count_units(&battle->forces[battle->rounds][side]);
}

int battle_winner(const Battle *battle) {
    bool first_stands = count_units(&battle->forces[battle->rounds][0]) > 0;
    bool second_stands = count_units(&battle->forces[battle->rounds][1]) > 0;
    if (first_stands == second_stands) {
        return NONE;
    }
    return first_stands ? 0 : 1;
}

Force muster(const World *world, int seat, int system, int forts) {
    const Empire *empire = &world->empires[seat];
    Force force = {.weapons = empire->bonus[EFFECT_WEAPONS], .armor = empire->bonus[EFFECT_ARMOR]};
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        force.units[kind] = world->sectors[system].posts[seat].ships[kind];
    }
    force.units[UNIT_FORT] = forts;
    return force;
}

static int kind_lost(const Battle *battle, int side, int kind) {
    return battle->forces[0][side].units[kind] - battle->forces[battle->rounds][side].units[kind];
}

void lose_ships(World *world, int seat, int system, const Battle *battle, int side) {
    int lost[SHIP_COUNT];
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        lost[kind] = kind_lost(battle, side, kind);
    }
    remove_ships(world, seat, system, lost);
}

void count_battle(World *world, const Battle *battle) {
    count_stat(world, STAT_BATTLES, 1);
    count_stat(world, STAT_LOSSES, units_lost(battle, 0) + units_lost(battle, 1));
}

static bool can_fight(const Post *post) {
    return post->strength > 0 || standing_forts(post) > 0;
}

static void resolve_battle(World *world, int system, int first, int second) {
    Post *posts = world->sectors[system].posts;
    Battle battle;
    fight(&battle, muster(world, first, system, standing_forts(&posts[first])),
          muster(world, second, system, standing_forts(&posts[second])));
    lose_ships(world, first, system, &battle, 0);
    lose_ships(world, second, system, &battle, 1);
    posts[first].forts_down += kind_lost(&battle, 0, UNIT_FORT);
    posts[second].forts_down += kind_lost(&battle, 1, UNIT_FORT);
    world->sectors[system].fought = true;
    count_battle(world, &battle);
    announce(world, (Fact){FACT_BATTLE, .seat = first, .other = second, .system = system,
                           .battle = &battle});
}

void resolve_battles(World *world) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        const Sector *sector = &world->sectors[system];
        int present = sector->fleets | sector->owners;
        if (!has_several(present)) {
            continue;
        }
        for (int first = 0; present >> (first + 1) != 0; first++) {
            int foes = has(present, first) ? world->empires[first].enemies & present : 0;
            for (int second = first + 1; foes >> second != 0; second++) {
                if (has(foes, second) && can_fight(&sector->posts[first]) &&
                    can_fight(&sector->posts[second])) {
                    resolve_battle(world, system, first, second);
                }
            }
        }
    }
}
