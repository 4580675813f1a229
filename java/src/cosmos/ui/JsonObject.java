package cosmos.ui;

import cosmos.core.Named;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** Members in the order they are put. No string of the dump has a character that needs escaping. */
final class JsonObject {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** The first names, each with its count. */
    static JsonObject counting(List<? extends Named> names, List<Integer> counts) {
        JsonObject object = new JsonObject();
        for (int index = 0; index < counts.size(); index++) {
            object.put(names.get(index).id(), counts.get(index));
        }
        return object;
    }

    JsonObject putAll(JsonObject other) {
        members.merge(other.members);
        return this;
    }

    /**
     * A value is null, a number, a truth, a string, an id, an object, or an optional or collection
     * of those.
     */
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
        if (value instanceof Optional<?> optional) {
            return encode(optional.orElse(null));
        }
        if (value instanceof OptionalInt number) {
            return encode(number.isPresent() ? number.getAsInt() : null);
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
