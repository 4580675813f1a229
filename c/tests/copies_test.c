/* A copy of a world is a game of its own. */
#include "rules/turn.h"
#include "rules/victory.h"
#include "save/writer.h"
#include "tests/expect.h"

#include <stdlib.h>

static void count_fact(void *count, const void *fact) {
    (void)fact;
    ++*(int *)count;
}

static Text state_of(const World *world) {
    Text state = {0};
    write_state(&state, world);
    return state;
}

static void play_to_the_end(World *world) {
    while (!is_over(world)) {
        play_turn(world, true, NULL);
    }
}

static void a_copy_plays_apart_and_alike(uint32_t seed) {
    World *original = new_game(seed, MAX_EMPIRES);
    World *copy = reallocate(NULL, sizeof *copy);
    int heard = 0;
    subscribe(&original->bus, FACT_BATTLE, count_fact, &heard);
    Text before = state_of(original);
    copy_world(copy, original);
    play_to_the_end(copy);
    Text untouched = state_of(original);
    EXPECT_TEXT(string_of(&untouched), string_of(&before));
    EXPECT_NUMBER(heard, 0);

    play_to_the_end(original);
    Text ends[] = {state_of(original), state_of(copy)};
    EXPECT_TEXT(string_of(&ends[1]), string_of(&ends[0]));
    EXPECT(heard > 0);
    free_text(&before);
    free_text(&untouched);
    free_text(&ends[0]);
    free_text(&ends[1]);
    free(original);
    free(copy);
}

void test_copies(void) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        a_copy_plays_apart_and_alike(seed);
    }
}
