/* Joins a game to its commands and files, which are real or come from a recording. */
#include "cli/play.h"

#include "cli/console.h"
#include "cli/keeper.h"
#include "cli/paths.h"
#include "cli/recording.h"
#include "cli/replay.h"
#include "cli/terminal.h"
#include "cli/trace.h"
#include "ui/commands.h"
#include "ui/saving.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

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
} Sitting;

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

static Storage choose_storage(Sitting *sitting) {
    const Options *options = sitting->options;
    if (sitting->replaying) {
        return memory_storage(&sitting->memory);
    }
    Keeper *keeper = &sitting->keeper;
    const char *directory = saves_directory(options);
    *keeper = (Keeper){disk_storage(directory), directory, .origin = &sitting->game.origin};
    if (options->given[OPTION_MEMORY_SAVES]) {
        if (options->given[OPTION_SAVES]) {
            copy_slots(&sitting->memory, &keeper->storage);
        }
        keeper->storage = memory_storage(&sitting->memory);
        keeper->directory = NULL;
    }
    return keeping_storage(keeper);
}

/* Without a seed, the game starts from a save: the one given, or the one in the recording. */
static int begin(Sitting *sitting) {
    const Options *options = sitting->options;
    if (options->given[OPTION_SEED]) {
        start_game(&sitting->game, seed_or_default(options), (int)options->numbers[OPTION_SYSTEMS],
                   (int)options->numbers[OPTION_EMPIRES]);
        return EXIT_DONE;
    }
    const char *path = options->paths[sitting->replaying ? OPTION_REPLAY : OPTION_LOAD];
    const char *refusal = resume_game(&sitting->game, path);
    return refusal == NULL ? EXIT_DONE : refuse_file(sitting->screen, path, refusal);
}

static LineStatus next_line(Sitting *sitting) {
    if (sitting->interactive) {
        return prompt_line(sitting->screen, &sitting->input);
    }
    flush_screen(sitting->screen);
    return sitting->replaying ? next_replayed(&sitting->replay) : read_line(&sitting->input);
}

static void obey(Sitting *sitting, const char *line) {
    Screen *screen = sitting->screen;
    const char *command = normalise_command(&sitting->game, line);
    if (command == NULL) {
        return;
    }
    if (!sitting->interactive) {
        const char *echo = printable(screen, command, MAX_LINE_BYTES);
        append(&screen->out, CONCAT(screen, "\n> ", echo, "\n"));
    }
    record_command(&sitting->recorder, command);
    run_command(&sitting->game, command);
    trace_command(&sitting->trace, sitting->game.world);
}

static int obey_all(Sitting *sitting) {
    Screen *screen = sitting->screen;
    const Text *line = sitting->replaying ? &sitting->replay.command : &sitting->input.line;
    while (!sitting->game.finished) {
        flush_log(&sitting->recorder.log);
        LineStatus status = next_line(sitting);
        if (status >= LINE_END) {
            append(&screen->out, sitting->interactive ? "\n" : "");
            return finish_reading(screen, translate(screen, MSG_USAGE_STDIN), status);
        }
        if (status == LINE_OK) {
            obey(sitting, string_of(line));
        } else {
            record_skip(&sitting->recorder, status);
            say(screen, status == LINE_TOO_LONG ? MSG_INPUT_TOO_LONG : MSG_INPUT_NOT_TEXT);
        }
    }
    return EXIT_DONE;
}

static int refuse_recording(const Sitting *sitting) {
    return refuse_file(sitting->screen, sitting->options->paths[OPTION_RECORD],
                       translate(sitting->screen, MSG_FILE_UNWRITABLE));
}

/* Both are checked first, so that one is not emptied for a game that the other then stops. */
static int open_outputs(Sitting *sitting) {
    Screen *screen = sitting->screen;
    const char *trace = sitting->options->paths[OPTION_TRACE];
    const char *recording = sitting->options->paths[OPTION_RECORD];
    if (trace != NULL && !can_write(trace)) {
        return refuse_file(screen, trace, translate(screen, MSG_FILE_UNWRITABLE));
    }
    if (recording != NULL && !can_write(recording)) {
        return refuse_recording(sitting);
    }
    if (open_trace(&sitting->trace, screen, sitting->options) != EXIT_DONE) {
        return EXIT_REFUSED;
    }
    return open_log(&sitting->recorder.log, recording) ? EXIT_DONE : refuse_recording(sitting);
}

static int run_sitting(Sitting *sitting) {
    Screen *screen = sitting->screen;
    Options *options = sitting->options;
    if (!options->given[OPTION_SEED] && !options->given[OPTION_LOAD] && !sitting->replaying) {
        options->given[OPTION_SEED] = true;
        options->numbers[OPTION_SEED] = choose_seed();
    }
    screen->language = (int)options->numbers[OPTION_LANG];
    screen->colour = wants_colour(options);
    Game *game = &sitting->game;
    game->screen = screen;
    game->fog = options->given[OPTION_FOG] ? (int)options->numbers[OPTION_FOG] : NONE;
    game->storage = choose_storage(sitting);
    if (options->given[OPTION_RECORD]) {
        game->storage = start_recording(&sitting->recorder, screen, options, game->storage);
    }
    if (begin(sitting) != EXIT_DONE || open_outputs(sitting) != EXIT_DONE) {
        clear_screen(screen);
        return EXIT_REFUSED;
    }
    game->observer = observer_of(&sitting->trace);
    return obey_all(sitting);
}

static int end_sitting(Sitting *sitting) {
    flush_screen(sitting->screen);
    int status = sitting->replaying ? close_replay(&sitting->replay, sitting->screen) : EXIT_DONE;
    status |= close_trace(&sitting->trace, sitting->screen);
    if (!close_log(&sitting->recorder.log)) {
        status = refuse_recording(sitting);
    }
    free(sitting->game.world);
    free_text(&sitting->game.origin);
    free_text(&sitting->keeper.autosaved);
    free_text(&sitting->input.line);
    free_memory(&sitting->memory);
    free_memory(&sitting->recorder.replayed);
    return status;
}

int play(Screen *screen, Options *options) {
    bool replaying = options->given[OPTION_REPLAY];
    Sitting sitting = {screen, options, replaying, .memory = empty_memory(),
                       .input = {STDIN_FILENO, .limit = MAX_LINE_BYTES}};
    sitting.interactive = !replaying && !options->given[OPTION_PLAIN] && isatty(STDIN_FILENO) &&
                          isatty(STDOUT_FILENO);
    int status =
        replaying ? open_replay(&sitting.replay, screen, options, &sitting.memory) : EXIT_DONE;
    if (status == EXIT_DONE) {
        status = run_sitting(&sitting);
    }
    return status | end_sitting(&sitting);
}
