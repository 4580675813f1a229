#include "cli/terminal.h"

#include "cli/console.h"

static const char PROMPT[] = "> ";

#ifdef COSMOS_LIBEDIT

#include "core/unicode.h"
#include "ui/completion.h"

#include <editline/readline.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Neither a signal handler nor the editor's callbacks can be given a context. */
static struct termios settings_at_start;
static const Game *running_game;
static const char *next_candidate;

/* The editor calls this until it returns NULL, and frees what it gets. */
static char *next_match(const char *start, int calls) {
    (void)calls;
    Text wanted = {0};
    append_folded(&wanted, start);
    char *match = NULL;
    while (match == NULL && *next_candidate != '\0') {
        size_t length = strcspn(next_candidate, "\n");
        match = starts_with(next_candidate, string_of(&wanted)) ? strndup(next_candidate, length)
                                                                : NULL;
        next_candidate += length + 1;
    }
    free_text(&wanted);
    return match;
}

/* The argument of a command that takes a path is left to the editor, which completes file names. */
static char **complete(const char *start, int from, int to) {
    (void)to;
    Text typed = {0};
    Text candidates = {0};
    append_bytes(&typed, rl_line_buffer, (size_t)min(from, MAX_LINE_BYTES));
    rl_attempted_completion_over = !starts_with(string_of(&typed), "doctrine ");
    list_completions(&candidates, running_game, string_of(&typed));
    next_candidate = string_of(&candidates);
    char **matches = rl_completion_matches(start, next_match);
    next_candidate = NULL;
    free_text(&typed);
    free_text(&candidates);
    return matches;
}

static void restore_terminal(int number) {
    tcsetattr(STDIN_FILENO, TCSANOW, &settings_at_start);
    signal(number, SIG_DFL);
    raise(number);
}

static void prepare_terminal(void) {
    /* Only the editor looks at the locale, to know which bytes make one character. */
    setlocale(LC_CTYPE, "");
    tcgetattr(STDIN_FILENO, &settings_at_start);
    signal(SIGINT, restore_terminal);
    signal(SIGTERM, restore_terminal);
    rl_attempted_completion_function = complete;
}

LineStatus prompt_line(const Game *game, LineReader *reader) {
    Screen *screen = game->screen;
    flush_screen(screen);
    running_game = game;
    if (reader->number++ == 0) {
        prepare_terminal();
    }
    char *typed = readline(PROMPT);
    if (typed == NULL) {
        return LINE_END;
    }
    if (*typed != '\0') {
        add_history(typed);
    }
    truncate_text(&reader->line, 0);
    append(&reader->line, typed);
    free(typed);
    if (reader->line.length > reader->limit) {
        return LINE_TOO_LONG;
    }
    return is_text(reader->line.bytes, reader->line.length) ? LINE_OK : LINE_NOT_TEXT;
}

#else

LineStatus prompt_line(const Game *game, LineReader *reader) {
    Screen *screen = game->screen;
    append(&screen->out, PROMPT);
    flush_screen(screen);
    return read_line(reader);
}

#endif
