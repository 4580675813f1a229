#ifndef COSMOS_UI_JSON_H
#define COSMOS_UI_JSON_H

#include "core/text.h"

/* Appends JSON. Each call starts a member or, with a NULL key, an element, after a comma if one is
 * due. Strings are ids, star names and doctrines, none of which needs escaping. */
void put(Text *json, const char *key, const char *value);
void put_number(Text *json, const char *key, int64_t number);
void put_optional(Text *json, const char *key, int number);       /* null for a negative one */
void put_string(Text *json, const char *key, const char *string); /* null for NULL */
void put_truth(Text *json, const char *key, bool truth);
void put_amounts(Text *json, const char *key, const char *const *ids, const int *amounts,
                 int count);

#endif
