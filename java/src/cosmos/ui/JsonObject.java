package cosmos.ui;

import cosmos.core.Named;

import java.util.Collection;
import java.util.StringJoiner;

/** Members in the order they are put. No string of the dump has a character that needs escaping. */
final class JsonObject {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** A value is null, a number, a truth, a string, an id, an object, or a collection of those. */
    JsonObject put(String name, Object value) {
        members.add(encode(name) + ":" + encode(value));
        return this;
    }

    private static String encode(Object value) {
        if (value instanceof Collection<?> items) {
            StringJoiner array = new StringJoiner(",", "[", "]");
            for (Object item : items) {
                array.add(encode(item));
            }
            return array.toString();
        }
        if (value instanceof Named named) {
            return encode(named.id());
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    @Override
    public String toString() {
        return members.toString();
    }
}
