/* Linked into every mutant, which may loop, swell, or lose the folder from a path. */
#define _DEFAULT_SOURCE

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

/* From linux/landlock.h, which the headers of older systems lack. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, RULE_PATH_BENEATH = 1 };
enum { EVERY_WAY_TO_WRITE = 0x1FF2 };

enum { DEFAULT_MILLISECONDS = 10000, MEBIBYTE = 1 << 20, COULD_NOT_START = 126 };

static void limit(int resource, rlim_t most) {
    setrlimit(resource, &(struct rlimit){most, most});
}

/* The time is the processor's, so that a busy machine cannot turn a survivor into a catch. */
static void limit_time(void) {
    const char *given = getenv("MUTANT_MILLISECONDS");
    long allowed = given != NULL ? atol(given) : DEFAULT_MILLISECONDS;
    struct itimerval timer = {.it_value = {allowed / 1000, allowed % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

static void write_only_here(void) {
    uint64_t rights = EVERY_WAY_TO_WRITE;
    int rules = (int)syscall(CREATE_RULESET, &rights, sizeof rights, 0);
    if (rules < 0) {
        return; /* `make mutants` does not start on such a system; the tool's own tests do */
    }
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t folder;
    } here = {rights, open(".", O_RDONLY)};
    if (syscall(ADD_RULE, rules, RULE_PATH_BENEATH, &here, 0) != 0 ||
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(RESTRICT_SELF, rules, 0) != 0) {
        _exit(COULD_NOT_START);
    }
    close(here.folder);
    close(rules);
}

__attribute__((constructor)) static void enter_cage(void) {
    limit_time();
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, (rlim_t)64 * MEBIBYTE);
#ifndef __SANITIZE_ADDRESS__
    limit(RLIMIT_AS, (rlim_t)2048 * MEBIBYTE);
#endif
    write_only_here();
}

/* AddressSanitizer reserves terabytes, so it has to watch its own memory. */
const char *__asan_default_options(void) {
    return "hard_rss_limit_mb=2048";
}
