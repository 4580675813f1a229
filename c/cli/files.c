#include "cli/files.h"

#include "cli/console.h"
#include "save/document.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

ReadStatus open_file(const char *path, int *descriptor) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return READ_MISSING;
    }
    *descriptor = S_ISDIR(facts.st_mode) ? -1 : open(path, O_RDONLY);
    return *descriptor < 0 ? READ_UNREADABLE : READ_OK;
}

ReadStatus read_file(const char *path, Text *content) {
    int descriptor = -1;
    ReadStatus status = open_file(path, &descriptor);
    if (status != READ_OK) {
        return status;
    }
    char buffer[16384];
    ssize_t length = 0;
    while (content->length <= MAX_SAVE_BYTES &&
           (length = read(descriptor, buffer, sizeof buffer)) > 0) {
        append_bytes(content, buffer, (size_t)length);
    }
    close(descriptor);
    if (length != 0) {
        free_text(content);
        return length < 0 ? READ_UNREADABLE : READ_TOO_LARGE;
    }
    return READ_OK;
}

/* A failure here shows when the file is created. */
static void make_directories(const char *directory) {
    Text path = {0};
    for (const char *cursor = directory; *cursor != '\0'; cursor++) {
        append_char(&path, *cursor);
        if (cursor[1] == '/' || cursor[1] == '\0') {
            mkdir(path.bytes, 0777);
        }
    }
    free_text(&path);
}

/* The temporary files of programs that were killed. Those of a running one are still in use. */
static void clear_leftovers(const char *directory) {
    static const char LEFTOVER[] =
        "^(slot[0-3]|backup|game-[0-9]+-[0-9]+)\\.sav\\.([1-9][0-9]{0,8})\\.tmp$";
    DIR *listing = opendir(directory);
    if (listing == NULL) {
        return;
    }
    regex_t pattern;
    regmatch_t parts[3];
    int descriptor = dirfd(listing);
    if (descriptor >= 0 && regcomp(&pattern, LEFTOVER, REG_EXTENDED) == 0) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            if (regexec(&pattern, entry->d_name, 3, parts, 0) == 0 &&
                kill((pid_t)strtol(entry->d_name + parts[2].rm_so, NULL, 10), 0) != 0 &&
                errno == ESRCH) {
                unlinkat(descriptor, entry->d_name, 0);
            }
        }
        regfree(&pattern);
    }
    closedir(listing);
}

static int create_file(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

bool replace_file(const char *directory, const char *path, const Text *content) {
    Text temporary = {0};
    append(&temporary, path);
    append_char(&temporary, '.');
    append_number(&temporary, getpid());
    append(&temporary, ".tmp");
    make_directories(directory);
    clear_leftovers(directory);
    int descriptor = create_file(temporary.bytes);
    bool replaced = false;
    if (descriptor >= 0) {
        bool written = write_all(descriptor, content) && fsync(descriptor) == 0;
        replaced = close(descriptor) == 0 && written && rename(temporary.bytes, path) == 0;
        if (!replaced) {
            unlink(temporary.bytes);
        }
    }
    free_text(&temporary);
    return replaced;
}

bool open_log(Log *log, const char *path) {
    log->descriptor = path == NULL ? -1 : create_file(path);
    log->path = log->descriptor < 0 ? NULL : path;
    return log->path == path;
}

void flush_log(Log *log) {
    if (log->path != NULL && !log->failed) {
        log->failed = !write_all(log->descriptor, &log->pending);
    }
    truncate_text(&log->pending, 0);
}

bool close_log(Log *log) {
    flush_log(log);
    free_text(&log->pending);
    return log->path == NULL || (close(log->descriptor) == 0 && !log->failed);
}
