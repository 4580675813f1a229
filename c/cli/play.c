/* Joins a game to its commands and files, which are real or come from a recording. */
#include "cli/play.h"

#include "cli/console.h"
#include "cli/keeper.h"
#include "cli/paths.h"
#include "cli/recording.h"
#include "cli/replay.h"
#include "cli/terminal.h"
#include "cli/trace.h"
#include "rules/edition.h"
#include "ui/commands.h"
#include "ui/saving.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* One run of the program in which a game is played. */
typedef struct {
    Screen *screen;
    Options *options;
    bool replaying, interactive;
    Game game;
    LineReader input;
    Memory memory;
    Keeper keeper;
    Replay replay;
    Recorder recorder;
    Trace trace;
} Run;

static uint32_t choose_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Dice dice = {(uint32_t)now.tv_sec ^ (uint32_t)now.tv_nsec};
    return draw(&dice);
}

static bool wants_colour(const Options *options) {
    const char *no_colour = getenv("NO_COLOR");
    if (options->numbers[OPTION_COLOR] != COLOR_AUTO) {
        return options->numbers[OPTION_COLOR] == COLOR_ALWAYS;
    }
    return !options->given[OPTION_PLAIN] && isatty(STDOUT_FILENO) &&
           (no_colour == NULL || *no_colour == '\0');
}

static Storage choose_storage(Run *run) {
    const Options *options = run->options;
    if (run->replaying) {
        return memory_storage(&run->memory);
    }
    Keeper *keeper = &run->keeper;
    const char *directory = saves_directory(options);
    *keeper = (Keeper){disk_storage(directory), directory, .origin = &run->game.origin};
    if (options->given[OPTION_MEMORY_SAVES]) {
        if (options->given[OPTION_SAVES]) {
            copy_slots(&run->memory, &keeper->storage);
        }
        keeper->storage = memory_storage(&run->memory);
        keeper->directory = NULL;
    }
    return keeping_storage(keeper);
}

/* Without a seed, the game starts from a save: the one given, or the one in the recording. */
static int begin(Run *run) {
    const Options *options = run->options;
    if (options->given[OPTION_SEED]) {
        Setup setup = chosen_setup(options);
        setup.has_human = true;
        start_game(&run->game, setup);
        return EXIT_DONE;
    }
    const char *path = options->paths[run->replaying ? OPTION_REPLAY : OPTION_LOAD];
    const char *refusal = resume_game(&run->game, path);
    return refusal == NULL ? EXIT_DONE : refuse_file(run->screen, path, refusal);
}

static LineStatus next_line(Run *run) {
    if (run->interactive) {
        return prompt_line(&run->game, &run->input);
    }
    flush_screen(run->screen);
    return run->replaying ? next_replayed(&run->replay) : read_line(&run->input);
}

static void obey(Run *run, const char *line) {
    Screen *screen = run->screen;
    const char *command = normalise_command(&run->game, line);
    if (command == NULL) {
        return;
    }
    if (!run->interactive) {
        const char *echo = printable(screen, command, MAX_LINE_BYTES);
        append(&screen->out, CONCAT(screen, "\n> ", echo, "\n"));
    }
    record_command(&run->recorder, command);
    run_command(&run->game, command);
    trace_command(&run->trace, run->game.world);
}

static int obey_all(Run *run) {
    Screen *screen = run->screen;
    const Text *line = run->replaying ? &run->replay.command : &run->input.line;
    while (!run->game.finished) {
        flush_log(&run->recorder.log);
        LineStatus status = next_line(run);
        if (status >= LINE_END) {
            append(&screen->out, run->interactive ? "\n" : "");
            return finish_reading(screen, translate(screen, MSG_USAGE_STDIN), status);
        }
        if (status == LINE_OK) {
            obey(run, string_of(line));
        } else {
            record_skip(&run->recorder, status);
            skip_line(&run->game,
                      status == LINE_TOO_LONG ? REJECTION_TOO_LONG : REJECTION_NOT_TEXT);
        }
    }
    return EXIT_DONE;
}

static int refuse_recording(const Run *run) {
    return refuse_file(run->screen, run->options->paths[OPTION_RECORD],
                       translate(run->screen, MSG_FILE_UNWRITABLE));
}

/* Both are checked first, so that one is not emptied for a game that the other then stops. */
static int open_outputs(Run *run) {
    Screen *screen = run->screen;
    const char *trace = run->options->paths[OPTION_TRACE];
    const char *recording = run->options->paths[OPTION_RECORD];
    if (trace != NULL && !can_write(trace)) {
        return refuse_file(screen, trace, translate(screen, MSG_FILE_UNWRITABLE));
    }
    if (recording != NULL && !can_write(recording)) {
        return refuse_recording(run);
    }
    if (open_trace(&run->trace, screen, run->options) != EXIT_DONE) {
        return EXIT_REFUSED;
    }
    return open_log(&run->recorder.log, recording) ? EXIT_DONE : refuse_recording(run);
}

static int start_run(Run *run) {
    Screen *screen = run->screen;
    Options *options = run->options;
    if (!options->given[OPTION_SEED] && !options->given[OPTION_LOAD] && !run->replaying) {
        options->given[OPTION_SEED] = true;
        options->numbers[OPTION_SEED] = choose_seed();
        if (!options->given[OPTION_EDITION]) {
            choose_edition(options, newest_edition());
        }
    }
    if (!options->given[OPTION_SEED]) {
        options->given[OPTION_DIFFICULTY] = false; /* the save has its own, or none to record */
    }
    screen->language = (int)options->numbers[OPTION_LANG];
    screen->colour = wants_colour(options);
    Game *game = &run->game;
    game->screen = screen;
    game->json = options->given[OPTION_JSON];
    game->fog = options->given[OPTION_FOG] ? (int)options->numbers[OPTION_FOG] : NONE;
    game->storage = choose_storage(run);
    if (options->given[OPTION_RECORD]) {
        game->storage = start_recording(&run->recorder, screen, options, game->storage);
    }
    if (begin(run) != EXIT_DONE || open_outputs(run) != EXIT_DONE) {
        clear_screen(screen);
        return EXIT_REFUSED;
    }
    record_header(&run->recorder, screen, game->world->edition);
    run->trace.journal = &game->journal;
    game->observer = observer_of(&run->trace);
    answer_start(game);
    return obey_all(run);
}

static int end_run(Run *run) {
    flush_screen(run->screen);
    int status = run->replaying ? close_replay(&run->replay, run->screen) : EXIT_DONE;
    status |= close_trace(&run->trace, run->screen);
    if (!close_log(&run->recorder.log)) {
        status = refuse_recording(run);
    }
    close_game(&run->game);
    free_text(&run->keeper.autosaved);
    free_text(&run->input.line);
    free_memory(&run->memory);
    free_memory(&run->recorder.replayed);
    return status;
}

int play(Screen *screen, Options *options) {
    bool replaying = options->given[OPTION_REPLAY];
    Run run = {screen, options, replaying, .memory = empty_memory(),
               .input = {STDIN_FILENO, .limit = MAX_LINE_BYTES}};
    run.interactive = !replaying && !options->given[OPTION_PLAIN] && !options->given[OPTION_JSON] &&
                      isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    int status = replaying ? open_replay(&run.replay, screen, options, &run.memory) : EXIT_DONE;
    if (status == EXIT_DONE) {
        status = start_run(&run);
    }
    return status | end_run(&run);
}
