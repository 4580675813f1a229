// Finding who made a watched system call, for the witness's log.
//
// In a dynamic program the witness library unwinds the stack when it gets SIGURG. A static one
// cannot load it, so it is stepped on from the call, and each return to a caller is written down.
#include "supervisor.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOST_STEPS 6000
#define MOST_CALLERS 16
#define MOST_CALLS 30
#define RETURN 0xC3
#define SYSTEM_CALL 0x050F
#define LONGEST_CALL_INSTRUCTION 7

// Marks the current call if it is about what is being watched.
void notice(Task *task, const char *topic) {
    task->marked |= settings.watch && topic && strcmp(settings.watch, topic) == 0;
}

static bool was_call(const Task *task, const struct user_regs_struct *before,
                     const struct user_regs_struct *after) {
    uint64_t pushed = 0;
    return after->rsp == before->rsp - sizeof pushed &&
           peek(task, after->rsp, &pushed, sizeof pushed) &&
           pushed - before->rip - 1 < LONGEST_CALL_INSTRUCTION;
}

// Any stop but that of the step is left for the tracer's loop.
static bool step(const Task *task) {
    siginfo_t stop = {0};
    if (ptrace(PTRACE_SINGLESTEP, task->tid, 0L, 0L) != 0 ||
        waitid(P_PID, (id_t)task->tid, &stop, WEXITED | WSTOPPED | WNOWAIT | __WALL) != 0) {
        return false;
    }
    return stop.si_code == CLD_TRAPPED && stop.si_status == SIGTRAP &&
           waitpid(task->tid, NULL, __WALL) > 0;
}

// It ends before the next system call, which needs the tracer's loop.
static bool step_out(const Task *task, FILE *log) {
    char program[PATH_MAX];
    read_link(task, "exe", program, sizeof program);
    struct user_regs_struct before;
    struct user_regs_struct after;
    ptrace(PTRACE_GETREGS, task->tid, 0L, &before);
    for (int steps = 0, depth = 0, callers = 0; steps < MOST_STEPS && callers < MOST_CALLERS;
         steps++) {
        uint16_t code = SYSTEM_CALL;
        peek(task, before.rip, &code, sizeof code);
        if (code == SYSTEM_CALL) {
            break;
        }
        if (!step(task)) {
            return false;
        }
        ptrace(PTRACE_GETREGS, task->tid, 0L, &after);
        depth += was_call(task, &before, &after) - ((code & UINT8_MAX) == RETURN);
        if (depth < 0) {
            fprintf(log, "\t%s\t%llx", program, after.rip);
            callers++;
            depth = 0;
        }
        before = after;
    }
    return true;
}

// Call it once a marked call has ended. It says whether the thread is still at a handled stop.
bool tell_callers(Task *task) {
    static int calls;
    task->marked = false;
    if (!task->is_static) {
        syscall(SYS_tkill, task->tid, SIGURG);
        return true;
    }
    FILE *log = calls++ < MOST_CALLS ? fopen(settings.witness, "a") : NULL;
    if (!log) {
        return true;
    }
    bool stopped = step_out(task, log);
    fputc('\n', log);
    fclose(log);
    return stopped;
}
