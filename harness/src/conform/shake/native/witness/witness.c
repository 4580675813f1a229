// A library to preload into one run, which writes down where the program reads things.
//
// It adds a line to the file $CONFORM_WITNESS for each variable asked for, and for each SIGURG by
// which the supervisor marks a system call. A line holds, between tabs, the variable's name or
// nothing, and then for each caller from the innermost its file and the address in that file.
#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define DEEPEST 32
#define MOST_LINES 400

static const char *log_path;
static char program[PATH_MAX];
static int lines;
static __attribute__((tls_model("initial-exec"))) _Thread_local bool writing;

static char *look_up(const char *name) {
    size_t length = strlen(name);
    for (char **entry = environ; entry && *entry; entry++) {
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=') {
            return *entry + length + 1;
        }
    }
    return NULL;
}

// The first `own` callers belong to this library.
static __attribute__((noinline)) void write_down(const char *name, int own) {
    if (!log_path || writing || lines++ > MOST_LINES) {
        return;
    }
    writing = true;
    int error = errno;
    void *callers[DEEPEST];
    int depth = backtrace(callers, DEEPEST);
    char line[8192];
    size_t length = (size_t)snprintf(line, sizeof line, "%.200s", name);
    for (int i = own; i < depth && length < sizeof line - PATH_MAX - 32; i++) {
        Dl_info symbol;
        struct link_map *object;
        if (dladdr1(callers[i], &symbol, (void **)&object, RTLD_DL_LINKMAP)) {
            length += (size_t)snprintf(line + length, sizeof line - length, "\t%s\t%lx",
                                       *object->l_name ? object->l_name : program,
                                       (unsigned long)callers[i] - object->l_addr);
        }
    }
    line[length++] = '\n';
    int log = open(log_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (log < 0 || write(log, line, length) < 0) {
        log_path = NULL;
    }
    if (log >= 0) {
        close(log);
    }
    errno = error;
    writing = false;
}

static void on_marked_call(int signal) {
    (void)signal;
    write_down("", 3);
}

static __attribute__((constructor)) void begin(void) {
    // The first backtrace loads a library, which a signal handler must not do.
    void *caller;
    backtrace(&caller, 1);
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0) {
        log_path = look_up("CONFORM_WITNESS");
    }
    // The supervisor marks the calls that the handler makes, too. They must meet `writing`.
    struct sigaction action = {.sa_handler = on_marked_call, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(SIGURG, &action, NULL);
    write_down("CONFORM_WITNESS", 2);
}

char *getenv(const char *name) {
    write_down(name, 2);
    return look_up(name);
}

char *secure_getenv(const char *name) {
    write_down(name, 2);
    return look_up(name);
}
