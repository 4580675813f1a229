/* The small examples that the course prints. Where one gives a power or a count of planets, the
 * test sets that tally itself. */
#include "rules/diplomacy.h"
#include "rules/events.h"
#include "rules/holdings.h"
#include "rules/movement.h"
#include "rules/victory.h"
#include "tests/expect.h"
#include "ui/empires.h"

#include <stdlib.h>
#include <string.h>

static void events_of_seed_7(void) {
    static const int FIRST_TURNS[12][2] = {{EVENT_BOOM, 2},
                                           {EVENT_BREAKTHROUGH, 3},
                                           {EVENT_VEIN, 3},
                                           {EVENT_BOOM, 3},
                                           {NONE, NONE},
                                           {NONE, NONE},
                                           {NONE, NONE},
                                           {EVENT_PIRATES, 2},
                                           {EVENT_BREAKTHROUGH, 0},
                                           {NONE, NONE},
                                           {NONE, NONE},
                                           {NONE, NONE}};
    Dice dice = {7};
    for (int turn = 1; turn <= COUNT_OF(FIRST_TURNS); turn++) {
        int seat = NONE;
        EXPECT_NUMBER(choose_event(first_edition(), &dice, turn, bit(4) - 1, &seat),
                      FIRST_TURNS[turn - 1][0]);
        EXPECT_NUMBER(seat, FIRST_TURNS[turn - 1][1]);
    }
    int counts[EVENT_COUNT] = {0};
    for (int roll = 0; roll < 1000; roll++) {
        int seat = NONE;
        int event =
            choose_event(first_edition(), &dice, first_edition()->turn_limit, bit(4) - 1, &seat);
        if (event != NONE) {
            counts[event]++;
        }
    }
    static const int PUBLISHED[EVENT_COUNT] = {
        [EVENT_METEOR] = 70, [EVENT_VEIN] = 53, [EVENT_PIRATES] = 78, [EVENT_BREAKTHROUGH] = 58,
        [EVENT_UNREST] = 30, [EVENT_BOOM] = 50, [EVENT_FLARE] = 28,   [EVENT_DERELICT] = 28};
    for (int event = 0; event < EVENT_COUNT; event++) {
        EXPECT_NUMBER(counts[event], PUBLISHED[event]);
    }
}

static void ships_cross_one_lane_a_turn(void) {
    World *world = reallocate(NULL, sizeof *world);
    create_empty_world(world, (Setup){first_edition(), 7, 60, 2, .has_human = true});
    int chain[4] = {0};
    for (int link = 1; link < COUNT_OF(chain); link++) {
        chain[link] = next_step(&world->galaxy, chain[link - 1], world->galaxy.nearest[0][59]);
        world->empires[PLAYER].orders[world->empires[PLAYER].order_count++] =
            (Order){chain[link - 1], chain[link], chain[link], {3}};
    }
    add_ships(world, PLAYER, chain[0], (int[SHIP_COUNT]){3});
    move_fleets(world);
    for (int link = 0; link < COUNT_OF(chain); link++) {
        EXPECT_NUMBER(world->systems[chain[link]].presence[PLAYER].ships[0], link == 1 ? 3 : 0);
    }
    free(world);
}

static void set_power(Empire *empire, int power) {
    empire->fleet_strength = power;
    empire->levels[BUILDING_FORT] = 0;
}

static void peace_wishes(void) {
    World *world = new_game(7, 3);
    Empire *warlord = &world->empires[1];
    warlord->personality = PERSONALITY_WARLORD;
    EXPECT_NUMBER(first_edition()->personalities[PERSONALITY_WARLORD].peace, 40);
    declare_war(world, 1, 0);
    declare_war(world, 1, 2);
    set_power(&world->empires[0], 0);
    set_power(warlord, 1);
    warlord->grudge[0] = 1;
    EXPECT_NUMBER(peace_wish(world, 1, 0), 77);
    set_power(warlord, 0);
    warlord->grudge[0] = 2;
    EXPECT_NUMBER(peace_wish(world, 1, 0), 124);
    free(world);
}

static void a_peace_of_turn_4_holds_on_turn_5_but_not_on_turn_9(void) {
    World *world = new_game(7, 3);
    EXPECT_NUMBER(declare_war(world, PLAYER, 1), REFUSAL_NONE);
    set_power(&world->empires[1], 0);
    world->turn = 4;
    EXPECT_NUMBER(propose_peace(world, PLAYER, 1), REFUSAL_NONE);
    world->turn = 5;
    EXPECT_NUMBER(declare_war(world, PLAYER, 1), REFUSAL_TRUCE);
    world->turn = 9;
    EXPECT_NUMBER(declare_war(world, PLAYER, 1), REFUSAL_NONE);
    free(world);
}

static void set_standing(Empire *empire, int planets, int techs, int power, int produced) {
    empire->planet_count = planets;
    empire->techs = bit(techs) - 1;
    empire->produced = produced;
    set_power(empire, power);
}

static void the_earlier_of_the_best_living_scores_wins(void) {
    World *world = new_game(7, 4);
    set_standing(&world->empires[0], 5, 9, 400, 3000);
    set_standing(&world->empires[1], 3, 11, 450, 3120);
    set_standing(&world->empires[2], 4, 8, 300, 2000);
    set_standing(&world->empires[3], 8, 14, 900, 6000);
    static const int SCORES[] = {219, 219, 168, 404};
    for (int seat = 0; seat < COUNT_OF(SCORES); seat++) {
        EXPECT_NUMBER(empire_score(world, seat), SCORES[seat]);
    }
    EXPECT_NUMBER(judge(world, 149).kind, NONE);
    EXPECT_NUMBER(judge(world, 150).winner, 3);
    world->living &= ~bit(3);
    EXPECT_NUMBER(judge(world, 150).kind, VICTORY_POINTS);
    EXPECT_NUMBER(judge(world, 150).winner, 0);
    free(world);
}

static void science_comes_before_economy(void) {
    World *world = new_game(7, 3);
    world->empires[1].produced = 9799;
    EXPECT_NUMBER(judge(world, 50).kind, NONE);
    world->empires[1].produced = 9800;
    EXPECT_NUMBER(judge(world, 50).kind, VICTORY_ECONOMY);
    world->empires[1].techs = bit(TECH_STARGATE);
    EXPECT_NUMBER(judge(world, 50).kind, VICTORY_SCIENCE);
    free(world);
}

static void standings_have_the_published_layout(void) {
    World *world = new_game(7, 3);
    set_standing(&world->empires[0], 7, 13, 1280, 4000);
    set_standing(&world->empires[1], 0, 3, 0, 800);
    world->empires[1].identity = EMPIRE_LYRA;
    world->living &= ~bit(1);
    world->victory = judge(world, first_edition()->turn_limit);
    Screen screen = {0};
    show_ending(&screen, world);
    EXPECT(strstr(string_of(&screen.out), "\nA Terran Empire              7  13   376\n"
                                          "C Lyra Union                 0   3    38  destroyed\n"));
    clear_screen(&screen);
    free(world);
}

void test_published_rules(void) {
    events_of_seed_7();
    ships_cross_one_lane_a_turn();
    peace_wishes();
    a_peace_of_turn_4_holds_on_turn_5_but_not_on_turn_9();
    the_earlier_of_the_best_living_scores_wins();
    science_comes_before_economy();
    standings_have_the_published_layout();
}
