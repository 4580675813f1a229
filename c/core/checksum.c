#include "core/checksum.h"

#include "core/unicode.h"

static uint32_t add_unit(uint32_t sum, int32_t unit) {
    return (uint32_t)(((uint64_t)sum * 31 + (uint64_t)unit) % 1000000007U);
}

uint32_t checksum(const char *text) {
    uint32_t sum = 0;
    while (*text != '\0') {
        int32_t character = next_character(&text);
        if (character >= 0x10000) {
            sum = add_unit(sum, 0xD800 + ((character - 0x10000) >> 10));
            character = 0xDC00 + (character & 0x3FF);
        }
        sum = add_unit(sum, character);
    }
    return sum;
}
