#ifndef COSMOS_RULES_WORLD_H
#define COSMOS_RULES_WORLD_H

#include "core/bus.h"
#include "core/numbers.h"
#include "rules/doctrine.h"
#include "rules/facts.h"
#include "rules/galaxy.h"
#include "rules/goals.h"

/* Fields marked "tally" follow from the others and are not saved. They spare a turn from walking
 * the whole world, and stay right because planets and fleets change only through holdings.h. */

typedef RefusalId Refusal; /* REFUSAL_NONE when the action was carried out */

/* What can change about a planet. The galaxy has its kind and its place. */
typedef struct {
    int owner;
    int levels[BUILDING_COUNT];
    int siege;
    int richness[RESOURCE_COUNT];
    bool builders_busy; /* tally: the queue holds a building for it */
    bool yard_busy;     /* tally: the queue holds ships for it */
} Planet;

/* What one empire has in one system. */
typedef struct {
    int ships[SHIP_COUNT];
    int strength;   /* tally, of the ships */
    int planets;    /* tally */
    int forts;      /* tally */
    int forts_down; /* knocked out; 0 again once the conquest phase ends */
} Presence;

/* What can change about a system. The galaxy has its name and its lanes. */
typedef struct {
    int fleets;       /* the set of seats with a fleet here, which pirates may have emptied */
    int owners;       /* tally: the set of seats with a planet here */
    int free_planets; /* tally */
    int sieges;       /* tally */
    bool fought;      /* this turn, so that the conquest phase repairs its forts */
    bool explored;
    Presence presence[MAX_EMPIRES];
} SystemState;

/* Ships that leave `from` for its neighbour `to` this turn, on their way to `destination`. */
typedef struct {
    int from, to, destination;
    int ships[SHIP_COUNT];
} Order;

/* A project is a building, or BUILDING_COUNT plus a kind of ship. */
enum { PROJECT_COUNT = BUILDING_COUNT + SHIP_COUNT };

typedef struct {
    int owner, planet, project, count, turns_left;
} Construction;

typedef struct {
    int identity, personality;
    int progress, produced;
    bool flare;
    int resources[RESOURCE_COUNT];
    int researching;
    int techs;   /* a set */
    int enemies; /* the set of seats it is at war with, destroyed ones included */
    int since[MAX_EMPIRES], grudge[MAX_EMPIRES];
    int wary_until[MAX_EMPIRES]; /* the last turn of its wariness of each; 0 if it never was */
    int offer_turn;              /* when it offered the player peace; 0 for no standing offer */
    int order_count;

    /* Tallies. */
    int bonus[EFFECT_COUNT];
    int mined[RESOURCE_COUNT], lab_science; /* a turn's yield before bonuses */
    int levels[BUILDING_COUNT];
    int ships[SHIP_COUNT], fleet_strength;
    int planet_count, sieges;

    /* The lists come last, so that a new game need not clear them. */
    int planets[MAX_PLANETS]; /* tally, in index order */
    Order orders[MAX_ORDERS];
} Empire;

typedef enum { STAT_BATTLES, STAT_LOSSES, STAT_COLONIES, STAT_TECHS, STAT_EVENTS, STAT_COUNT } Stat;

typedef struct {
    int kind; /* NONE while the game goes on */
    int winner, turn;
} Victory;

/* All that decides how a game goes on. It holds no text, and nothing that is only for display. */
typedef struct {
    const Edition *edition;
    int difficulty;
    Goals goals; /* follows from the edition and the galaxy */
    Dice dice;
    int turn;
    bool has_human;
    int living; /* a set of seats */
    Victory victory;
    int stats[STAT_COUNT];
    int free_planets;      /* tally */
    bool has_empty_fleets; /* tally: false only if there is none */
    int queue_count;
    int history_count;
    Bus bus;
    Empire empires[MAX_EMPIRES];
    Planet planets[MAX_PLANETS];
    SystemState systems[MAX_SYSTEMS];
    Construction queue[MAX_QUEUE];
    int history[MAX_TURN_LIMIT][MAX_EMPIRES]; /* scores at the end of each turn, if a human plays */
    Doctrine doctrine;                        /* the player's */
    int research_goal;                        /* the player's, or NONE */
    int rally; /* the system that the player's new ships fly to, or NONE */
    int seen_levels[MAX_PLANETS][BUILDING_COUNT]; /* as the player last saw them; see sight.c */
    Galaxy galaxy;
} World;

void announce(const World *world, Fact fact);
void count_stat(World *world, Stat stat, int amount);

static inline void add_capped(int *counter, int amount, int cap) {
    *counter = min(*counter + amount, cap);
}

static inline bool is_alive(const World *world, int seat) {
    return has(world->living, seat);
}

static inline int living_enemies(const World *world, int seat) {
    return world->empires[seat].enemies & world->living;
}

#endif
