/* An edition is one version of the rules, as a value: tables, constants, settings and command
 * words. Every world points to the one that it is played by.
 * Invariant: no rule looks at an edition's number. New behaviour hangs on a named setting.
 * Specification: docs/spec/editions.md. */
#include "rules/edition.h"

#include "core/words.h"

const Edition *first_edition(void) {
    return &EDITIONS[0];
}

const Edition *newest_edition(void) {
    return &EDITIONS[EDITION_COUNT - 1];
}

const Edition *find_edition(const char *id) {
    int index = find_name(id, EDITION_IDS, EDITION_COUNT);
    return index == NONE ? NULL : &EDITIONS[index];
}

/* Version 1 has no place for an edition, so a file of that version always means the first. */
int format_version(const Edition *edition) {
    return edition == first_edition() ? 1 : 2;
}
