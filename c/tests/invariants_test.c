/* The checker must be able to fail: each line breaks a sound world in one way. */
#include "rules/economy.h"
#include "rules/invariants.h"
#include "rules/movement.h"
#include "save/round_trip.h"
#include "tests/expect.h"

#include <stdlib.h>

/* The player is building a mine and has ordered a ship away from home. */
static World *busy_game(void) {
    World *world = new_game(7, 3);
    int home = world->galaxy.seats[PLAYER].home;
    start_building(world, PLAYER, 0, BUILDING_MINE);
    send_ships(world, PLAYER, home, world->galaxy.seats[1].home, (int[SHIP_COUNT]){1});
    return world;
}

#define EXPECT_AFTER(damage, invariant)                                                            \
    do {                                                                                           \
        World *world = busy_game();                                                                \
        damage;                                                                                    \
        EXPECT_TEXT(broken_invariant(world, PHASE_UPKEEP), invariant);                             \
        free(world);                                                                               \
    } while (0)

#define PLAYER_EMPIRE (world->empires[PLAYER])
#define HOME (world->systems[world->galaxy.seats[PLAYER].home])

static void impossible_worlds_are_named(void) {
    EXPECT_AFTER(world->turn = first_edition()->turn_limit + 1, "the turn is within the limit");
    EXPECT_AFTER(world->living = bit(0) | bit(1), "the destroyed own no planet");
    EXPECT_AFTER(world->planets[0].owner = 3, "an owner exists");
    EXPECT_AFTER(world->planets[0].siege = 2, "a siege is one turn old, on an owned planet");
    EXPECT_AFTER(HOME.fleets |= bit(3), "the destroyed have no fleet");
    EXPECT_AFTER(HOME.fought = true, "forts are repaired once the sieges are decided");
    EXPECT_AFTER(HOME.presence[PLAYER].ships[1] = -1, "ship counts are within limits");
    EXPECT_AFTER(PLAYER_EMPIRE.enemies = bit(1), "war is mutual");
    EXPECT_AFTER(PLAYER_EMPIRE.since[1] = 1, "war is mutual");
    EXPECT_AFTER(PLAYER_EMPIRE.resources[1] = -1, "an empire's counters are within limits");
    EXPECT_AFTER(PLAYER_EMPIRE.researching = TECH_STARGATE, "prerequisites are known");
    EXPECT_AFTER(PLAYER_EMPIRE.orders[0].to = PLAYER_EMPIRE.orders[0].from,
                 "an order follows a lane");
    EXPECT_AFTER(world->queue[0].owner = 1, "a construction belongs to its planet's owner");
    EXPECT_AFTER(world->queue[0].turns_left = 0, "a construction has turns left");
}

static void wrong_tallies_are_named(void) {
    EXPECT_AFTER(world->free_planets++, "the free planets are counted right");
    EXPECT_AFTER(world->planets[0].builders_busy = false, "the queue and the busy planets agree");
    EXPECT_AFTER(HOME.sieges++, "a system's tallies are right");
    EXPECT_AFTER(HOME.owners = 0, "a system's owners are right");
    EXPECT_AFTER(HOME.fleets = 0, "ships are in a fleet");
    EXPECT_AFTER(HOME.fleets |= bit(1), "an empty fleet is noted for removal");
    EXPECT_AFTER(HOME.presence[PLAYER].forts++, "the tallies of a presence are right");
    EXPECT_AFTER(PLAYER_EMPIRE.bonus[EFFECT_ARMOR]++, "bonuses are those of the technologies");
    EXPECT_AFTER(PLAYER_EMPIRE.planets[0]++, "an empire lists its planets");
    EXPECT_AFTER(PLAYER_EMPIRE.sieges++, "an empire's sieges are counted right");
    EXPECT_AFTER(PLAYER_EMPIRE.mined[2]++,
                 "an empire's yields and levels are those of its planets");
    EXPECT_AFTER(PLAYER_EMPIRE.ships[3]++, "an empire's ships are those of its fleets");
}

static void a_world_that_cannot_be_loaded_is_named(void) {
    World *world = busy_game();
    EXPECT_TEXT(broken_round_trip(world, &(Journal){0}), NULL);
    PLAYER_EMPIRE.identity = EMPIRE_VEGA;
    EXPECT_TEXT(broken_round_trip(world, &(Journal){0}), "the loader accepts what the game writes");
    free(world);
}

void test_invariants(void) {
    EXPECT_AFTER(EXPECT(world->queue_count == 1 && PLAYER_EMPIRE.order_count == 1), NULL);
    a_world_that_cannot_be_loaded_is_named();
    impossible_worlds_are_named();
    wrong_tallies_are_named();
}
