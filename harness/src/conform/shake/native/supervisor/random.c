// The system's random bytes, from a seed. Each thread draws from a stream of its own.
#include "supervisor.h"

#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#define UUID_FILE "/proc/sys/kernel/random/uuid"
#define UUID_LENGTH 36

static bool source_opened;

// SplitMix64's finish.
uint64_t mix(uint64_t first, uint64_t second) {
    uint64_t bits = first * 0xD1342543DE82EF95ULL + (second + 1) * 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31);
}

static uint64_t draw(Task *task, int64_t seed) {
    return mix(mix((uint64_t)seed, task->lineage), task->draws++);
}

static void fill(Task *task, int64_t seed, uint64_t address, size_t size) {
    uint64_t block[512];
    for (size_t done = 0; done < size; done += sizeof block) {
        size_t part = size - done < sizeof block ? size - done : sizeof block;
        for (size_t i = 0; i * sizeof *block < part; i++) {
            block[i] = draw(task, seed);
        }
        poke(task, address + done, block, part);
    }
}

void fill_random(Task *task, uint64_t address, size_t size) {
    fill(task, settings.random, address, size);
}

void after_getrandom(Task *task, long result) {
    if (result <= 0 || !settings.random) {
        return;
    }
    // This is how glibc's malloc asks for its key, before the program asks for anything.
    bool for_malloc = result == sizeof(long) && argument(task, 2) == GRND_NONBLOCK;
    bool for_hash = task->seeds_hash && !for_malloc;
    fill(task, for_hash ? settings.hash_seed : settings.random, argument(task, 0), (size_t)result);
    if (!for_malloc) {
        task->seeds_hash = false;
        notice(task, "random");
    }
}

// Until a source has been opened, no read needs a closer look.
void note_opening(const char *path) {
    source_opened |= strstr(path, "random") != NULL;
}

static bool reads_file(const Task *task, const char *path) {
    char link[32];
    char target[64];
    snprintf(link, sizeof link, "fd/%d", (int)argument(task, 0));
    read_link(task, link, target, sizeof target);
    return strcmp(target, path) == 0;
}

bool reads_random(Task *task) {
    return settings.random && source_opened &&
           (reads_file(task, "/dev/urandom") || reads_file(task, "/dev/random") ||
            reads_file(task, UUID_FILE));
}

// A shell reads a byte at a time, so each digit is replaced where it stands.
static void redraw_uuid(Task *task, size_t size) {
    char text[UUID_LENGTH + 1];
    size = size < sizeof text ? size : sizeof text;
    peek(task, argument(task, 1), text, size);
    for (size_t i = 0; i < size; i++) {
        const char *digits = size < UUID_LENGTH || (i != 14 && i != 19) ? "0123456789abcdef"
                             : i == 14                                  ? "4"
                                                                        : "89ab";
        if (text[i] != '-' && text[i] != '\n') {
            text[i] = digits[draw(task, settings.random) % strlen(digits)];
        }
    }
    poke(task, argument(task, 1), text, size);
}

void after_random_read(Task *task, long result) {
    if (result <= 0) {
        return;
    }
    if (reads_file(task, UUID_FILE)) {
        redraw_uuid(task, (size_t)result);
    } else {
        fill_random(task, argument(task, 1), (size_t)result);
    }
    notice(task, "random");
}
