// supervisor [NAME=VALUE]... -- COMMAND, with the names of `Settings`.
//
// The first process stands for the command: it ends when and as the command does. The tracer is
// below it, and stays for as long as any child of the command does.
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define CANNOT_START 127
#define NUMBER(field) {#field "=", &settings.field, NULL}
#define TEXT(field) {#field "=", NULL, &settings.field}

Settings settings;

static const struct {
    const char *prefix;
    int64_t *number;
    const char **text;
} OPTIONS[] = {
    NUMBER(clock),     NUMBER(frozen),     NUMBER(random),   NUMBER(hash_seed),
    NUMBER(pid),       NUMBER(file_order), NUMBER(serial),   NUMBER(jitter),
    NUMBER(terminals), NUMBER(columns),    TEXT(umask),      NUMBER(reverse_environment),
    TEXT(user),        TEXT(host),         TEXT(kernel),     TEXT(release),
    TEXT(stand_ins),   TEXT(watch),        TEXT(watch_path), TEXT(witness),
    TEXT(notes),       NUMBER(aging),      TEXT(aged),
};

_Noreturn void fail(const char *what) {
    fprintf(stderr, "%s: %s\n", what, strerror(errno));
    _exit(CANNOT_START);
}

static void read_option(const char *word) {
    for (size_t i = 0; i < COUNT(OPTIONS); i++) {
        size_t length = strlen(OPTIONS[i].prefix);
        if (strncmp(word, OPTIONS[i].prefix, length) != 0) {
            continue;
        }
        if (OPTIONS[i].number) {
            *OPTIONS[i].number = strtoll(word + length, NULL, 10);
        } else if (OPTIONS[i].text) {
            *OPTIONS[i].text = word + length;
        }
        return;
    }
    errno = EINVAL;
    fail(word);
}

static void write_file(const char *path, const char *text) {
    int file = open(path, O_WRONLY);
    if (file < 0 || write(file, text, strlen(text)) < 0) {
        fail(path);
    }
    close(file);
}

static void map_to_itself(const char *path, unsigned id) {
    char line[64];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    write_file(path, line);
}

static pid_t must_fork(void) {
    pid_t child = fork();
    if (child < 0) {
        fail("fork");
    }
    return child;
}

// The next child starts a namespace of process ids. An ordinary user needs one of users first.
static void unshare_pids(void) {
    unsigned user = geteuid();
    unsigned group = getegid();
    if (unshare(CLONE_NEWPID | CLONE_NEWNS) == 0) {
        return;
    }
    if (unshare(CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS) != 0) {
        fail("cannot make a namespace");
    }
    write_file("/proc/self/setgroups", "deny");
    map_to_itself("/proc/self/uid_map", user);
    map_to_itself("/proc/self/gid_map", group);
}

// Process 1 only reaps, so that the command's parent has a chosen id as well. Its child returns.
static void become_init(int status_pipe) {
    if (mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) != 0 ||
        mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, NULL) != 0) {
        fail("cannot mount /proc in a namespace");
    }
    char last[32];
    snprintf(last, sizeof last, "%d", (int)settings.pid - 1);
    write_file("/proc/sys/kernel/ns_last_pid", last);
    if (must_fork() == 0) {
        return;
    }
    close(status_pipe);
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        close(stream);
    }
    while (wait(NULL) > 0) {
    }
    _exit(0);
}

static void reverse_environment(void) {
    char **last = environ;
    while (*last) {
        last++;
    }
    for (char **first = environ; first < --last; first++) {
        char *kept = *first;
        *first = *last;
        *last = kept;
    }
}

static _Noreturn void become_command(char **command, int traced) {
    char nothing;
    if (read(traced, &nothing, 1) != 1) {
        _exit(CANNOT_START);
    }
    if (settings.umask) {
        umask((mode_t)strtol(settings.umask, NULL, 8));
    }
    if (settings.reverse_environment) {
        reverse_environment();
    }
    install_filter();
    execvp(command[0], command);
    fail(command[0]);
}

static _Noreturn void become_tracer(char **command, int status_pipe) {
    int traced[2];
    if (pipe2(traced, O_CLOEXEC) != 0) {
        fail("pipe");
    }
    start_clock();
    pid_t program = must_fork();
    if (program == 0) {
        close(traced[1]);
        become_command(command, traced[0]);
    }
    long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE |
                   PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACEVFORKDONE |
                   PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    if (ptrace(PTRACE_SEIZE, program, 0L, options) != 0 || write(traced[1], "", 1) != 1) {
        fail("cannot trace the program");
    }
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        close(stream);
    }
    trace(program, status_pipe);
    _exit(0);
}

// A command may signal its whole process group, which holds the supervisor too.
static void ignore(int signal) {
    (void)signal;
}

static void outlive_group_signals(void) {
    const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i], &(struct sigaction){.sa_handler = ignore, .sa_flags = SA_RESTART},
                  NULL);
    }
}

static int end_like_command(int status_pipe, pid_t child) {
    int status;
    if (read(status_pipe, &status, sizeof status) != sizeof status) {
        return CANNOT_START;
    }
    // The tracer's last word is whether it ends too. If so, it is not left to be a zombie.
    char ends;
    if (read(status_pipe, &ends, 1) == 1) {
        waitpid(child, NULL, 0);
    }
    if (WIFSIGNALED(status)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

int main(int count, char **words) {
    int at = 1;
    for (; at < count && strcmp(words[at], "--") != 0; at++) {
        read_option(words[at]);
    }
    if (at + 1 >= count) {
        errno = EINVAL;
        fail("no command");
    }
    int status_pipe[2];
    if (pipe2(status_pipe, O_CLOEXEC) != 0) {
        fail("pipe");
    }
    outlive_group_signals();
    open_terminals();
    if (settings.pid) {
        unshare_pids();
    }
    pid_t child = must_fork();
    if (child == 0) {
        attach_terminals();
        if (settings.pid) {
            become_init(status_pipe[1]);
        }
        become_tracer(words + at + 1, status_pipe[1]);
    }
    close(status_pipe[1]);
    relay_terminals();
    return end_like_command(status_pipe[0], child);
}
