#include "cli/paths.h"

#include "core/text.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_TARGET_BYTES = 4096 };

/* Where a file would be created: links are followed even if they lead to nothing yet. */
typedef struct {
    Text directory, name;
} Place;

static size_t directory_length(const Text *path) {
    const char *slash = strrchr(path->bytes, '/');
    return slash == NULL ? 0 : (size_t)(slash - path->bytes) + 1;
}

static Place find_place(const char *given) {
    Place place = {0};
    Text *path = &place.directory;
    append(path, given);
    char target[MAX_TARGET_BYTES];
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(path->bytes, target, sizeof target);
        if (length <= 0) {
            break;
        }
        truncate_text(path, target[0] == '/' ? 0 : directory_length(path));
        append_bytes(path, target, (size_t)length);
    }
    append(&place.name, path->bytes + directory_length(path));
    truncate_text(path, directory_length(path));
    append_char(path, '.');
    return place;
}

static void free_place(Place *place) {
    free_text(&place->directory);
    free_text(&place->name);
}

static bool is_same_node(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool is_same_file(const char *first, const char *second) {
    struct stat facts;
    if (stat(first, &facts) == 0) {
        return !S_ISCHR(facts.st_mode) && is_same_node(first, second);
    }
    Place one = find_place(first);
    Place other = find_place(second);
    bool shared = same_text(&one.name, &other.name) &&
                  is_same_node(one.directory.bytes, other.directory.bytes);
    free_place(&one);
    free_place(&other);
    return shared || same(first, second);
}

bool is_regular_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool can_write(const char *path) {
    struct stat facts;
    if (stat(path, &facts) == 0) {
        return !S_ISDIR(facts.st_mode) && access(path, W_OK) == 0;
    }
    Place place = find_place(path);
    bool writable = access(place.directory.bytes, W_OK) == 0;
    free_place(&place);
    return writable;
}
