package cosmos.save;

import cosmos.core.Named;
import cosmos.core.Text;
import cosmos.core.Words;
import cosmos.rules.Amounts;
import cosmos.rules.Ships;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The parts of one value, taken from the left. Whatever is wrong with them blames the key. */
final class Parts {
    /** The index that stands for no seat and no tactic. */
    static final int ABSENT = -1;

    private final String key;
    private final Iterator<String> rest;

    Parts(String key, List<String> parts) {
        this.key = key;
        rest = parts.iterator();
    }

    Fault fault() {
        return new Fault(Fault.Kind.VALUE, key);
    }

    void require(boolean possible) throws Fault {
        if (!possible) {
            throw fault();
        }
    }

    boolean hasMore() {
        return rest.hasNext();
    }

    private String takePart() throws Fault {
        require(hasMore());
        return rest.next();
    }

    /** A part that has parts of its own. */
    Parts takeItem() throws Fault {
        return new Parts(key, Text.split(takePart(), ':'));
    }

    long takeWide(long min, long max) throws Fault {
        OptionalLong number = Words.parseNumber(takePart(), min, max);
        require(number.isPresent());
        return number.getAsLong();
    }

    int takeNumber(int min, int max) throws Fault {
        return (int) takeWide(min, max);
    }

    int takeIndex(int count) throws Fault {
        return takeNumber(0, count - 1);
    }

    boolean takeFlag() throws Fault {
        return takeNumber(0, 1) == 1;
    }

    // Java evaluates arguments from left to right, so these take their parts in order.

    Amounts takeAmounts(int max) throws Fault {
        return new Amounts(takeNumber(0, max), takeNumber(0, max), takeNumber(0, max));
    }

    Ships takeShips(Ships max) throws Fault {
        return new Ships(
                takeNumber(0, max.interceptors()),
                takeNumber(0, max.bombers()),
                takeNumber(0, max.frigates()),
                takeNumber(0, max.cruisers()));
    }

    /** By its index. */
    <T> T takeOne(List<T> items) throws Fault {
        return items.get(takeIndex(items.size()));
    }

    <T> Optional<T> takeOptional(List<T> items) throws Fault {
        int index = takeNumber(ABSENT, items.size() - 1);
        return index == ABSENT ? Optional.empty() : Optional.of(items.get(index));
    }

    <T extends Named> T takeName(List<T> names) throws Fault {
        Optional<T> name = Words.findName(takePart(), names);
        require(name.isPresent());
        return name.get();
    }

    void closeValue() throws Fault {
        require(!hasMore());
    }
}
