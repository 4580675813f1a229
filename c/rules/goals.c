/* What it takes to win by economy or by science in a galaxy of a given size.
 * Invariant: the goals follow from the edition and the two sizes alone, so no save holds them.
 * Specification: docs/spec/rivals.md, "Goals". */
#include "rules/goals.h"

#include "core/numbers.h"

/* The average of two percents, each weighted by how near the size is to its row. */
static int blend(int low, int high, int past_low, int span) {
    return (low * (span - past_low) + high * past_low) / span;
}

static int percent_of(int amount, int percent) {
    return min(MAX_COUNTER, amount / 100 * percent + amount % 100 * percent / 100);
}

Goals scale_goals(const Edition *edition, int systems, int empires) {
    int economy = 100;
    int science = 100;
    int appeal = 100;
    if (edition->scaled_goals) {
        const ScaleRow *low = edition->scales;
        while (low[1].systems < systems) {
            low++;
        }
        int span = low[1].systems - low->systems;
        int past_low = max(0, systems - low->systems);
        economy = blend(low->economy, low[1].economy, past_low, span);
        science = blend(low->science, low[1].science, past_low, span);
        appeal = blend(low->appeal, low[1].appeal, past_low, span);
        if (empires == 2) {
            economy = economy * edition->duel_economy_percent / 100;
            science = science * edition->duel_science_percent / 100;
        }
    }
    return (Goals){max(1, percent_of(edition->economic_goal, economy)),
                   percent_of(edition->economic_warning, economy),
                   max(1, percent_of(edition->techs[TECH_STARGATE].cost, science)),
                   percent_of(edition->ai_prime_appeal, appeal)};
}
