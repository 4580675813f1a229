#include "cli/arena.h"
#include "cli/console.h"
#include "cli/play.h"
#include "cli/probes.h"
#include "cli/simulate.h"

#include <signal.h>
#include <stdlib.h>

static const char VERSION[] = "cosmos 1.0.0";

static int run(Screen *screen, Options *options) {
    const bool *given = options->given;
    if (given[OPTION_HELP] || given[OPTION_VERSION]) {
        print_line(screen, given[OPTION_HELP] ? translate(screen, MSG_USAGE_HELP) : VERSION);
        return EXIT_DONE;
    }
    screen->edition = chosen_edition(options)->number;
    if (given[OPTION_SIMULATE]) {
        return simulate(screen, options);
    }
    if (given[OPTION_RNG]) {
        return print_draws(screen, options);
    }
    if (given[OPTION_CHECKSUM]) {
        return print_checksums(screen, options);
    }
    if (given[OPTION_GALAXY]) {
        return print_galaxy(screen, options);
    }
    if (given[OPTION_BATTLE]) {
        return print_battles(screen, options);
    }
    if (given[OPTION_ARENA]) {
        return run_arena(screen, options);
    }
    return given[OPTION_VERIFY_SAVE] ? verify_saves(screen, options) : play(screen, options);
}

int main(int count, char **arguments) {
    /* A closed pipe and a file size limit then show as failed writes, which are handled. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    reserve_streams();
    Screen screen = {0};
    Options options = {0};
    int status = EXIT_USAGE;
    const char *mistake = parse_options(&options, &screen, count - 1, arguments + 1);
    if (mistake == NULL) {
        status = run(&screen, &options);
    } else {
        complain(&screen, CONCAT(&screen, mistake, "\n", translate(&screen, MSG_USAGE_HINT)));
    }
    flush_screen(&screen);
    free((void *)options.files);
    return status;
}
