#include "save/document.h"

#include "core/checksum.h"
#include "core/unicode.h"
#include "core/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void refuse(Document *document, FaultKind kind, const char *detail) {
    Text printable = {0};
    append_printable(&printable, detail, MAX_DETAIL);
    memcpy(document->fault->details[0], string_of(&printable), printable.length + 1);
    free_text(&printable);
    document->fault->kind = kind;
    longjmp(document->escape, 1);
}

static _Noreturn void refuse_line(Document *document, FaultKind kind, int line) {
    char number[16];
    snprintf(number, sizeof number, "%d", line);
    refuse(document, kind, number);
}

void normalise_save(Text *text, const Text *file) {
    const char *bytes = string_of(file);
    size_t kept = 0;   /* up to the end of the last line that is not blank */
    size_t filled = 0; /* up to the last character that is not a space or a tab */
    bool blank = true;
    for (size_t at = byte_order_mark_length(bytes, file->length); at <= file->length; at++) {
        if (at == file->length || bytes[at] == '\n' || bytes[at] == '\r') {
            at += bytes[at] == '\r' && bytes[at + 1] == '\n';
            truncate_text(text, filled);
            append_char(text, '\n');
            filled = text->length;
            kept = blank ? kept : text->length;
            blank = true;
        } else {
            append_char(text, bytes[at]);
            if (bytes[at] != ' ' && bytes[at] != '\t') {
                filled = text->length;
                blank = false;
            }
        }
    }
    truncate_text(text, kept);
}

/* Finds every line's key and value, but leaves the text whole for the checksum. */
static void find_entries(Document *document) {
    char *end = document->text.bytes + document->text.length;
    size_t max_entries = document->text.length / 3 + 1; /* the shortest line is "k=\n" */
    document->entries = reallocate(NULL, max_entries * sizeof(Entry));
    for (char *line = document->text.bytes; line < end;) {
        int number = document->count + 1;
        size_t length = (size_t)((char *)memchr(line, '\n', (size_t)(end - line)) - line);
        if (!is_text(line, length)) {
            refuse_line(document, FAULT_ENCODING, number);
        }
        char *equals = memchr(line, '=', length);
        if (equals == NULL || equals == line) {
            refuse_line(document, FAULT_SHAPE, number);
        }
        document->entries[document->count++] = (Entry){line, equals + 1, number, false};
        line += length + 1;
    }
}

/* Cuts the text into strings, and returns the checksum of all lines but the last. */
static uint32_t cut_entries(Document *document) {
    char *last_line = document->entries[document->count - 1].key;
    char first = *last_line;
    *last_line = '\0';
    uint32_t sum = checksum(document->text.bytes);
    *last_line = first;
    for (int index = 0; index < document->count; index++) {
        char *value = document->entries[index].value;
        value[-1] = '\0';
        value[strcspn(value, "\n")] = '\0';
    }
    return sum;
}

static int compare_keys(const void *first, const void *second) {
    return strcmp(((const Entry *)first)->key, ((const Entry *)second)->key);
}

static int compare_entries(const void *first, const void *second) {
    int order = compare_keys(first, second);
    return order != 0 ? order : ((const Entry *)first)->line - ((const Entry *)second)->line;
}

static const Entry *earlier(const Entry *best, const Entry *entry) {
    return best == NULL || entry->line < best->line ? entry : best;
}

static void refuse_repeated_keys(Document *document) {
    const Entry *repeated = NULL;
    for (int index = 1; index < document->count; index++) {
        if (compare_keys(&document->entries[index - 1], &document->entries[index]) == 0) {
            repeated = earlier(repeated, &document->entries[index]);
        }
    }
    if (repeated != NULL) {
        refuse(document, FAULT_REPEATED, repeated->key);
    }
}

static Entry *look_up(const Document *document, const char *key) {
    Entry wanted = {.key = (char *)key};
    return bsearch(&wanted, document->entries, (size_t)document->count, sizeof wanted,
                   compare_keys);
}

bool has_key(const Document *document, const char *key) {
    return look_up(document, key) != NULL;
}

static Entry *find_entry(Document *document, const char *key) {
    Entry *entry = look_up(document, key);
    if (entry == NULL) {
        refuse(document, FAULT_MISSING, key);
    }
    entry->used = true;
    return entry;
}

/* Every version after the first names its edition, so a file without one can only be version 1. */
static void check_version(Document *document) {
    const char *version = find_entry(document, "version")->value;
    document->edition = first_edition();
    if (same(version, "1")) {
        return;
    }
    if (!has_key(document, "edition")) {
        refuse(document, FAULT_VERSION, version);
    }
    if (!same(version, "2")) {
        refuse(document, FAULT_LATER_VERSION, version);
    }
    const char *id = find_entry(document, "edition")->value;
    document->edition = find_edition(id);
    if (document->edition == NULL) {
        refuse(document, FAULT_EDITION, id);
    }
    if (format_version(document->edition) != 2) {
        refuse(document, FAULT_VALUE, "edition");
    }
}

static void check_checksum(Document *document, uint32_t sum) {
    const Entry *stored = find_entry(document, "checksum");
    if (stored->line != document->count) {
        refuse(document, FAULT_MISSING, "checksum");
    }
    char *computed = document->fault->details[1];
    snprintf(computed, sizeof document->fault->details[1], "%lu", (unsigned long)sum);
    if (!same(stored->value, computed)) {
        refuse(document, FAULT_CHECKSUM, stored->value);
    }
}

void open_document(Document *document, const Text *file) {
    static const char HEADER[] = "format=COSMOS\n";
    if (looks_like_utf16(string_of(file), file->length)) {
        refuse(document, FAULT_UTF16, "");
    }
    normalise_save(&document->text, file);
    if (strncmp(string_of(&document->text), HEADER, strlen(HEADER)) != 0) {
        refuse(document, FAULT_HEADER, "");
    }
    find_entries(document);
    uint32_t sum = cut_entries(document);
    qsort(document->entries, (size_t)document->count, sizeof(Entry), compare_entries);
    refuse_repeated_keys(document);
    check_version(document);
    check_checksum(document, sum);
    find_entry(document, "format");
    find_entry(document, "summary");
}

void refuse_unused_keys(Document *document) {
    const Entry *unused = NULL;
    for (int index = 0; index < document->count; index++) {
        if (!document->entries[index].used) {
            unused = earlier(unused, &document->entries[index]);
        }
    }
    if (unused != NULL) {
        refuse(document, FAULT_VALUE, unused->key);
    }
}

void free_document(Document *document) {
    free_text(&document->text);
    free(document->entries);
}

Parts open_value(Document *document, const char *name, int index, const char *suffix) {
    char numbered[64];
    snprintf(numbered, sizeof numbered, "%s.%d%s", name, index, suffix);
    const Entry *entry = find_entry(document, index < 0 ? name : numbered);
    return (Parts){document, entry->key, entry->value, ','};
}

/* Like open_value, but "-" stands for no parts. */
Parts open_list(Document *document, const char *name, int index, const char *suffix) {
    Parts parts = open_value(document, name, index, suffix);
    if (same(parts.rest, "-")) {
        parts.rest = NULL;
    }
    return parts;
}

bool has_more(const Parts *parts) {
    return parts->rest != NULL;
}

static char *take_part(Parts *parts) {
    char *part = parts->rest;
    require(parts, part != NULL);
    parts->rest = strchr(part, parts->separator);
    if (parts->rest != NULL) {
        *parts->rest++ = '\0';
    }
    return part;
}

/* A part that has parts of its own, joined by colons. */
Parts take_item(Parts *parts) {
    return (Parts){parts->document, parts->key, take_part(parts), ':'};
}

int64_t take_wide(Parts *parts, int64_t lowest, int64_t highest) {
    int64_t number = 0;
    require(parts, parse_number(take_part(parts), lowest, highest, &number));
    return number;
}

int take_number(Parts *parts, int lowest, int highest) {
    return (int)take_wide(parts, lowest, highest);
}

void take_numbers(Parts *parts, int *numbers, int count, int highest) {
    for (int index = 0; index < count; index++) {
        numbers[index] = take_number(parts, 0, highest);
    }
}

int take_name(Parts *parts, const char *const *names, int count) {
    int index = find_name(take_part(parts), names, count);
    require(parts, index >= 0);
    return index;
}

void close_value(const Parts *parts) {
    require(parts, !has_more(parts));
}

_Noreturn void refuse_value(const Parts *parts) {
    refuse(parts->document, FAULT_VALUE, parts->key);
}
