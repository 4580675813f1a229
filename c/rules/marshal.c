/* A skilled AI's fleets. Single ships go out to found colonies. The flagship defends the base or
 * attacks where it will win, and the rest join it. A fleet splits only if each part could meet the
 * strongest enemy fleet alone.
 * Invariant: it draws no dice, keeps no memory between turns, and moves ships only by the orders
 * that a player could give, each with its true destination.
 * Specification: docs/spec/rivals.md, "Fleets". */
#include "rules/marshal.h"

#include "rules/holdings.h"
#include "rules/movement.h"
#include "rules/outlook.h"
#include "rules/survey.h"

#include <stddef.h>

static int might_of(const World *world, const Survey *survey, const int *ships) {
    return with_technology(&world->empires[survey->seat], ships_strength(world->edition, ships));
}

/* Whether this might, with what the AI has there, is a match for the danger. */
static bool is_safe(const World *world, const Survey *survey, int system, int might) {
    return survey->danger[system] <= might ||
           survey->danger[system] <= might + fort_might(world, survey->seat, system);
}

static bool can_set_out(const World *world, const Survey *survey, int from, int to, int might) {
    return from == to || is_safe(world, survey, next_step(&world->galaxy, from, to), might);
}

/* Gives these ships of the squadron their task. Staying is a task too. */
static void dispatch(World *world, const Survey *survey, Squadron *squadron, int to,
                     const int *ships) {
    if (to != squadron->system) {
        send_ships(world, survey->seat, squadron->system, to, ships);
    }
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        squadron->ships[kind] -= ships[kind];
    }
}

/* The nearest squadron that has a ship left sends one of its first kind. */
static void send_scout(World *world, Survey *survey, int land) {
    const uint8_t *distance = world->galaxy.distance[land];
    Squadron *nearest = NULL;
    for (int place = 0; place < survey->squadron_count; place++) {
        Squadron *squadron = &survey->squadrons[place];
        if ((nearest == NULL || distance[squadron->system] < distance[nearest->system]) &&
            ships_strength(world->edition, squadron->ships) > 0) {
            nearest = squadron;
        }
    }
    if (nearest != NULL && can_set_out(world, survey, nearest->system, land, 0)) {
        int scout[SHIP_COUNT] = {0};
        int kind = 0;
        while (nearest->ships[kind] == 0) {
            kind++;
        }
        scout[kind] = 1;
        dispatch(world, survey, nearest, land, scout);
    }
}

/* To the safe systems with a free planet that lie nearest the base. */
static void send_scouts(World *world, Survey *survey) {
    int scouts = world->edition->ai_scouts +
                 world->empires[survey->seat].planet_count / world->edition->ai_planets_per_scout;
    for (int rank = 0; scouts > 0 && rank < world->galaxy.system_count; rank++) {
        int system = world->galaxy.nearest[survey->base][rank];
        if (world->systems[system].free_planets > 0 && survey->danger[system] == 0) {
            send_scout(world, survey, system);
            scouts--;
        }
    }
}

static int with_caution(const World *world, const Survey *survey, int might) {
    int personality = world->empires[survey->seat].personality;
    return min(might, MAX_COUNTER) * world->edition->personalities[personality].caution / 100;
}

/* Abroad it wants its character's margin, and over its own planets any win will do. */
static bool dares_attack(const World *world, const Survey *survey, const Squadron *squadron,
                         int front, int might) {
    int danger = survey->danger[front];
    bool outweighs = has(world->systems[front].owners, survey->seat)
                         ? is_safe(world, survey, front, might)
                         : might >= with_caution(world, survey, danger);
    if (!outweighs || !can_set_out(world, survey, squadron->system, front, might)) {
        return false;
    }
    return world->galaxy.distance[squadron->system][front] > 1 ||
           might >= min(danger, MAX_COUNTER) * world->edition->ai_sure_percent / 100 ||
           would_win(world, survey, front, squadron->ships);
}

/* Takes the nearest front within reach that the squadron dares attack off the list, and returns
 * it. A front where other ships of its own lie is left to them. */
static int claim_front(const World *world, Survey *survey, const Squadron *squadron, int might,
                       int reach) {
    const uint8_t *distance = world->galaxy.distance[squadron->system];
    int best = NONE;
    for (int place = 0; place < survey->front_count; place++) {
        int front = survey->fronts[place];
        if (front == NONE || distance[front] > reach) {
            continue;
        }
        int present = world->systems[front].presence[survey->seat].strength;
        bool is_held = front != squadron->system && present > survey->danger[front];
        if (!is_held && dares_attack(world, survey, squadron, front, might)) {
            best = place;
            reach = distance[front] - 1;
        }
    }
    if (best == NONE) {
        return NONE;
    }
    int front = survey->fronts[best];
    survey->fronts[best] = NONE;
    return front;
}

/* Sends the squadron, or parts of it, to fronts. Returns the first of them, or NONE. */
static int attack(World *world, Survey *survey, Squadron *squadron, bool is_flagship) {
    int first = NONE;
    int match = with_caution(world, survey, survey->greatest_enemy);
    int might = might_of(world, survey, squadron->ships);
    while (might > 0) {
        int reach = is_flagship || might >= match ? MAX_SYSTEMS : 1;
        int front = claim_front(world, survey, squadron, might, reach);
        if (front == NONE) {
            break;
        }
        int sure = min(survey->danger[front], MAX_COUNTER) * world->edition->ai_sure_percent / 100;
        int parts = max(1, might / (max(match, sure) + 1));
        int part[SHIP_COUNT];
        for (int kind = 0; kind < SHIP_COUNT; kind++) {
            part[kind] = (squadron->ships[kind] + parts - 1) / parts;
        }
        dispatch(world, survey, squadron, front, part);
        might = might_of(world, survey, squadron->ships);
        first = first == NONE ? front : first;
    }
    return first;
}

/* The system itself if it is safe, or else the least dangerous of it and its neighbours. */
static int find_shelter(const World *world, const Survey *survey, int system, int might) {
    if (system == survey->base || is_safe(world, survey, system, might)) {
        return system;
    }
    const System *place = &world->galaxy.systems[system];
    int shelter = system;
    for (int lane = 0; lane < place->lane_count; lane++) {
        if (survey->danger[place->lanes[lane]] < survey->danger[shelter]) {
            shelter = place->lanes[lane];
        }
    }
    return shelter;
}

/* Moves what is left of the squadron toward a system, if the way is safe. Returns its goal. */
static int gather(World *world, const Survey *survey, Squadron *squadron, int to) {
    int from = squadron->system;
    int might = might_of(world, survey, squadron->ships);
    if (might == 0) {
        return to;
    }
    int joined = world->galaxy.distance[from][to] == 1
                     ? world->systems[to].presence[survey->seat].strength
                     : 0;
    if (from == to || !can_set_out(world, survey, from, to, might + joined)) {
        to = find_shelter(world, survey, from, might);
    }
    dispatch(world, survey, squadron, to, squadron->ships);
    return to;
}

/* Returns the system where the other squadrons are to join it. */
static int lead_flagship(World *world, Survey *survey) {
    Squadron *flagship = &survey->squadrons[survey->flagship];
    int intruder = survey->intruder;
    if (intruder != NONE) {
        int might = might_of(world, survey, flagship->ships);
        bool strikes = (world->systems[intruder].fleets & survey->enemies) != 0 &&
                       dares_attack(world, survey, flagship, intruder, might);
        return gather(world, survey, flagship, strikes ? intruder : survey->base);
    }
    int front = attack(world, survey, flagship, true);
    return gather(world, survey, flagship, front != NONE ? front : survey->base);
}

/* Every order is given afresh, so that the AI needs no memory of its earlier plans. */
void marshal_fleets(World *world, int seat) {
    cancel_orders(world, seat, NONE);
    if (world->empires[seat].fleet_strength == 0) {
        return;
    }
    Survey survey;
    survey_map(world, seat, &survey);
    if (world->free_planets > 0 && survey.intruder == NONE) {
        send_scouts(world, &survey);
    }
    int meeting = lead_flagship(world, &survey);
    for (int place = 0; place < survey.squadron_count; place++) {
        Squadron *squadron = &survey.squadrons[place];
        if (place != survey.flagship) {
            if (survey.front_count > 0) {
                attack(world, &survey, squadron, false);
            }
            gather(world, &survey, squadron, meeting);
        }
    }
}
