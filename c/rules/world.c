/* The state of a game, and the two things that every rule does with it: publish a fact and count
 * a statistic.
 * Invariant: a world refers to nothing that can change outside it, apart from the listeners on
 * its bus.
 * Specification: docs/spec/rules.md, "State" and "The bus". */
#include "rules/world.h"

_Static_assert(MAX_FACT_KINDS - FACT_COUNT >= 0, "the bus has a list for each kind of fact");

void announce(const World *world, Fact fact) {
    publish(&world->bus, (int)fact.kind, &fact);
}

void count_stat(World *world, Stat stat, int amount) {
    add_capped(&world->stats[stat], amount, MAX_COUNTER);
}
