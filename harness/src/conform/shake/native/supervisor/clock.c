// The clocks that the program sees.
//
// A running calendar starts at a chosen second, and the other clocks are left alone. Frozen clocks
// show each thread only the time that it has slept, which is the same in every run. Either way a
// deadline is moved back to the real clock, so that every wait lasts as long as was meant.
#include "supervisor.h"

#include <errno.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>

#define FROZEN_UPTIME (1000 * SECOND)
// A thread that reads a frozen clock this often is waiting for it to move.
#define READS_BEFORE_THAW 20000
#define PREPARATION (600 * SECOND)
// Later deadlines mean "never", and would overflow.
#define LAST_SECOND 8000000000LL

static int64_t real_start;
static int64_t first_file_stamp;

static int64_t nanoseconds(struct timespec time) {
    return time.tv_sec * SECOND + time.tv_nsec;
}

static struct timespec to_timespec(int64_t time) {
    return (struct timespec){time / SECOND, time % SECOND};
}

int64_t real_time(clockid_t clock) {
    struct timespec now = {0, 0};
    clock_gettime(clock, &now);
    return nanoseconds(now);
}

void start_clock(void) {
    real_start = real_time(CLOCK_REALTIME);
    first_file_stamp = real_time(CLOCK_REALTIME_COARSE);
}

static bool is_calendar(clockid_t clock) {
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI ||
           clock == CLOCK_REALTIME_ALARM;
}

static bool is_altered(clockid_t clock) {
    return settings.clock && (settings.frozen || is_calendar(clock));
}

static int64_t shown_time(const Task *task, clockid_t clock) {
    if (settings.frozen) {
        return (is_calendar(clock) ? settings.clock * SECOND : FROZEN_UPTIME) + task->slept;
    }
    return settings.clock * SECOND + real_time(CLOCK_REALTIME) - real_start;
}

// A stamp that the kernel gave a file during the run, on the program's calendar.
int64_t file_time(int64_t stamp) {
    if (!settings.clock || stamp < first_file_stamp || stamp > real_time(CLOCK_REALTIME)) {
        return stamp;
    }
    bool later = stamp > real_start && !settings.frozen;
    return settings.clock * SECOND + (later ? stamp - real_start : 0);
}

// Whether a file's status changed so lately that the harness may have made the file.
bool changed_for_this_run(int64_t stamp) {
    return stamp > real_start - PREPARATION;
}

bool tell_time(Task *task) {
    long number = (long)task->entry.orig_rax;
    clockid_t clock = number == SYS_clock_gettime ? (clockid_t)argument(task, 0) : CLOCK_REALTIME;
    if (!is_altered(clock)) {
        return false;
    }
    if (++task->clock_reads > READS_BEFORE_THAW) {
        task->slept += MILLISECOND;
    }
    struct timespec now = to_timespec(shown_time(task, clock));
    if (number == SYS_clock_gettime) {
        answer(task, poke(task, argument(task, 1), &now, sizeof now) ? 0 : -EFAULT);
    } else if (number == SYS_gettimeofday) {
        struct timeval coarse = {now.tv_sec, now.tv_nsec / 1000};
        poke(task, argument(task, 0), &coarse, sizeof coarse);
        poke(task, argument(task, 1), &(struct timezone){0, 0}, sizeof(struct timezone));
        answer(task, 0);
    } else {
        poke(task, argument(task, 0), &now.tv_sec, sizeof now.tv_sec);
        answer(task, now.tv_sec);
    }
    return false;
}

// Moves `deadline` to the real clock, and returns how far ahead it lies.
static int64_t make_real(const Task *task, clockid_t clock, struct timespec *deadline) {
    if (deadline->tv_sec > LAST_SECOND || deadline->tv_sec < 0) {
        return 0;
    }
    int64_t ahead = nanoseconds(*deadline) - shown_time(task, clock);
    ahead = ahead < 0 ? 0 : ahead;
    *deadline = to_timespec(real_time(clock) + ahead);
    return ahead;
}

static int64_t wait_until(Task *task, int index, clockid_t clock) {
    struct timespec deadline;
    if (!is_altered(clock) || !peek(task, argument(task, index), &deadline, sizeof deadline)) {
        return 0;
    }
    int64_t ahead = make_real(task, clock, &deadline);
    replace_argument(task, index, &deadline, sizeof deadline);
    return ahead;
}

// The span in a timespec, or in a timeval if `unit` is 1000.
static int64_t wait_for(const Task *task, int index, int64_t unit) {
    struct timespec span;
    if (!peek(task, argument(task, index), &span, sizeof span) || span.tv_sec > LAST_SECOND) {
        return 0;
    }
    return span.tv_sec * SECOND + span.tv_nsec * unit;
}

static int64_t futex_wait(Task *task) {
    int operation = (int)argument(task, 1);
    switch (operation & FUTEX_CMD_MASK) {
    case FUTEX_WAIT:
        return wait_for(task, 3, 1);
    case FUTEX_LOCK_PI:
        return wait_until(task, 3, CLOCK_REALTIME);
    case FUTEX_WAIT_BITSET:
    case FUTEX_WAIT_REQUEUE_PI:
        return wait_until(task, 3,
                          operation & FUTEX_CLOCK_REALTIME ? CLOCK_REALTIME : CLOCK_MONOTONIC);
    default:
        return 0;
    }
}

static int64_t length_of_sleep(Task *task) {
    switch (task->entry.orig_rax) {
    case SYS_futex:
        return futex_wait(task);
    case SYS_clock_nanosleep:
        return argument(task, 1) & TIMER_ABSTIME ? wait_until(task, 2, (clockid_t)argument(task, 0))
                                                 : wait_for(task, 2, 1);
    case SYS_nanosleep:
        return wait_for(task, 0, 1);
    case SYS_poll:
        return (int)argument(task, 2) * MILLISECOND;
    case SYS_ppoll:
        return wait_for(task, 2, 1);
    case SYS_select:
        return wait_for(task, 4, 1000);
    case SYS_pselect6:
        return wait_for(task, 4, 1);
    default:
        return (int)argument(task, 3) * MILLISECOND;
    }
}

bool begin_sleep(Task *task) {
    task->sleeping = length_of_sleep(task);
    return settings.frozen && task->sleeping > 0;
}

void end_sleep(Task *task, long result) {
    if (result == (task->entry.orig_rax == SYS_futex ? -ETIMEDOUT : 0)) {
        task->slept += task->sleeping;
    }
}

// A timer does not say here which clock it follows, but its deadline lies nearer to that one.
bool move_deadline(Task *task) {
    long number = (long)task->entry.orig_rax;
    struct itimerspec timer;
    if (number == SYS_mq_timedsend || number == SYS_mq_timedreceive) {
        wait_until(task, 4, CLOCK_REALTIME);
    } else if (argument(task, 1) & TIMER_ABSTIME &&
               peek(task, argument(task, 2), &timer, sizeof timer) && timer.it_value.tv_sec) {
        bool calendar = timer.it_value.tv_sec > settings.clock / 2;
        clockid_t clock = calendar ? CLOCK_REALTIME : CLOCK_MONOTONIC;
        if (is_altered(clock)) {
            make_real(task, clock, &timer.it_value);
            replace_argument(task, 2, &timer, sizeof timer);
        }
    }
    return false;
}

// The processor time used, and the time since the machine started, are clocks too.
void hide_usage(Task *task, long result) {
    if (result < 0) {
        return;
    }
    if (task->entry.orig_rax == SYS_getrusage) {
        poke(task, argument(task, 1), &(struct timeval[2]){0}, 2 * sizeof(struct timeval));
    } else if (task->entry.orig_rax == SYS_times) {
        poke(task, argument(task, 0), &(struct tms){0}, sizeof(struct tms));
    } else {
        poke(task, argument(task, 0), &(long){FROZEN_UPTIME / SECOND}, sizeof(long));
    }
}
