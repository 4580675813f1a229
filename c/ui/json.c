#include "ui/json.h"

void put(Text *json, const char *key, const char *value) {
    int last = json->length == 0 ? '{' : json->bytes[json->length - 1];
    append(json, last == '{' || last == '[' ? "" : ",");
    if (key != NULL) {
        append(json, "\"");
        append(json, key);
        append(json, "\":");
    }
    append(json, value);
}

void put_number(Text *json, const char *key, int64_t number) {
    put(json, key, "");
    append_number(json, number);
}

void put_string(Text *json, const char *key, const char *string) {
    put(json, key, string == NULL ? "null" : "\"");
    if (string != NULL) {
        append(json, string);
        append(json, "\"");
    }
}

void put_truth(Text *json, const char *key, bool truth) {
    put(json, key, truth ? "true" : "false");
}

void put_amounts(Text *json, const char *key, const char *const *ids, const int *amounts,
                 int count) {
    put(json, key, "{");
    for (int index = 0; index < count; index++) {
        put_number(json, ids[index], amounts[index]);
    }
    append(json, "}");
}

void put_optional(Text *json, const char *key, int number) {
    if (number < 0) {
        put(json, key, "null");
    } else {
        put_number(json, key, number);
    }
}
