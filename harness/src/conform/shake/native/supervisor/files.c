// What the program learns of files: their order in a folder, their times and their owner.
#include "supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SORTED 1
#define REVERSED 2
#define SHORTEST_ENTRY 24
#define GREATEST_ADDED_AGE (100000000 * SECOND)

// Files such as /etc/hostname tell what a system call does, and must tell the same.
bool redirect_open(Task *task) {
    int index = task->entry.orig_rax == SYS_open ? 0 : 1;
    char path[256] = "";
    peek(task, argument(task, index), path, sizeof path - 1);
    note_opening(path);
    if (settings.watch_path && strstr(path, settings.watch_path)) {
        notice(task, settings.watch);
    }
    if (!settings.stand_ins || path[0] != '/' || argument(task, index + 1) & O_ACCMODE) {
        return false;
    }
    char stand_in[PATH_MAX];
    struct stat status;
    snprintf(stand_in, sizeof stand_in, "%s%s", settings.stand_ins, path);
    if (!strstr(path, "/..") && stat(stand_in, &status) == 0 && S_ISREG(status.st_mode)) {
        replace_argument(task, index, stand_in, strlen(stand_in) + 1);
    }
    return false;
}

static uint64_t shuffled_rank(const char *name) {
    uint64_t rank = (uint64_t)settings.file_order;
    for (; *name; name++) {
        rank = mix(rank, (unsigned char)*name);
    }
    return rank;
}

static int compare_entries(const void *left, const void *right) {
    const char *first = (*(struct dirent64 *const *)left)->d_name;
    const char *second = (*(struct dirent64 *const *)right)->d_name;
    if (settings.file_order == SORTED) {
        return strcmp(first, second);
    }
    if (settings.file_order == REVERSED) {
        return strcmp(second, first);
    }
    return shuffled_rank(first) < shuffled_rank(second) ? -1 : 1;
}

// Orders the entries of one read, which is the whole folder unless it has many hundreds.
void order_entries(Task *task, long result) {
    if (result <= 0 || !settings.file_order) {
        return;
    }
    size_t size = (size_t)result;
    char *given = malloc(size);
    char *ordered = malloc(size);
    struct dirent64 **entries =
        (struct dirent64 **)calloc(size / SHORTEST_ENTRY + 1, sizeof(void *));
    if (given && ordered && entries && peek(task, argument(task, 1), given, size)) {
        size_t count = 0;
        for (size_t at = 0; at < size; at += entries[count++]->d_reclen) {
            entries[count] = (struct dirent64 *)(given + at);
        }
        qsort((void *)entries, count, sizeof(void *), compare_entries);
        for (size_t at = 0, i = 0; i < count; at += entries[i++]->d_reclen) {
            memcpy(ordered + at, entries[i], entries[i]->d_reclen);
        }
        poke(task, argument(task, 1), ordered, size);
    }
    free(given);
    free(ordered);
    free((void *)entries);
}

typedef struct {
    int64_t access, modified, changed;
} Stamps;

// Files outside the run's folder are the user's own, so they only seem to be older.
static int64_t added_age(uint64_t inode) {
    char number[32];
    snprintf(number, sizeof number, ",%llu,", (unsigned long long)inode);
    bool aged = settings.aged && strstr(settings.aged, number);
    return aged ? (int64_t)(mix((uint64_t)settings.aging, inode) % GREATEST_ADDED_AGE) : 0;
}

// No call sets when a file's status changed, so a given file shows its time of writing there.
static Stamps shown_stamps(Task *task, uint64_t inode, Stamps real) {
    int64_t age = added_age(inode);
    if (age && real.modified > age) {
        notice(task, "file-times");
        return (Stamps){real.modified - age, real.modified - age, real.modified - age};
    }
    int64_t modified = file_time(real.modified);
    if (modified == real.modified && changed_for_this_run(real.changed)) {
        notice(task, "file-times");
        return (Stamps){file_time(real.access), modified, modified};
    }
    return (Stamps){file_time(real.access), modified, file_time(real.changed)};
}

#define STAMP(time) ((time).tv_sec * SECOND + (time).tv_nsec)
#define SET_STAMP(time, stamp) ((time).tv_sec = (stamp) / SECOND, (time).tv_nsec = (stamp) % SECOND)

void after_stat(Task *task, long result) {
    uint64_t address = argument(task, task->entry.orig_rax == SYS_newfstatat ? 2 : 1);
    struct stat status;
    if (result != 0 || !peek(task, address, &status, sizeof status)) {
        return;
    }
    Stamps real = {STAMP(status.st_atim), STAMP(status.st_mtim), STAMP(status.st_ctim)};
    Stamps shown = shown_stamps(task, status.st_ino, real);
    SET_STAMP(status.st_atim, shown.access);
    SET_STAMP(status.st_mtim, shown.modified);
    SET_STAMP(status.st_ctim, shown.changed);
    status.st_uid = shown_user(status.st_uid);
    status.st_gid = shown_group(status.st_gid);
    poke(task, address, &status, sizeof status);
}

void after_statx(Task *task, long result) {
    struct statx status;
    if (result != 0 || !peek(task, argument(task, 4), &status, sizeof status)) {
        return;
    }
    Stamps real = {STAMP(status.stx_atime), STAMP(status.stx_mtime), STAMP(status.stx_ctime)};
    Stamps shown = shown_stamps(task, status.stx_ino, real);
    SET_STAMP(status.stx_atime, shown.access);
    SET_STAMP(status.stx_mtime, shown.modified);
    SET_STAMP(status.stx_ctime, shown.changed);
    if (changed_for_this_run(STAMP(status.stx_btime))) {
        status.stx_btime = status.stx_mtime;
    }
    status.stx_uid = shown_user(status.stx_uid);
    status.stx_gid = shown_group(status.stx_gid);
    poke(task, argument(task, 4), &status, sizeof status);
}
