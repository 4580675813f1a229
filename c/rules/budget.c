/* What an AI may still spend in a council: a copy of its resources, less what it is saving.
 * Invariant: a budget never holds more than the empire does, so what it covers can be paid.
 * Specification: docs/spec/ai.md, "Spending". */
#include "rules/budget.h"

/* Takes the price out of the budget even if it cannot be paid yet, so that lesser wants do not
 * spend what is being saved for this one. Returns whether it can be paid now. */
bool set_aside(int *budget, Price price) {
    bool affordable = can_afford(budget, price);
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        budget[resource] = max(0, budget[resource] - price.amounts[resource]);
    }
    return affordable;
}

int affordable_count(const int *budget, Price each, int count) {
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        if (each.amounts[resource] > 0) {
            count = min(count, budget[resource] / each.amounts[resource]);
        }
    }
    return count;
}

int total_richness(const Planet *planet) {
    return planet->richness[RESOURCE_METAL] + planet->richness[RESOURCE_GAS] +
           planet->richness[RESOURCE_CRYSTAL];
}
