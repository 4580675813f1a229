/* What tells `wait` to stop. */
#include "ui/alerts.h"

#include "rules/forecast.h"

static void alert_if_involved(void *alerted, const void *published) {
    const Fact *fact = published;
    *(bool *)alerted |= fact->seat == PLAYER || fact->other == PLAYER;
}

static void alert_if_target(void *alerted, const void *published) {
    const Fact *fact = published;
    *(bool *)alerted |= fact->other == PLAYER;
}

static void alert_if_rival(void *alerted, const void *published) {
    const Fact *fact = published;
    *(bool *)alerted |= fact->seat != PLAYER;
}

void subscribe_alerts(World *world, bool *alerted) {
    static Listener *const LISTENERS[ALERT_COUNT] = {[ALERT_INVOLVED] = alert_if_involved,
                                                     [ALERT_TARGET] = alert_if_target,
                                                     [ALERT_RIVAL] = alert_if_rival};
    for (int kind = 0; kind < FACT_COUNT; kind++) {
        int alert = world->edition->facts[kind].alert;
        if (alert != ALERT_NEVER) {
            subscribe(&world->bus, kind, LISTENERS[alert], alerted);
        }
    }
}

bool needs_attention(const World *world, int fog) {
    if (!world->edition->decision_aids) {
        return false;
    }
    for (int seat = PLAYER + 1; seat < world->galaxy.empire_count; seat++) {
        for (int system = 0; system < world->galaxy.system_count; system++) {
            if (approaching_strength(world, fog, seat, system) > 0) {
                return true;
            }
        }
    }
    return world->empires[PLAYER].researching == NONE;
}
