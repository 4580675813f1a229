// Who and where the program takes itself to be. Its real rights stay as they are.
#include "supervisor.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

static uint32_t pretended_id(void) {
    return (uint32_t)strtoul(settings.user, NULL, 10);
}

// The real user's files belong to the pretended one.
uint32_t shown_user(uint32_t owner) {
    return settings.user && owner == geteuid() ? pretended_id() : owner;
}

uint32_t shown_group(uint32_t group) {
    return settings.user && group == getegid() ? pretended_id() : group;
}

bool tell_user(Task *task) {
    uint32_t id = pretended_id();
    bool three = task->entry.orig_rax == SYS_getresuid || task->entry.orig_rax == SYS_getresgid;
    for (int index = 0; three && index < 3; index++) {
        poke(task, argument(task, index), &id, sizeof id);
    }
    answer(task, three ? 0 : id);
    return false;
}

// A program that hands its pretended id back to the kernel must neither fail nor lose its rights.
bool pretend_success(Task *task) {
    answer(task, 0);
    return false;
}

void after_uname(Task *task, long result) {
    struct utsname names;
    if (result != 0 || !peek(task, argument(task, 0), &names, sizeof names)) {
        return;
    }
    if (settings.host) {
        snprintf(names.nodename, sizeof names.nodename, "%s", settings.host);
    }
    if (settings.kernel) {
        snprintf(names.sysname, sizeof names.sysname, "%s", settings.kernel);
    }
    if (settings.release) {
        snprintf(names.release, sizeof names.release, "%s", settings.release);
        snprintf(names.version, sizeof names.version, "#1 %s", settings.release);
    }
    poke(task, argument(task, 0), &names, sizeof names);
}
