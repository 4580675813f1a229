/* A battle without tactics. Both sides fire at once. Fire is spread over the enemy's kinds by
 * their share of its hull, and damage too small to destroy a unit carries into the next round.
 * Invariant: the outcome depends on the two forces and the edition alone. No dice are drawn.
 * Specification: docs/spec/battle.md. */
#include "rules/combat.h"

#include "core/numbers.h"

int count_units(const Force *force) {
    int count = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        count += force->units[kind];
    }
    return count;
}

int total_hull(const Edition *edition, const Force *force) {
    int hull = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        hull += force->units[kind] * edition->units[kind].hull;
    }
    return hull;
}

int force_strength(const Edition *edition, const Force *force) {
    int strength = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        strength += force->units[kind] * edition->units[kind].strength;
    }
    return strength;
}

/* What the force would deal if the enemy had only units of this kind. */
static int firepower(const Edition *edition, const Force *force, int target) {
    int damage = 0;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        damage += force->units[kind] * edition->units[kind].damage[target];
    }
    return damage * (100 + force->weapons) / 100;
}

/* Returns what is left of the target. By kind, `wounds` holds its carried damage, and `percents`
 * how hard it is hit. */
Force fire(const Edition *edition, const Force *shooter, const Force *target, int *wounds,
           const int *percents) {
    Force left = *target;
    int hull = total_hull(edition, target);
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        if (target->units[kind] == 0) {
            continue;
        }
        int share = 100 * target->units[kind] * edition->units[kind].hull / hull;
        int toughness = edition->units[kind].hull * (100 + target->armor) / 100;
        wounds[kind] += firepower(edition, shooter, kind) * share / 100 * percents[kind] / 100;
        left.units[kind] -= min(wounds[kind] / toughness, target->units[kind]);
        wounds[kind] %= toughness;
    }
    return left;
}

bool goes_on(const Battle *battle) {
    const Force *now = battle->forces[battle->rounds];
    return battle->rounds < MAX_ROUNDS && count_units(&now[0]) > 0 && count_units(&now[1]) > 0;
}

void fight(const Edition *edition, Battle *battle, Force first, Force second) {
    int plain[UNIT_COUNT];
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        plain[kind] = 100;
    }
    int wounds[2][UNIT_COUNT] = {{0}};
    Force *now = battle->forces[0];
    now[0] = first;
    now[1] = second;
    battle->rounds = 0;
    battle->has_tactics = false;
    while (goes_on(battle)) {
        Force *next = battle->forces[++battle->rounds];
        next[0] = fire(edition, &now[1], &now[0], wounds[0], plain);
        next[1] = fire(edition, &now[0], &now[1], wounds[1], plain);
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
