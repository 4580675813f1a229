#ifndef COSMOS_RULES_DIPLOMACY_H
#define COSMOS_RULES_DIPLOMACY_H

#include "rules/world.h"

bool at_war(const World *world, int seat, int other);
bool has_offer(const World *world, int from, int to);
int peace_wish(const World *world, int seat, int other);
bool would_accept_peace(const World *world, int seat, int proposer);

/* The turns until war may be declared, or until peace may be proposed. */
int truce_left(const World *world, int seat, int other);
int talks_wait(const World *world, int seat, int other);

Refusal declare_war(World *world, int seat, int other);
Refusal propose_peace(World *world, int seat, int other);
void conduct_diplomacy(World *world, int seat);
void subscribe_grudges(World *world);
void age_relations(World *world);

#endif
