// When a stopped thread goes on: at once, after a seeded delay, or when its turn comes.
#include "supervisor.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <time.h>
#include <unistd.h>

#define LONGEST_DELAY (2 * MILLISECOND)
// A thread that waits by spinning, with or without system calls, must not keep the turn for ever.
#define STOPS_IN_A_TURN 4000
#define PATIENCE SECOND

Task *tasks;

static Task *current;
static int stops_this_turn;
static int64_t resumed_at;

void hold(Task *task, int signal) {
    task->held = true;
    task->signal = signal;
}

void forget(const Task *task) {
    if (current == task) {
        current = NULL;
    }
}

// Gives either a new thread or its parent a head start.
void stagger(Task *parent, Task *child) {
    if (settings.jitter) {
        uint64_t draw = mix((uint64_t)settings.jitter, child->lineage);
        Task *late = draw % 3 ? child : parent;
        late->due = real_time(CLOCK_MONOTONIC) + (int64_t)(draw / 3 % LONGEST_DELAY);
    }
}

static void resume(Task *task) {
    task->held = false;
    task->due = 0;
    bool stop_again = task->call || settings.serial;
    ptrace(stop_again ? PTRACE_SYSCALL : PTRACE_CONT, task->tid, 0L, (long)task->signal);
}

static bool is_blocked(const Task *task) {
    char text[128] = "";
    snprintf(text, sizeof text, "/proc/%d/stat", task->tid);
    int file = open(text, O_RDONLY);
    if (file < 0) {
        return true;
    }
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    const char *name_end = length > 0 ? strrchr(text, ')') : NULL;
    return !name_end || strchr(task->in_vfork ? "SZD" : "SZ", name_end[2]);
}

// A thread that was just woken is on its way to a stop. The choice must not depend on its speed.
static bool all_at_rest(void) {
    if (current && !current->held && !is_blocked(current)) {
        return false;
    }
    for (const Task *task = tasks; task; task = task->next) {
        if (!task->held && !is_blocked(task)) {
            return false;
        }
    }
    return true;
}

static Task *first_held(Task *from) {
    while (from && !from->held) {
        from = from->next;
    }
    return from;
}

static void take_turns(void) {
    int64_t now = real_time(CLOCK_MONOTONIC);
    if (!(current && current->held && ++stops_this_turn < STOPS_IN_A_TURN)) {
        Task *next = current ? first_held(current->next) : NULL;
        next = next ? next : first_held(tasks);
        if (!next || (now - resumed_at < PATIENCE && !all_at_rest())) {
            return;
        }
        current = next;
        stops_this_turn = 0;
    }
    resumed_at = now;
    resume(current);
}

// Lets go the threads whose time has come, and says whether any is still held.
bool release_tasks(void) {
    if (settings.serial) {
        take_turns();
    } else {
        for (Task *task = first_held(tasks); task; task = first_held(task->next)) {
            if (!task->due || task->due <= real_time(CLOCK_MONOTONIC)) {
                resume(task);
            }
        }
    }
    return first_held(tasks) != NULL;
}
