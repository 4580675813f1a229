/* The checksums and draws here are published or follow from the rules; none came from this code. */
#include "core/checksum.h"
#include "core/unicode.h"
#include "core/words.h"
#include "tests/expect.h"

static void checksums_are_the_known_ones(void) {
    EXPECT_NUMBER(checksum(""), 0);
    EXPECT_NUMBER(checksum("ab"), 3105);
    EXPECT_NUMBER(checksum("ba"), 3135);
    EXPECT_NUMBER(checksum("abc"), 96354);
    EXPECT_NUMBER(checksum("turn=12"), 408655515);
    EXPECT_NUMBER(checksum("turn=21"), 408655545);
    EXPECT_NUMBER(checksum("seed=2026"), 801283199);
    EXPECT_NUMBER(checksum("COSMOS"), 993660451);
    EXPECT_NUMBER(checksum("Größe"), 69209585);
    EXPECT_NUMBER(checksum("Ход 5"), 13243881);
    EXPECT_NUMBER(checksum("🚀"), 1773027);
#define EIGHT_LINES(produced)                                                                      \
    "format=COSMOS\nversion=1\nseed=2026\nturn=12\nempires=3\nempire.0=5," produced                \
    ",9\nempire.1=4,2750,7\nempire.2=3,4180,10\n"
    EXPECT_NUMBER(checksum(EIGHT_LINES("3120")), 987468948);
    EXPECT_NUMBER(checksum(EIGHT_LINES("99999")), 410613307);
}

static void expect_draws(uint32_t seed, const uint32_t *draws, int count) {
    Dice dice = {seed};
    for (int index = 0; index < count; index++) {
        EXPECT_NUMBER(draw(&dice), draws[index]);
    }
}

static void draws_are_the_known_ones(void) {
    expect_draws(0, (uint32_t[]){1144304738, 1416247, 958946056}, 3);
    expect_draws(7, (uint32_t[]){50271532, 266108690, 4195786334, 3002305430, 2239590375}, 5);
    expect_draws(UINT32_MAX, (uint32_t[]){3850105811, 813802916, 3073704848}, 3);
}

/* The first draw of seed 7 ends in 32. */
static void each_choice_takes_one_draw(void) {
    EXPECT_NUMBER(below(&(Dice){7}, 100), 32);
    EXPECT(!chance(&(Dice){7}, 32));
    EXPECT(chance(&(Dice){7}, 33));
    EXPECT_NUMBER(pick_weighted(&(Dice){7}, (int[]){33, 67}, 2), 0);
    Dice dice = {7};
    EXPECT_NUMBER(pick_weighted(&dice, (int[]){32, 0, 68}, 3), 2);
    EXPECT_NUMBER(draw(&dice), 266108690);
}

typedef struct {
    Bus bus;
    Text heard;
} Audience;

static void hear_late(void *audience, const void *fact) {
    append(&((Audience *)audience)->heard, " late:");
    append(&((Audience *)audience)->heard, fact);
}

static void hear_and_invite(void *context, const void *fact) {
    Audience *audience = context;
    if (audience->heard.length == 0) {
        subscribe(&audience->bus, 1, hear_late, audience);
    }
    append(&audience->heard, " early:");
    append(&audience->heard, fact);
}

static void a_new_listener_first_hears_the_next_fact(void) {
    Audience audience = {0};
    publish(&audience.bus, 1, "unheard");
    subscribe(&audience.bus, 1, hear_and_invite, &audience);
    publish(&audience.bus, 1, "a");
    publish(&audience.bus, 2, "of another kind");
    publish(&audience.bus, 1, "b");
    EXPECT_TEXT(string_of(&audience.heard), " early:a early:b late:b");
    free_text(&audience.heard);
}

static void numbers_are_ascii_digits(void) {
    static const char *const REFUSED[] = {
        "",   "-",  "-0", "+5", "1_0", "1e3", "0x10",
        "5x", " 5", "٥",  "５", "-2",  "101", "18446744073709551621"};
    int64_t number = 0;
    for (int index = 0; index < COUNT_OF(REFUSED); index++) {
        EXPECT_TEXT(parse_number(REFUSED[index], -1, 100, &number) ? REFUSED[index] : NULL, NULL);
    }
    EXPECT(parse_number("-1", -1, 100, &number) && number == -1);
    EXPECT(parse_number("007", 0, 7, &number) && number == 7);
    EXPECT(parse_number("4294967295", 0, UINT32_MAX, &number) && number == UINT32_MAX);
}

static void words_fold_only_ascii_case(void) {
    Words words;
    Text joined = {0};
    split_words(&words, "\t QUIT\u00A0İ  Ä ");
    append_words(&joined, &words, 0);
    EXPECT_TEXT(string_of(&joined), "quit İ Ä");
    EXPECT_TEXT(after_first_word(" >\tMy  File "), "My  File ");
    free_text(&joined);
}

static void names_are_found_by_typo(void) {
    static const char *const NAMES[] = {"ship", "slots", "save"};
    EXPECT_NUMBER(find_nearest("svae", NAMES, 3), 2);
    EXPECT_NUMBER(find_nearest("history", NAMES, 3), NONE);
}

static void only_well_formed_utf8_is_text(void) {
    EXPECT(is_text("a🚀Я", 7));
    EXPECT(!is_text("a\0b", 3));
    EXPECT(!is_text("\xC0\xAF", 2));         /* overlong */
    EXPECT(!is_text("\xED\xA0\x80", 3));     /* a surrogate */
    EXPECT(!is_text("\xF4\x90\x80\x80", 4)); /* beyond Unicode */
    EXPECT(!is_text("\xE2\x82", 2));         /* cut short */
}

static void foreign_text_cannot_steer_a_terminal(void) {
    Text text = {0};
    append_printable(&text, "\x1B[2J\xC2\x9B\xFFЯя", 7);
    EXPECT_TEXT(string_of(&text), "\uFFFD[2J\uFFFD\uFFFDЯ...");
    EXPECT_NUMBER(width_of("\x1B[31mХод\x1B[0m 5"), 5);
    free_text(&text);
}

void test_core(void) {
    checksums_are_the_known_ones();
    draws_are_the_known_ones();
    each_choice_takes_one_draw();
    a_new_listener_first_hears_the_next_fact();
    numbers_are_ascii_digits();
    words_fold_only_ascii_case();
    names_are_found_by_typo();
    only_well_formed_utf8_is_text();
    foreign_text_cannot_steer_a_terminal();
}
