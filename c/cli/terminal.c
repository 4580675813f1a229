#include "cli/terminal.h"

#include "cli/console.h"

static const char PROMPT[] = "> ";

#ifdef COSMOS_LIBEDIT

#include "core/unicode.h"

#include <editline/readline.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static struct termios settings_at_start;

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
}

LineStatus prompt_line(Screen *screen, LineReader *reader) {
    flush_screen(screen);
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

LineStatus prompt_line(Screen *screen, LineReader *reader) {
    append(&screen->out, PROMPT);
    flush_screen(screen);
    return read_line(reader);
}

#endif
