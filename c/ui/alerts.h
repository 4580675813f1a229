#ifndef COSMOS_UI_ALERTS_H
#define COSMOS_UI_ALERTS_H

#include "rules/world.h"

/* Sets the flag whenever a fact is published that the edition counts as an alert. */
void subscribe_alerts(World *world, bool *alerted);

/* Whether the world, as a turn has left it, calls for the player even though no fact said so. */
bool needs_attention(const World *world, int fog);

#endif
