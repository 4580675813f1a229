#include "cli/replay.h"

#include "cli/console.h"
#include "cli/recording.h"
#include "rules/edition.h"
#include "save/document.h"
#include "ui/slots.h"

#include <string.h>
#include <unistd.h>

/* Steps to the next line that is neither blank nor a comment. */
static void look_ahead(Replay *replay) {
    do {
        replay->status = read_line(&replay->reader);
        bool readable = replay->status == LINE_OK;
        split_words(&replay->words, readable ? string_of(&replay->reader.line) : "");
    } while (replay->status == LINE_OK && (replay->words.count == 0 || is_comment(&replay->words)));
}

static bool line_is(const Replay *replay, const char *first_word, int count) {
    return replay->words.count == count && same(replay->words.items[0], first_word);
}

static bool is_command(const Replay *replay) {
    return replay->words.count > 0 && same(replay->words.items[0], ">");
}

static int skip_ahead(const Replay *replay) {
    return line_is(replay, "skipped", 2) ? find_name(replay->words.items[1], SKIP_IDS, 2) : NONE;
}

static bool read_data(Text *content, const char *digits) {
    static const char DIGITS[] = "0123456789abcdef";
    size_t length = strlen(digits);
    if (length % 2 != 0 || strspn(digits, DIGITS) != length ||
        content->length + length / 2 > MAX_SAVE_BYTES) {
        return false;
    }
    for (; *digits != '\0'; digits += 2) {
        int high = (int)(strchr(DIGITS, digits[0]) - DIGITS);
        int low = (int)(strchr(DIGITS, digits[1]) - DIGITS);
        append_char(content, (char)(16 * high + low));
    }
    return true;
}

/* Takes in the lines about files, up to the next command. */
static void read_directives(Replay *replay) {
    Memory *memory = replay->memory;
    const char *const *words = replay->words.items;
    Text *open_content = NULL;
    memset(memory->unwritable, 0, sizeof memory->unwritable);
    for (;; look_ahead(replay)) {
        int file = replay->words.count > 1 ? find_name(words[1], FILE_IDS, FILE_COUNT) : NONE;
        int status = line_is(replay, "file", 3) ? find_name(words[2], READ_IDS, READ_COUNT) : NONE;
        if (file != NONE && status != NONE) {
            remember(memory, file, (ReadStatus)status, &(Text){0});
            open_content = status == READ_OK ? &memory->contents[file] : NULL;
        } else if (file != NONE && line_is(replay, "unwritable", 2)) {
            memory->unwritable[file] = true;
            open_content = NULL;
        } else if (!line_is(replay, "data", 2) || open_content == NULL ||
                   !read_data(open_content, words[1])) {
            break;
        }
    }
    replay->malformed =
        replay->status < LINE_END && !is_command(replay) && skip_ahead(replay) == NONE;
}

static bool read_option(Replay *replay, Screen *screen, const Edition *edition, Options *recorded) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        bool exists = option != OPTION_DIFFICULTY || edition->skilled_rivals;
        if (OPTIONS[option].recorded && exists && line_is(replay, option_name(option) + 2, 2)) {
            return !recorded->given[option] &&
                   set_option(recorded, screen, option, replay->words.items[1]) == NULL;
        }
    }
    return false;
}

static bool is_header(const Replay *replay, const char *header) {
    Text line = {0};
    append_words(&line, &replay->words, 0);
    bool found = same(string_of(&line), header);
    free_text(&line);
    return found;
}

/* Returns NULL, or why the header is refused. Its edition replaces that of the command line. */
static const char *read_header(Replay *replay, Screen *screen, Options *options) {
    look_ahead(replay);
    if (is_header(replay, RECORDING_HEADER " 1")) {
        choose_edition(options, first_edition());
        return NULL;
    }
    if (is_header(replay, RECORDING_HEADER " 2")) {
        look_ahead(replay);
        if (line_is(replay, "edition", 2)) {
            const char *refusal =
                set_option(options, screen, OPTION_EDITION, replay->words.items[1]);
            if (refusal != NULL || format_version(chosen_edition(options)) == 2) {
                return refusal;
            }
        }
    }
    return translate(screen, MSG_USAGE_NOT_REPLAY);
}

int open_replay(Replay *replay, Screen *screen, Options *options, Memory *memory) {
    replay->path = options->paths[OPTION_REPLAY];
    replay->reader = (LineReader){.descriptor = -1, .limit = MAX_LINE_BYTES + 2};
    replay->memory = memory;
    memory->holds_named = true;
    ReadStatus status = open_file(replay->path, &replay->reader.descriptor);
    if (status != READ_OK) {
        return refuse_file(screen, replay->path, describe_read(screen, status));
    }
    const char *refusal = read_header(replay, screen, options);
    if (refusal != NULL) {
        /* What stopped the reading altogether is named when the replay is closed. */
        return replay->status > LINE_END ? EXIT_REFUSED
                                         : refuse_file(screen, replay->path, refusal);
    }
    Options recorded = {0};
    do {
        look_ahead(replay);
    } while (read_option(replay, screen, chosen_edition(options), &recorded));
    read_directives(replay);
    if (replay->malformed) {
        return EXIT_REFUSED;
    }
    if (!recorded.given[OPTION_SEED] && memory->statuses[FILE_NAMED] != READ_OK) {
        return refuse_file(screen, replay->path, translate(screen, MSG_USAGE_NOT_REPLAY));
    }
    options->given[OPTION_DIFFICULTY] = false; /* another would be another game */
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (OPTIONS[option].recorded && !options->given[option]) {
            options->given[option] = recorded.given[option];
            options->numbers[option] = recorded.numbers[option];
        }
    }
    return EXIT_DONE;
}

LineStatus next_replayed(Replay *replay) {
    if (replay->malformed || replay->status >= LINE_END) {
        return LINE_END;
    }
    int skip = skip_ahead(replay);
    truncate_text(&replay->command, 0);
    append(&replay->command, after_first_word(string_of(&replay->reader.line)));
    look_ahead(replay);
    read_directives(replay);
    if (replay->malformed) {
        return LINE_END;
    }
    return skip == NONE ? LINE_OK : (LineStatus)(LINE_TOO_LONG + skip);
}

int close_replay(Replay *replay, Screen *screen) {
    if (replay->reader.descriptor >= 0) {
        close(replay->reader.descriptor);
    }
    free_text(&replay->reader.line);
    free_text(&replay->command);
    if (replay->malformed) {
        const char *line = numeral(screen, replay->reader.number);
        return refuse_file(screen, replay->path, FILL(screen, MSG_USAGE_BAD_REPLAY, line));
    }
    return finish_reading(screen, replay->path, replay->status);
}
