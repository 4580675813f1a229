// The supervisor runs one command and answers the system calls through which it could see the
// clock, random bytes, the order of a folder and the like. It works below the C library, so it
// reaches every language, static programs and all children alike. Linux on x86-64 only.
#ifndef SUPERVISOR_H
#define SUPERVISOR_H

#if !defined(__linux__) || !defined(__x86_64__)
#error "the supervisor needs Linux on x86-64"
#endif

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <sys/user.h>

#define SECOND 1000000000LL
#define MILLISECOND 1000000LL
#define COUNT(array) (sizeof(array) / sizeof *(array))

// What the command line asks for. Zero or NULL leaves a thing as it is.
typedef struct {
    int64_t clock;      // the second at which the calendar starts
    int64_t frozen;     // clocks move only while a thread sleeps
    int64_t random;     // the seed of the system's random bytes
    int64_t hash_seed;  // the seed of those from which Ruby makes its hash seed
    int64_t file_order; // 1 sorts a folder, 2 reverses it, and more is the seed of a shuffle
    int64_t aging;      // the seed of how much older the `aged` files seem
    int64_t pid;        // the first process id in a namespace of the command's own
    int64_t serial;     // one thread runs at a time, in a fixed order
    int64_t jitter;     // the seed of short delays where a thread starts
    int64_t terminals;  // a bit for each standard stream that becomes a terminal
    int64_t columns;
    int64_t reverse_environment;
    const char *umask;
    const char *user; // the number of the user and the group
    const char *host;
    const char *kernel;
    const char *release;
    const char *aged;       // the numbers of inodes, each between commas
    const char *stand_ins;  // a folder whose files are opened in place of those under /
    const char *watch;      // the topic of the calls that the witness library hears of
    const char *watch_path; // part of the name of the files that it hears of
    const char *witness;    // the log of their callers
    const char *notes;      // a file for what the harness should know of the run
} Settings;

extern Settings settings;

typedef struct Task Task;

// How one system call is treated. `before` says whether `after` should see the result.
typedef struct {
    int number;
    const char *topic;
    bool (*before)(Task *);
    void (*after)(Task *, long result);
} Call;

// One thread. Its lineage names it alike in every run, whatever the scheduler does.
struct Task {
    Task *next;
    pid_t tid;
    uint64_t lineage;
    uint64_t children;
    uint64_t draws;
    bool seeds_hash;
    bool is_static;

    const Call *call;
    struct user_regs_struct entry;
    bool rewritten;
    bool marked;

    int64_t slept;
    int64_t sleeping;
    int64_t clock_reads;

    bool announced;
    bool started;
    bool held;
    bool in_vfork;
    int signal;
    int64_t due;
};

// launch.c
_Noreturn void fail(const char *what);

// tracee.c: a stopped thread's registers and memory
uint64_t argument(const Task *task, int index);
bool peek(const Task *task, uint64_t address, void *data, size_t size);
bool poke(const Task *task, uint64_t address, const void *data, size_t size);
void answer(Task *task, long result);
void replace_argument(Task *task, int index, const void *data, size_t size);
void restore_arguments(Task *task);
void read_link(const Task *task, const char *name, char *target, size_t size);

// trace.c
void trace(pid_t program, int status_pipe);

// calls.c
void install_filter(void);
void begin_call(Task *task);
void end_call(Task *task);

// callers.c
void notice(Task *task, const char *topic);
bool tell_callers(Task *task);

// schedule.c
extern Task *tasks;
void hold(Task *task, int signal);
void stagger(Task *parent, Task *child);
bool release_tasks(void);
void forget(const Task *task);

// clock.c
int64_t real_time(clockid_t clock);
void start_clock(void);
int64_t file_time(int64_t stamp);
bool changed_for_this_run(int64_t stamp);
bool tell_time(Task *task);
bool move_deadline(Task *task);
bool begin_sleep(Task *task);
void end_sleep(Task *task, long result);
void hide_usage(Task *task, long result);

// random.c
uint64_t mix(uint64_t first, uint64_t second);
void fill_random(Task *task, uint64_t address, size_t size);
void after_getrandom(Task *task, long result);
void note_opening(const char *path);
bool reads_random(Task *task);
void after_random_read(Task *task, long result);

// files.c
bool redirect_open(Task *task);
void order_entries(Task *task, long result);
void after_stat(Task *task, long result);
void after_statx(Task *task, long result);

// identity.c
uint32_t shown_user(uint32_t owner);
uint32_t shown_group(uint32_t group);
bool tell_user(Task *task);
bool pretend_success(Task *task);
void after_uname(Task *task, long result);

// terminal.c
void open_terminals(void);
void attach_terminals(void);
void relay_terminals(void);

#endif
