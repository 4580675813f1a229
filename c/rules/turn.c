/* A turn, as the list of its ten phases. Start reading here.
 * Invariant: the phases always run in this order, and within a phase the seats act in theirs.
 * Specification: docs/spec/rules.md, "A turn". */
#include "rules/turn.h"

#include "rules/ai.h"
#include "rules/battle.h"
#include "rules/conquest.h"
#include "rules/diplomacy.h"
#include "rules/economy.h"
#include "rules/events.h"
#include "rules/movement.h"
#include "rules/victory.h"

#include <stddef.h>

static void run_diplomacy(World *world, int first_ai) {
    for (int seat = first_ai; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat)) {
            conduct_diplomacy(world, seat);
        }
    }
}

static void run_orders(World *world, int first_ai) {
    for (int seat = first_ai; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat)) {
            give_orders(world, seat);
        }
    }
}

static void run_upkeep(World *world) {
    world->turn++;
    age_relations(world);
}

static void end_phase(const World *world, const Observer *observer, int turn, int phase) {
    if (observer != NULL) {
        observer->after_phase(observer->context, world, turn, phase);
    }
}

void play_turn(World *world, bool autopilot, const Observer *observer) {
    int turn = world->turn;
    int first_ai = world->has_human && !autopilot ? PLAYER + 1 : PLAYER;
    run_diplomacy(world, first_ai);
    end_phase(world, observer, turn, PHASE_DIPLOMACY);
    run_orders(world, first_ai);
    end_phase(world, observer, turn, PHASE_ORDERS);
    move_fleets(world);
    end_phase(world, observer, turn, PHASE_MOVEMENT);
    resolve_battles(world);
    end_phase(world, observer, turn, PHASE_BATTLES);
    resolve_conquest(world);
    end_phase(world, observer, turn, PHASE_CONQUEST);
    run_production(world);
    end_phase(world, observer, turn, PHASE_PRODUCTION);
    advance_queue(world);
    end_phase(world, observer, turn, PHASE_QUEUE);
    run_event(world);
    end_phase(world, observer, turn, PHASE_EVENT);
    check_victory(world);
    end_phase(world, observer, turn, PHASE_VICTORY);
    run_upkeep(world);
    end_phase(world, observer, turn, PHASE_UPKEEP);
}
