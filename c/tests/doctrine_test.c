#include "core/text.h"
#include "rules/compiler.h"
#include "tests/expect.h"

/* The number that a program leaves on top, which it is made to store. */
static int32_t value_of(const char *program) {
    Text source = {0};
    append(&source, program);
    append(&source, " store result 0");
    Doctrine doctrine;
    int32_t registers[REGISTER_COUNT] = {0};
    EXPECT_NUMBER(compile_doctrine(&doctrine, source.bytes).kind, MISTAKE_NONE);
    EXPECT_NUMBER(run_doctrine(&doctrine, registers, &(Dice){7}).overrun, OVERRUN_NONE);
    free_text(&source);
    return registers[SENSOR_COUNT];
}

static Decision decide(const char *program) {
    Doctrine doctrine;
    int32_t registers[REGISTER_COUNT] = {0};
    EXPECT_NUMBER(compile_doctrine(&doctrine, program).kind, MISTAKE_NONE);
    return run_doctrine(&doctrine, registers, &(Dice){7});
}

static void test_arithmetic(void) {
    EXPECT_NUMBER(value_of("2147483647 1 +"), INT32_MIN);
    EXPECT_NUMBER(value_of("-2147483648 1 -"), INT32_MAX);
    EXPECT_NUMBER(value_of("2147483647 2147483647 *"), 1);
    EXPECT_NUMBER(value_of("-2147483648 -1 /"), INT32_MIN);
    EXPECT_NUMBER(value_of("-2147483648 -1 %"), 0);
    EXPECT_NUMBER(value_of("-7 2 /"), -3);
    EXPECT_NUMBER(value_of("-7 2 %"), -1);
    EXPECT_NUMBER(value_of("7 -2 %"), 1);
    EXPECT_NUMBER(value_of("7 0 /"), 0);
    EXPECT_NUMBER(value_of("7 0 %"), 0);
    EXPECT_NUMBER(value_of("1 5 SWAP -"), 4);
}

static void test_decisions(void) {
    EXPECT_NUMBER(decide("board").tactic, TACTIC_BOARD);
    EXPECT_NUMBER(decide("board 1 +").tactic, 0);
    EXPECT_NUMBER(decide("-1").tactic, 0);
    EXPECT_NUMBER(decide("flak again: jump again").overrun, OVERRUN_STEPS);
    EXPECT_NUMBER(decide("again: flak jump again").overrun, OVERRUN_FULL_STACK);
    EXPECT_NUMBER(decide("again: flak jump again").tactic, 0);
    EXPECT_NUMBER(decide("flak drop").overrun, OVERRUN_EMPTY_STACK);
    /* One step, 249 rounds of four, and then three or four more. */
    EXPECT_NUMBER(decide("249 again: 1 - dup if again 1 + end").tactic, TACTIC_FLAK);
    EXPECT_NUMBER(decide("249 again: 1 - dup if again 1 + dup end").overrun, OVERRUN_STEPS);
}

static void test_mistakes(void) {
    Doctrine doctrine;
    compile_doctrine(&doctrine, "Flak# why\n\tEND");
    Mistake mistake = compile_doctrine(&doctrine, "1 # \xC3\xA4\n2\xC2\xA0 plus");
    EXPECT_NUMBER(mistake.kind, MISTAKE_UNKNOWN_WORD);
    EXPECT_NUMBER(mistake.token.line, 2);
    EXPECT_NUMBER(mistake.token.column, 4);
    EXPECT_TEXT(mistake.token.start, "plus");
    EXPECT_TEXT(doctrine.source, "flak end");
}

void test_doctrines(void) {
    test_arithmetic();
    test_decisions();
    test_mistakes();
}
