#ifndef COSMOS_CORE_NUMBERS_H
#define COSMOS_CORE_NUMBERS_H

#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min(int first, int second) {
    return first < second ? first : second;
}

static inline int max(int first, int second) {
    return first > second ? first : second;
}

/* Small sets (of seats, technologies, directions) are bits of an int. */
static inline int bit(int member) {
    return 1 << member;
}

static inline bool has(int set, int member) {
    return (set >> member & 1) != 0;
}

static inline bool has_several(int set) {
    return (set & (set - 1)) != 0;
}

static inline int count_members(int set) {
    int count = 0;
    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

#endif
