/* Seeded properties of saves. A failed invariant aborts with the seed and the turn. */
#include "cli/checks.h"
#include "core/checksum.h"
#include "rules/diplomacy.h"
#include "rules/holdings.h"
#include "rules/invariants.h"
#include "rules/tech.h"
#include "rules/victory.h"
#include "save/reader.h"
#include "save/writer.h"
#include "tests/expect.h"
#include "ui/commands.h"

#include <stdlib.h>
#include <string.h>

static void check_phase(void *context, const World *world, int turn, int phase) {
    (void)context;
    (void)turn;
    check_invariants(world, &(Journal){0}, phase);
}

static const Observer CHECKER = {check_phase, NULL};

static Text saved(const World *world, const Journal *journal) {
    Text text = {0};
    write_save(&text, world, journal, "Ход 🚀");
    return text;
}

/* Ends the tests if the loader refuses the world, since nothing could be checked after that. */
static void enter_reloaded(Game *game, const World *world, const Journal *journal) {
    Text file = saved(world, journal);
    Journal loaded;
    Fault fault;
    World *copy = read_save(&file, &loaded, &fault);
    free_text(&file);
    if (copy == NULL) {
        EXPECT_TEXT(fault.details[0], NULL);
        abort();
    }
    enter_world(game, copy, &loaded);
}

/* One game is saved and loaded after every turn, and the other never. Both hear the news. */
static void a_resumed_game_goes_on_the_same(uint32_t seed) {
    Dice dice = {seed};
    int systems = MIN_SYSTEMS + below(&dice, seed % 10 == 0 ? MAX_SYSTEMS - MIN_SYSTEMS : 12);
    int empires = MIN_EMPIRES + below(&dice, MAX_EMPIRES - MIN_EMPIRES + 1);
    Screen screen = {0};
    Game straight = {&screen, .fog = below(&dice, FOG_COUNT)};
    Game resumed = {&screen, .fog = NONE};
    World *world = reallocate(NULL, sizeof *world);
    create_world(
        world, (Setup){&EDITIONS[seed % EDITION_COUNT], seed, systems, empires, .has_human = true});
    enter_world(&straight, world, &(Journal){0});
    enter_reloaded(&resumed, world, &straight.journal);
    while (!is_over(world)) {
        bool autopilot = chance(&dice, 80);
        play_turn(world, autopilot, NULL);
        play_turn(resumed.world, autopilot, &CHECKER);
        enter_reloaded(&resumed, resumed.world, &resumed.journal);
        clear_screen(&screen);
    }
    Text expected = saved(world, &straight.journal);
    Text actual = saved(resumed.world, &resumed.journal);
    EXPECT_TEXT(string_of(&actual), string_of(&expected));
    free_text(&expected);
    free_text(&actual);
    free(straight.world);
    free(resumed.world);
}

static void play_to_the_end(World *world) {
    while (!is_over(world)) {
        play_turn(world, true, &CHECKER);
    }
    EXPECT(world->victory.turn <= first_edition()->turn_limit);
}

static void fill_empire(World *world, int seat) {
    static const int ARMADA[SHIP_COUNT] = {MAX_SHIPS, MAX_SHIPS, MAX_SHIPS, MAX_SHIPS};
    Empire *empire = &world->empires[seat];
    for (int tech = 0; tech < TECH_STARGATE; tech++) {
        learn_tech(world, seat, tech);
    }
    empire->progress = empire->produced = MAX_COUNTER;
    for (int resource = 0; resource < RESOURCE_COUNT; resource++) {
        empire->resources[resource] = MAX_COUNTER;
    }
    for (int system = 0; system < MAX_SYSTEMS; system++) {
        int lane = world->galaxy.systems[system].lanes[0];
        add_ships(world, seat, system, ARMADA);
        empire->orders[empire->order_count++] = (Order){system, lane, lane, {MAX_SHIPS, 1, 1, 1}};
    }
    for (int other = 0; other < MAX_EMPIRES; other++) {
        empire->grudge[other] = other == seat ? 0 : MAX_GRUDGE;
    }
}

/* Every number that a save may hold is at its limit, and UBSan watches the arithmetic. */
static World *fullest_world(int turn, bool at_war) {
    World *world = reallocate(NULL, sizeof *world);
    create_world(world, (Setup){first_edition(), 7, MAX_SYSTEMS, MAX_EMPIRES, .has_human = true});
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        Planet planet = {.owner = index < MAX_EMPIRES ? index : 1,
                         .richness = {MAX_RICHNESS, MAX_RICHNESS, MAX_RICHNESS}};
        for (int building = 0; building < BUILDING_COUNT; building++) {
            planet.levels[building] = first_edition()->buildings[building].top_level;
        }
        replace_planet(world, index, &planet);
    }
    for (int seat = 0; seat < MAX_EMPIRES; seat++) {
        fill_empire(world, seat);
        for (int other = 0; at_war && other < seat; other++) {
            declare_war(world, seat, other);
        }
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        world->stats[stat] = MAX_COUNTER;
    }
    world->turn = turn;
    return world;
}

static void the_fullest_world_fits_and_plays(int turn, bool at_war) {
    static const char *const SCREENS[] = {"map", "sys 1", "planets", "tech", "b",       "ship",
                                          "col", "emp",   "battle",  "news", "history", "dump"};
    World *world = fullest_world(turn, at_war);
    Screen screen = {0};
    Game game = {&screen, .fog = NONE};
    enter_reloaded(&game, world, &(Journal){0});
    for (int round = 0; round < 2; round++) {
        for (int index = 0; index < COUNT_OF(SCREENS); index++) {
            run_command(&game, SCREENS[index]);
        }
        play_to_the_end(game.world);
    }
    Text file = saved(game.world, &game.journal);
    EXPECT(file.length < MAX_SAVE_BYTES);
    free_text(&file);
    clear_screen(&screen);
    close_game(&game);
    free(world);
}

/* Puts another number in the place of one in the save, and seals it again. */
static Text with_one_number_changed(const Text *file, Dice *dice) {
    static const int NUMBERS[] = {-1, 0, 1, 2, 3, 5, 9, 150, 151, MAX_SHIPS, MAX_COUNTER};
    const char *seal = strstr(file->bytes, "checksum=");
    const char *start = file->bytes + below(dice, (int)(seal - file->bytes));
    start += strcspn(start, "0123456789");
    start = start < seal ? start : seal - 1;
    const char *end = start + strspn(start, "0123456789");
    Text changed = {0};
    append_bytes(&changed, file->bytes, (size_t)(start - file->bytes));
    append_number(&changed, NUMBERS[below(dice, COUNT_OF(NUMBERS))]);
    append_bytes(&changed, end, (size_t)(seal - end));
    uint32_t sum = checksum(changed.bytes);
    append(&changed, "checksum=");
    append_number(&changed, sum);
    return changed;
}

static void whatever_is_accepted_plays_to_the_end(uint32_t seed) {
    enum { EDITS = 40 };
    Dice dice = {seed};
    World *world = new_game(seed, MAX_EMPIRES);
    while (world->turn < 40 && !is_over(world)) {
        play_turn(world, true, NULL);
    }
    Text file = saved(world, &(Journal){0});
    int accepted = 0;
    for (int edit = 0; edit < EDITS; edit++) {
        Text changed = with_one_number_changed(&file, &dice);
        Fault fault;
        World *edited = read_save(&changed, &(Journal){0}, &fault);
        EXPECT(fault.kind != FAULT_CHECKSUM);
        if (edited != NULL) {
            accepted++;
            EXPECT_TEXT(broken_invariant(edited, PHASE_UPKEEP), NULL);
            play_to_the_end(edited);
        }
        free(edited);
        free_text(&changed);
    }
    EXPECT(accepted > 0 && accepted < EDITS);
    free_text(&file);
    free(world);
}

void test_saves(void) {
    for (uint32_t seed = 0; seed < 30; seed++) {
        a_resumed_game_goes_on_the_same(seed);
    }
    for (uint32_t seed = 0; seed < 8; seed++) {
        whatever_is_accepted_plays_to_the_end(seed);
    }
    /* The AI spends and moves only on some turns. */
    for (int turn = first_edition()->turn_limit - first_edition()->ai_council_turns;
         turn <= first_edition()->turn_limit; turn++) {
        the_fullest_world_fits_and_plays(turn, false);
        the_fullest_world_fits_and_plays(turn, true);
    }
}
