// A stopped thread's registers and memory.
#include "supervisor.h"

#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <unistd.h>

// A function may keep data this far below the stack pointer.
#define RED_ZONE 128

static unsigned long long *argument_in(struct user_regs_struct *registers, int index) {
    unsigned long long *places[] = {&registers->rdi, &registers->rsi, &registers->rdx,
                                    &registers->r10, &registers->r8,  &registers->r9};
    return places[index];
}

// An argument of the current call, as the program gave it.
uint64_t argument(const Task *task, int index) {
    struct user_regs_struct registers = task->entry;
    return *argument_in(&registers, index);
}

static struct iovec remote(uint64_t address, size_t size) {
    return (struct iovec){(void *)address, size}; // NOLINT(performance-no-int-to-ptr)
}

// Memory may end within `size`, as it does after a string; the rest of `data` is then left alone.
bool peek(const Task *task, uint64_t address, void *data, size_t size) {
    struct iovec there = remote(address, size);
    return process_vm_readv(task->tid, &(struct iovec){data, size}, 1, &there, 1, 0) > 0;
}

bool poke(const Task *task, uint64_t address, const void *data, size_t size) {
    struct iovec there = remote(address, size);
    return process_vm_writev(task->tid, &(struct iovec){(void *)data, size}, 1, &there, 1, 0) > 0;
}

// The kernel skips the call, and the program gets `result`.
void answer(Task *task, long result) {
    struct user_regs_struct registers = task->entry;
    registers.orig_rax = -1ULL;
    registers.rax = (unsigned long long)result;
    ptrace(PTRACE_SETREGS, task->tid, 0L, &registers);
}

// Points an argument at a copy of `data`. The program's own may be constant, or used again.
void replace_argument(Task *task, int index, const void *data, size_t size) {
    struct user_regs_struct registers = task->entry;
    uint64_t spare = (registers.rsp - RED_ZONE - size) & ~15ULL;
    if (poke(task, spare, data, size)) {
        *argument_in(&registers, index) = spare;
        ptrace(PTRACE_SETREGS, task->tid, 0L, &registers);
        task->rewritten = true;
    }
}

// Compilers count on a system call to leave its arguments in their registers.
void restore_arguments(Task *task) {
    struct user_regs_struct registers;
    ptrace(PTRACE_GETREGS, task->tid, 0L, &registers);
    for (int index = 0; index < 6; index++) {
        *argument_in(&registers, index) = argument(task, index);
    }
    ptrace(PTRACE_SETREGS, task->tid, 0L, &registers);
    task->rewritten = false;
}

// Where a link in the thread's folder under /proc leads, or "".
void read_link(const Task *task, const char *name, char *target, size_t size) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", task->tid, name);
    memset(target, 0, size);
    if (readlink(path, target, size - 1) < 0) {
        *target = '\0';
    }
}
