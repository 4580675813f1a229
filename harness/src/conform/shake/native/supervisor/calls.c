// Which system calls stop the program, and what happens at each. All others run at full speed.
#include "supervisor.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define LONGEST_FILTER 512

static const Call CALLS[] = {
    {SYS_clock_gettime, "clock", tell_time, NULL},
    {SYS_gettimeofday, "clock", tell_time, NULL},
    {SYS_time, "clock", tell_time, NULL},
    {SYS_futex, NULL, begin_sleep, end_sleep},
    {SYS_clock_nanosleep, NULL, begin_sleep, end_sleep},
    {SYS_timerfd_settime, NULL, move_deadline, NULL},
    {SYS_timer_settime, NULL, move_deadline, NULL},
    {SYS_mq_timedsend, NULL, move_deadline, NULL},
    {SYS_mq_timedreceive, NULL, move_deadline, NULL},
    {SYS_getrandom, NULL, NULL, after_getrandom},
    {SYS_read, NULL, reads_random, after_random_read},
    {SYS_pread64, NULL, reads_random, after_random_read},
    {SYS_open, NULL, redirect_open, NULL},
    {SYS_openat, NULL, redirect_open, NULL},
    {SYS_getdents64, "file-order", NULL, order_entries},
    {SYS_stat, NULL, NULL, after_stat},
    {SYS_lstat, NULL, NULL, after_stat},
    {SYS_fstat, NULL, NULL, after_stat},
    {SYS_newfstatat, NULL, NULL, after_stat},
    {SYS_statx, NULL, NULL, after_statx},
    {SYS_uname, "host", NULL, after_uname},
};

static const Call CALLS_WHILE_FROZEN[] = {
    {SYS_nanosleep, NULL, begin_sleep, end_sleep},   {SYS_poll, NULL, begin_sleep, end_sleep},
    {SYS_ppoll, NULL, begin_sleep, end_sleep},       {SYS_select, NULL, begin_sleep, end_sleep},
    {SYS_pselect6, NULL, begin_sleep, end_sleep},    {SYS_epoll_wait, NULL, begin_sleep, end_sleep},
    {SYS_epoll_pwait, NULL, begin_sleep, end_sleep}, {SYS_getrusage, "clock", NULL, hide_usage},
    {SYS_times, "clock", NULL, hide_usage},          {SYS_sysinfo, NULL, NULL, hide_usage},
};

static const Call CALLS_AS_ANOTHER_USER[] = {
    {SYS_getuid, "user", tell_user, NULL},        {SYS_geteuid, "user", tell_user, NULL},
    {SYS_getgid, "user", tell_user, NULL},        {SYS_getegid, "user", tell_user, NULL},
    {SYS_getresuid, "user", tell_user, NULL},     {SYS_getresgid, "user", tell_user, NULL},
    {SYS_setuid, NULL, pretend_success, NULL},    {SYS_setgid, NULL, pretend_success, NULL},
    {SYS_setreuid, NULL, pretend_success, NULL},  {SYS_setregid, NULL, pretend_success, NULL},
    {SYS_setresuid, NULL, pretend_success, NULL}, {SYS_setresgid, NULL, pretend_success, NULL},
    {SYS_chown, NULL, pretend_success, NULL},     {SYS_fchown, NULL, pretend_success, NULL},
    {SYS_lchown, NULL, pretend_success, NULL},    {SYS_fchownat, NULL, pretend_success, NULL},
};

static const Call CALLS_ONLY_WATCHED[] = {
    {SYS_getpid, "pid", NULL, NULL},
    {SYS_getppid, "pid", NULL, NULL},
    {SYS_gettid, "pid", NULL, NULL},
    {SYS_umask, "umask", NULL, NULL},
    {SYS_getcwd, "directory", NULL, NULL},
    {SYS_ioctl, "terminal", NULL, NULL},
    {SYS_sched_getaffinity, "cpus", NULL, NULL},
};

// The calls of this run. The filter hands the tracer a call's place in this list.
static const Call *chosen_call(size_t place) {
    const struct {
        const Call *calls;
        size_t count;
    } groups[] = {
        {CALLS, COUNT(CALLS)},
        {CALLS_WHILE_FROZEN, settings.frozen ? COUNT(CALLS_WHILE_FROZEN) : 0},
        {CALLS_AS_ANOTHER_USER, settings.user ? COUNT(CALLS_AS_ANOTHER_USER) : 0},
        {CALLS_ONLY_WATCHED, settings.watch ? COUNT(CALLS_ONLY_WATCHED) : 0},
    };
    for (size_t i = 0; i < COUNT(groups); place -= groups[i++].count) {
        if (place < groups[i].count) {
            return &groups[i].calls[place];
        }
    }
    return NULL;
}

typedef struct {
    struct sock_filter steps[LONGEST_FILTER];
    unsigned short length;
} Filter;

static void add(Filter *filter, uint16_t code, uint32_t value, uint8_t skip_if_unequal) {
    filter->steps[filter->length++] = (struct sock_filter){code, 0, skip_if_unequal, value};
}

static void load(Filter *filter, size_t offset) {
    add(filter, BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset, 0);
}

static void when_equal(Filter *filter, uint32_t value, uint8_t steps) {
    add(filter, BPF_JMP | BPF_JEQ | BPF_K, value, steps);
}

static void let_through(Filter *filter, int number, size_t index, uint32_t value) {
    when_equal(filter, (uint32_t)number, 4);
    load(filter, offsetof(struct seccomp_data, args) + index * sizeof(uint64_t));
    when_equal(filter, value, 1);
    add(filter, BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0);
    load(filter, offsetof(struct seccomp_data, nr));
}

// From here on the chosen calls of this process, and of all that it starts, stop for the tracer.
void install_filter(void) {
    static Filter filter;
    load(&filter, offsetof(struct seccomp_data, arch));
    when_equal(&filter, AUDIT_ARCH_I386, 1);
    add(&filter, BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0);
    load(&filter, offsetof(struct seccomp_data, nr));
    // Runtimes make these two very often: a wait with no time limit, and a look at the stopwatch.
    let_through(&filter, SYS_futex, 3, 0);
    if (!settings.frozen) {
        let_through(&filter, SYS_clock_gettime, 0, CLOCK_MONOTONIC);
    }
    for (uint32_t place = 0; chosen_call(place); place++) {
        when_equal(&filter, (uint32_t)chosen_call(place)->number, 1);
        add(&filter, BPF_RET | BPF_K, SECCOMP_RET_TRACE | place, 0);
    }
    add(&filter, BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0);
    struct sock_fprog program = {filter.length, filter.steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 ||
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program)) {
        fail("cannot filter system calls");
    }
}

void begin_call(Task *task) {
    unsigned long place = 0;
    ptrace(PTRACE_GETEVENTMSG, task->tid, 0L, &place);
    const Call *call = chosen_call(place);
    if (!call || ptrace(PTRACE_GETREGS, task->tid, 0L, &task->entry) != 0) {
        return;
    }
    bool wants_result = call->before ? call->before(task) : true;
    task->call = wants_result || task->rewritten ? call : NULL;
    if (!task->call) {
        notice(task, call->topic);
    }
}

void end_call(Task *task) {
    if (task->rewritten) {
        restore_arguments(task);
    }
    if (task->call->after) {
        long result = ptrace(PTRACE_PEEKUSER, task->tid, offsetof(struct user, regs.rax), 0L);
        task->call->after(task, result);
    }
    notice(task, task->call->topic);
    task->call = NULL;
}
