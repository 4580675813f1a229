#ifndef COSMOS_SAVE_DOCUMENT_H
#define COSMOS_SAVE_DOCUMENT_H

#include "core/text.h"
#include "rules/edition.h"

#include <setjmp.h>

/* A save as keys and values, before any of them means anything. Whatever refuses the save jumps
 * to `escape`, as an exception would, so that the reader can be written without error paths. */

typedef enum {
    FAULT_NONE,
    FAULT_UTF16,
    FAULT_HEADER,
    FAULT_ENCODING,      /* the line number */
    FAULT_SHAPE,         /* the line number */
    FAULT_REPEATED,      /* the key */
    FAULT_VERSION,       /* the version found */
    FAULT_LATER_VERSION, /* the version found */
    FAULT_EDITION,       /* the edition found */
    FAULT_MISSING,       /* the key */
    FAULT_CHECKSUM,      /* stored, computed */
    FAULT_VALUE          /* the key */
} FaultKind;

typedef struct {
    FaultKind kind;
    char details[2][4 * MAX_DETAIL + 4]; /* printable */
} Fault;

typedef struct {
    char *key, *value;
    int line;
    bool used;
} Entry;

typedef struct {
    jmp_buf escape;
    Fault *fault;
    const Edition *edition;
    Text text;
    Entry *entries; /* sorted by key */
    int count;
} Document;

/* The parts of one value, taken from the left. */
typedef struct {
    Document *document;
    const char *key;
    char *rest; /* NULL once the last part is taken */
    char separator;
} Parts;

/* Undoes what editors do to a file: a byte order mark, CR line ends, blank lines at the end. */
void normalise_save(Text *text, const Text *file);

void open_document(Document *document, const Text *file);
void refuse_unused_keys(Document *document);
void free_document(Document *document);

bool has_key(const Document *document, const char *key);

/* The key is `name`, then `.index` unless that is -1, then `suffix`. */
Parts open_value(Document *document, const char *name, int index, const char *suffix);
Parts open_list(Document *document, const char *name, int index, const char *suffix);
bool has_more(const Parts *parts);
Parts take_item(Parts *parts);
int64_t take_wide(Parts *parts, int64_t lowest, int64_t highest);
int take_number(Parts *parts, int lowest, int highest);
void take_numbers(Parts *parts, int *numbers, int count, int highest);
int take_name(Parts *parts, const char *const *names, int count);
void close_value(const Parts *parts);
_Noreturn void refuse_value(const Parts *parts);

static inline void require(const Parts *parts, bool possible) {
    if (!possible) {
        refuse_value(parts);
    }
}

#endif
