// Following the command and all its threads and children from stop to stop.
#include "supervisor.h"

#include <elf.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define CODE_SEGMENT_64 0x33
#define STARTUP_RANDOM_BYTES 16
#define POLL_NANOSECONDS 100000

static Task *task_of(pid_t tid) {
    Task **place = &tasks;
    while (*place && (*place)->tid != tid) {
        place = &(*place)->next;
    }
    if (!*place) {
        *place = calloc(1, sizeof(Task));
        if (!*place) {
            fail("calloc");
        }
        (*place)->tid = tid;
    }
    return *place;
}

static void remove_task(pid_t tid) {
    for (Task **place = &tasks; *place; place = &(*place)->next) {
        Task *task = *place;
        if (task->tid == tid) {
            *place = task->next;
            forget(task);
            free(task);
            return;
        }
    }
}

static pid_t event_tid(const Task *task) {
    unsigned long tid = 0;
    ptrace(PTRACE_GETEVENTMSG, task->tid, 0L, &tid);
    return (pid_t)tid;
}

// A child's first stop and its parent's report of it come in either order; it waits for both.
static void adopt(Task *parent) {
    Task *child = task_of(event_tid(parent));
    child->lineage = mix(parent->lineage, ++parent->children);
    child->slept = parent->slept;
    child->is_static = parent->is_static;
    child->announced = true;
    stagger(parent, child);
    if (child->started) {
        hold(child, 0);
    }
}

static void note(const char *line) {
    FILE *notes = settings.notes ? fopen(settings.notes, "a") : NULL;
    if (notes) {
        fputs(line, notes);
        fclose(notes);
    }
}

// The kernel leaves a new program random bytes and a way to read the clock with no system call.
static void edit_auxiliary_vector(Task *task, uint64_t stack) {
    uint64_t word = 0;
    peek(task, stack, &word, sizeof word);
    uint64_t at = stack + (word + 2) * sizeof word;
    for (bool more = true; more; at += sizeof word) {
        more = peek(task, at, &word, sizeof word) && word;
    }
    Elf64_auxv_t entry;
    for (; peek(task, at, &entry, sizeof entry) && entry.a_type != AT_NULL; at += sizeof entry) {
        if (entry.a_type == AT_SYSINFO_EHDR && settings.clock) {
            poke(task, at, &(Elf64_auxv_t){.a_type = AT_IGNORE}, sizeof entry);
        } else if (entry.a_type == AT_BASE) {
            task->is_static = entry.a_un.a_val == 0;
        } else if (entry.a_type == AT_RANDOM && settings.random) {
            fill_random(task, entry.a_un.a_val, STARTUP_RANDOM_BYTES);
        }
    }
}

static void begin_program(Task *task) {
    pid_t former = event_tid(task);
    if (former != task->tid) {
        remove_task(former);
    }
    task->call = NULL;
    struct user_regs_struct registers;
    ptrace(PTRACE_GETREGS, task->tid, 0L, &registers);
    if (registers.cs != CODE_SEGMENT_64) {
        note("foreign\n");
        return;
    }
    edit_auxiliary_vector(task, registers.rsp);
    char program[PATH_MAX];
    read_link(task, "exe", program, sizeof program);
    task->seeds_hash = strncmp(basename(program), "ruby", strlen("ruby")) == 0;
}

static void on_stop(Task *task, int status) {
    int signal = WSTOPSIG(status);
    int event = status >> 16;
    if (!task->started) {
        task->started = true;
        if (!task->announced) {
            return;
        }
    } else if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
        ptrace(PTRACE_LISTEN, task->tid, 0L, 0L);
        return;
    } else if (event == PTRACE_EVENT_SECCOMP) {
        begin_call(task);
    } else if (event == PTRACE_EVENT_EXEC) {
        begin_program(task);
    } else if (event >= PTRACE_EVENT_FORK && event <= PTRACE_EVENT_CLONE) {
        adopt(task);
    } else if (signal == (SIGTRAP | 0x80) && task->call) {
        end_call(task);
    }
    if (task->marked && !task->call && !tell_callers(task)) {
        return;
    }
    task->in_vfork = event == PTRACE_EVENT_VFORK;
    hold(task, event == 0 && signal != (SIGTRAP | 0x80) ? signal : 0);
}

static void report_end(int status_pipe, int status) {
    if (write(status_pipe, &status, sizeof status) < 0 ||
        (!tasks && write(status_pipe, "", 1) < 0)) {
        _exit(1);
    }
    close(status_pipe);
}

// Returns when nothing is left to trace. The program's wait status goes to `status_pipe`.
void trace(pid_t program, int status_pipe) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    Task *first = task_of(program);
    first->started = first->announced = true;
    for (;;) {
        bool some_held = release_tasks();
        int status;
        pid_t tid = waitpid(-1, &status, __WALL | (some_held ? WNOHANG : 0));
        if (tid < 0) {
            return;
        }
        if (tid == 0) {
            sigtimedwait(&child_signal, NULL, &(struct timespec){0, POLL_NANOSECONDS});
        } else if (WIFSTOPPED(status)) {
            on_stop(task_of(tid), status);
        } else {
            remove_task(tid);
            if (tid == program) {
                report_end(status_pipe, status);
            }
        }
    }
}
