#include "core/text.h"
#include "tests/expect.h"

#include <stdio.h>

static int expectations, failures;

void expect_number(const char *file, int line, const char *what, int64_t actual, int64_t expected) {
    expectations++;
    if (actual != expected) {
        failures++;
        printf("%s:%d: %s is %lld, not %lld\n", file, line, what, (long long)actual,
               (long long)expected);
    }
}

void expect_text(const char *file, int line, const char *what, const char *actual,
                 const char *expected) {
    expectations++;
    if (actual == NULL || expected == NULL ? actual != expected : !same(actual, expected)) {
        failures++;
        printf("%s:%d: %s is \"%s\", not \"%s\"\n", file, line, what, actual ? actual : "NULL",
               expected ? expected : "NULL");
    }
}

World *new_game(uint32_t seed, int empires) {
    World *world = reallocate(NULL, sizeof *world);
    create_world(world, (Setup){first_edition(), seed, 15, empires, .has_human = true});
    return world;
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a sanitizer's abort loses no line */
    test_core();
    test_published_rules();
    test_invariants();
    test_saves();
    test_copies();
    test_doctrines();
    printf("C unit tests: %d expectations, %d failed\n", expectations, failures);
    return failures > 0;
}
