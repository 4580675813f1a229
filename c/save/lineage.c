#include "save/lineage.h"

#include "core/unicode.h"
#include "core/words.h"
#include "save/document.h"

#include <string.h>

enum {
    EDITION,
    SEED,
    TURN,
    SYSTEMS,
    EMPIRES,
    FIRST_HISTORY,
    KEY_COUNT = FIRST_HISTORY + MAX_EMPIRES
};

static const char *const KEYS[KEY_COUNT] = {
    "edition=",   "seed=",      "turn=",      "systems=",  "empires=",
    "history.0=", "history.1=", "history.2=", "history.3="};

typedef struct {
    Text text;
    const char *values[KEY_COUNT]; /* in that text; empty for a key that is absent */
    int64_t seed, turn;
    bool holds_game;
} Lineage;

static Lineage peek_lineage(const Text *file) {
    Lineage lineage = {0};
    normalise_save(&lineage.text, file);
    for (int key = 0; key < KEY_COUNT; key++) {
        lineage.values[key] = "";
    }
    for (size_t start = 0; start < lineage.text.length;) {
        char *line = lineage.text.bytes + start;
        char *end = memchr(line, '\n', lineage.text.length - start);
        *end = '\0';
        start += (size_t)(end - line) + 1;
        bool readable = is_text(line, (size_t)(end - line));
        for (int key = 0; readable && key < KEY_COUNT; key++) {
            if (strncmp(line, KEYS[key], strlen(KEYS[key])) == 0) {
                lineage.values[key] = line + strlen(KEYS[key]);
            }
        }
    }
    lineage.holds_game = parse_number(lineage.values[SEED], 0, UINT32_MAX, &lineage.seed) &&
                         parse_number(lineage.values[TURN], 0, UINT32_MAX, &lineage.turn);
    return lineage;
}

static bool share_galaxy(const Lineage *one, const Lineage *other) {
    return one->holds_game && other->holds_game && one->seed == other->seed &&
           same(one->values[EDITION], other->values[EDITION]) &&
           same(one->values[SYSTEMS], other->values[SYSTEMS]) &&
           same(one->values[EMPIRES], other->values[EMPIRES]);
}

static bool begins_with(const char *scores, const char *start) {
    size_t length = strlen(start);
    return same(start, "-") || (strncmp(scores, start, length) == 0 &&
                                (scores[length] == ',' || scores[length] == '\0'));
}

static bool share_game(const Lineage *one, const Lineage *other) {
    bool shared = share_galaxy(one, other);
    for (int key = FIRST_HISTORY; key < KEY_COUNT; key++) {
        shared = shared && (begins_with(one->values[key], other->values[key]) ||
                            begins_with(other->values[key], one->values[key]));
    }
    return shared;
}

static bool is_later_turn(const Lineage *one, const Lineage *other) {
    return share_game(one, other) && one->turn > other->turn;
}

static bool relate(const Text *first, const Text *second,
                   bool (*relation)(const Lineage *, const Lineage *)) {
    Lineage one = peek_lineage(first);
    Lineage other = peek_lineage(second);
    bool related = relation(&one, &other);
    free_text(&one.text);
    free_text(&other.text);
    return related;
}

bool peek_seed(const Text *file, int64_t *seed) {
    Lineage lineage = peek_lineage(file);
    free_text(&lineage.text);
    *seed = lineage.seed;
    return lineage.holds_game;
}

bool is_same_galaxy(const Text *first, const Text *second) {
    return relate(first, second, share_galaxy);
}

bool is_same_game(const Text *first, const Text *second) {
    return relate(first, second, share_game);
}

bool continues(const Text *later, const Text *earlier) {
    return same_text(later, earlier) || relate(later, earlier, is_later_turn);
}
